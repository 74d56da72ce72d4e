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

/** One of the symbols in index.html. */
export function icon(name: string): SVGElement {
  const svg = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(svg, "svg");
  picture.ariaHidden = "true";
  picture.appendChild(document.createElementNS(svg, "use")).setAttribute("href", `#icon-${name}`);
  return picture;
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

/**
 * Gives `parent` one button for each meaning, in order. A button lives as long as its meaning and
 * never takes another, so a screen reader's cursor is not left on one that does something else.
 */
export function buttonsFor(parent: Element, meanings: readonly string[]): HTMLButtonElement[] {
  const kept = new Map<string | undefined, HTMLButtonElement>();
  for (const button of parent.querySelectorAll("button")) {
    if (meanings.includes(button.dataset.button ?? "")) kept.set(button.dataset.button, button);
    else button.remove();
  }
  return meanings.map((meaning, index) => {
    const button = kept.get(meaning) ?? Object.assign(make("button"), { type: "button" });
    setAttribute(button, "data-button", meaning);
    const occupant = parent.children[index] ?? null;
    if (occupant !== button) parent.insertBefore(button, occupant);
    return button;
  });
}

export function within(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

export function isShown(element: Element): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}
