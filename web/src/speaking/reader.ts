/**
 * Speaking through a screen reader, by one live region.
 *
 * Keep this small: readers differ in what they make of any cleverness.
 */

import { byId, make } from "../dom";

// Longer than the gap between the repeats of a held key.
const HELD_KEY_MS = 120;
const NO_BREAK_SPACE = "\u00a0";

const region = byId("announcement");
let waiting: number | undefined;

/** Without a reader the region still holds each reply, and says none. */
export function useReader(wanted: boolean): void {
  region.setAttribute("aria-live", wanted ? "polite" : "off");
}

export function announce(text: string): void {
  // Readers skip a text that is the same as the last, and read a region node by node.
  const marked = text && !region.textContent.endsWith(NO_BREAK_SPACE);
  put(document.createTextNode(marked ? text + NO_BREAK_SPACE : text));
}

/** NVDA queues every update, so of a held key's replies only the last is announced. */
export function announceOnRelease(text: string): void {
  clearTimeout(waiting);
  waiting = setTimeout(announce, HELD_KEY_MS, text);
}

/** For a reply that a move of the focus says instead. */
export function holdSilently(text: string): void {
  const unheard = make("span", text);
  unheard.ariaHidden = "true";
  put(unheard);
}

function put(node: Node): void {
  clearTimeout(waiting);
  region.replaceChildren(node);
}
