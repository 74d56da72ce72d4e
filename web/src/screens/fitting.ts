/** Tells the styles how wide labels are, in ems, so that they shrink one before a word breaks. */

import { make } from "../dom";

const ruler = make("canvas").getContext("2d");

/** Sets the text, with its whole width and that of its widest word. */
export function setLabel(element: Element, label: string): void {
  if (element.textContent === label || !(element instanceof HTMLElement)) return;
  element.textContent = label;
  element.style.setProperty("--label", String(width(label)));
  element.style.setProperty("--word", String(Math.max(...label.split(" ").map(width))));
}

/** For labels that share a row, and one size. */
export function measureRow(row: HTMLElement): void {
  row.style.setProperty("--labels", String(width(row.textContent)));
}

function width(text: string): number {
  if (!ruler) return 1;
  ruler.font = "500 100px system-ui, sans-serif";
  return Math.max(1, ruler.measureText(text).width / 100);
}
