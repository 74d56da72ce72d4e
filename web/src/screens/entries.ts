/** The items of a menu. A setting is a switch or a choice, and anything else is a button. */

import { byDragging, bySight, byTouch } from "../choices";
import { classed, fill, hasIcon, icon, make, setAttribute, setChildren, setText } from "../dom";
import type { Control, Depiction, Entry } from "../shown";

const MOST_CHIPS = 6;

// A row lives on while its menu does, and a screen reader's place with it.
let rows = new Map<string, HTMLElement>();
const drawnAs = new WeakMap<Element, string>();

/** `described` gives a screen reader the details too. Elsewhere they only repeat the help. */
export function drawEntries(list: Element, entries: readonly Entry[], described: boolean): void {
  const before = rows;
  rows = new Map();
  entries.forEach((entry, index) => {
    const key = entry.depiction.name || `${String(index)} ${entry.label}`;
    const row = before.get(key) ?? make("li");
    rows.set(key, row);
    row.dataset.line = String(index);
    row.dataset.name = entry.depiction.name;
    drawRow(row, entry, described);
  });
  setChildren(list, [...rows.values()]);
}

function drawRow(row: HTMLElement, entry: Entry, described: boolean): void {
  const { control } = entry;
  const look = JSON.stringify([entry, bySight(), byTouch(), byDragging()]);
  if (drawnAs.get(row) === look) return;
  drawnAs.set(row, look);
  if (!control) {
    row.replaceChildren(item(entry, described));
  } else if (control.chosen === null) {
    row.replaceChildren(item(entry, described), chips(control));
  } else if (byDragging() && !control.is_switch) {
    // The game's own voice cannot open a drop-down list, so it gets the submenu.
    row.replaceChildren(item(entry, described));
  } else if (bySight() && !control.is_switch && control.options.length <= MOST_CHIPS) {
    const named = words(control.title, entry.depiction.detail);
    row.replaceChildren(classed("item", make("div", named, chips(control))));
  } else drawField(row, control, entry.depiction.detail);
}

function item({ label, key, acts, submenu, depiction }: Entry, described: boolean): HTMLElement {
  const { name, detail, steps } = depiction;
  const isCard = described && detail !== "";
  const element = classed("item", make(isCard ? "div" : acts ? "button" : "p"));
  if (hasIcon(name)) element.append(classed("badge", make("span", icon(name))));
  element.append(isCard ? cardWords(label, depiction) : words(label, bySight() ? detail : ""));
  if (steps.length) element.lastElementChild?.append(trail(steps));
  if (key) element.append(make("kbd", key));
  if (submenu) element.append(icon("onward"));
  return acts && !isCard ? offTabOrder(element) : element;
}

/** The button's name stays short, with the detail as its description. It covers the whole card. */
function cardWords(label: string, { name, detail }: Depiction): HTMLElement {
  const button = classed("card-button", offTabOrder(make("button", label)));
  const all = words(button, detail);
  all.lastElementChild?.setAttribute("id", `about-${name}`);
  button.setAttribute("aria-describedby", `about-${name}`);
  button.dataset.spoken = `${label}. ${detail}`;
  return all;
}

function words(title: string | Node, detail: string): HTMLElement {
  const small = make("small", detail);
  small.ariaHidden = "true";
  return classed("words", make("span", make("span", title), ...(detail ? [small] : [])));
}

function trail(steps: readonly string[]): HTMLElement {
  const marks = steps.map((state) => {
    const mark = make("span");
    mark.dataset.state = state;
    return mark;
  });
  return classed("trail", make("span", ...marks));
}

function chips({ title, options, chosen }: Control): HTMLElement {
  const buttons = options.map((option, index) => {
    const button = offTabOrder(make("button", option));
    button.dataset.option = String(index);
    setAttribute(button, "aria-pressed", chosen === null ? null : String(index === chosen));
    return button;
  });
  const group = classed("chips", make("div", ...buttons));
  group.setAttribute("role", "group");
  group.ariaLabel = title;
  return group;
}

/** The field is changed and never replaced, since it has the focus when its value changes. */
function drawField(row: HTMLElement, control: Control, detail: string): void {
  const tag = control.is_switch ? "input" : "select";
  const field = row.querySelector(tag) ?? make(tag);
  const label = field.parentElement ?? classed("item", make("label"));
  setChildren(label, [words(control.title, bySight() ? detail : ""), offTabOrder(field)]);
  setChildren(row, [label]);
  if (field instanceof HTMLInputElement) {
    Object.assign(field, { type: "checkbox", checked: control.chosen === 0 });
    return;
  }
  fill(field, control.options.length, () => make("option"));
  control.options.forEach((option, index) => setText(field.options[index] ?? field, option));
  field.selectedIndex = control.chosen ?? 0;
}

/** With a keyboard, the game's own keys walk the menu. */
function offTabOrder<E extends HTMLElement>(element: E): E {
  setAttribute(element, "tabindex", byTouch() ? null : "-1");
  return element;
}
