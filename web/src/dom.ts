/** Finding and making elements. Text only ever goes in as text. */

export function byId(id: string): HTMLElement;
export function byId<T extends Element>(id: string, kind: new () => T): T;
export function byId(id: string, kind: new () => Element = HTMLElement): Element {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`The page has no ${kind.name} called ${id}`);
  return element;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

export function classed<E extends Element>(name: string, element: E): E {
  element.classList.add(name);
  return element;
}

export function shape(tag: string, attributes: Record<string, string | number> = {}): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** One of the symbols in index.html. */
export function icon(name: string): SVGElement {
  const picture = shape("svg", { "aria-hidden": "true" });
  picture.append(shape("use", { href: `#icon-${name}` }));
  return picture;
}

export function hasIcon(name: string): boolean {
  return document.getElementById(`icon-${name}`) !== null;
}

/** Words, after the icon of that name if there is one. */
export function setLabel(element: HTMLElement, label: string, name: string): void {
  if (element.dataset.label === label) return;
  element.dataset.label = label;
  element.replaceChildren(...(hasIcon(name) ? [icon(name)] : []), make("span", label));
}

/** Text that has not changed is left alone: a screen reader may be in the middle of it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Adds or removes children at the end until there are `count`, so that the others live on. */
export function fill(parent: Element, count: number, another: (index: number) => Element): void {
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  for (let index = parent.childElementCount; index < count; index++) parent.append(another(index));
}

/** As `replaceChildren`, but a child that stays is not moved, and so keeps the focus. */
export function setChildren(parent: Element, children: readonly Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    const occupant = parent.children[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  });
}

/**
 * Gives `parent` one button for each meaning, in order. A button lives as long as its meaning and
 * never takes another, so a screen reader's cursor is not left on one that does something else.
 */
export function buttonsFor(parent: Element, meanings: readonly string[]): HTMLButtonElement[] {
  const kept = [...parent.querySelectorAll("button")];
  const buttons = meanings.map((meaning) => {
    const button = kept.find(({ dataset }) => dataset.button === meaning) ?? make("button");
    setAttribute(button, "type", "button");
    setAttribute(button, "data-button", meaning);
    return button;
  });
  setChildren(parent, buttons);
  return buttons;
}

export function within(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

export function isShown(element: Element): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}
