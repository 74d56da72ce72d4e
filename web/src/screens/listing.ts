/** A menu, the settings, or a page to read: a heading and a list. */

import { byDragging, byTouch } from "../choices";
import { byId, fill, make, setAttribute, setText, within } from "../dom";
import type { Input } from "../engine/types";
import type { Control, Entry, Listing } from "../shown";

const list = byId("items");

/** With keys, the game speaks the selected item. By touch, each is a control of its own. */
export function drawListing(listing: Listing | undefined): void {
  byId("listing").hidden = !listing;
  if (!listing) return;
  if (byId("listing-title").textContent !== listing.title) byId("viewport").scrollTop = 0;
  setText(byId("listing-title"), listing.title);
  fill(list, listing.entries.length, () => make("li"));
  listing.entries.forEach((entry, index) => {
    const row = list.children[index];
    row?.classList.toggle("selected", index === listing.selected && !byId("keyboard").hidden);
    // The game's own voice cannot open a drop-down list, so it gets the submenu.
    const asControl = byTouch() && (entry.control?.is_switch === true || !byDragging());
    if (row && entry.control && asControl) drawControl(row, entry.control);
    else if (row) drawEntry(row, entry);
  });
}

export function listenToListing(send: (input: Input) => void): void {
  const indexOf = (target: EventTarget | null): number =>
    [...list.children].findIndex((row) => row === within(target, "li"));
  list.addEventListener("click", ({ target }) => {
    if (within(target, "button")) send({ kind: "item_click", index: indexOf(target) });
  });
  list.addEventListener("change", ({ target }) => {
    const switchedOn = target instanceof HTMLInputElement && target.checked;
    const option = target instanceof HTMLSelectElement ? target.selectedIndex : Number(!switchedOn);
    send({ kind: "item_click", index: indexOf(target), option });
  });
}

function drawEntry(row: Element, { label, key, acts, submenu }: Entry): void {
  const element = kept(row, acts ? "button" : "p");
  if (element.textContent !== label + (key ?? "")) {
    element.replaceChildren(make("span", label), ...(key ? [make("kbd", key)] : []));
  }
  element.classList.toggle("submenu", submenu);
  setAttribute(element, "tabindex", acts && !byTouch() ? "-1" : null);
}

function drawControl(row: Element, { title, options, chosen, is_switch }: Control): void {
  const label = kept(row, "label");
  const tag = is_switch ? "input" : "select";
  const field = label.querySelector(tag) ?? make(tag);
  if (!field.isConnected) label.replaceChildren(make("span"), field);
  if (label.firstElementChild) setText(label.firstElementChild, title);
  if (field instanceof HTMLInputElement) {
    Object.assign(field, { type: "checkbox", checked: chosen === 0 });
    return;
  }
  fill(field, options.length, () => make("option"));
  options.forEach((option, index) => setText(field.options[index] ?? field, option));
  field.selectedIndex = chosen;
}

/** The row's element lives on if it is of the right kind, and a screen reader's place with it. */
function kept(row: Element, tag: "button" | "p" | "label"): HTMLElement {
  const element = row.querySelector(tag) ?? make(tag);
  if (!element.isConnected) row.replaceChildren(element);
  return element;
}
