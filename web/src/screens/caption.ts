/** The latest announcement in print, and reading on through one that is longer than its room. */

import { byId, setAttribute, setText } from "../dom";
import type { Prompt, Shown } from "../shown";

const pane = byId("told-pane");
const readOn = byId("read-on");
let whole = "";

export function drawCaption(shown: Shown, prompt: Prompt | undefined): void {
  const printed = [shown.news, ...shown.notices].filter(Boolean).join("\n");
  whole = [shown.caption, ...shown.notices].join("\n");
  setText(byId("caption"), printed);
  setText(byId("task"), shown.task);
  byId("told").toggleAttribute("data-empty", !printed && !shown.task && !prompt);
  byId("prompt").hidden = !prompt;
  setText(byId("before-caret"), prompt?.before ?? "");
  setText(byId("after-caret"), prompt?.after ?? "");
  // By touch the box takes the focus, and so has to say what it is for.
  setAttribute(byId("command-line"), "aria-describedby", prompt ? "caption" : null);
}

/** Puts back the sentences that were left out for being drawn elsewhere. */
export function wholeCaption(): HTMLElement {
  byId("told").removeAttribute("data-empty");
  setText(byId("caption"), whole);
  return byId("caption");
}

/** Call after each reply. Asking for one again turns its page, as in the window. */
export function showCaptionFrom(repeated: boolean): void {
  if (repeated) turnPage();
  else pane.scrollTop = 0;
}

export function listenToCaption(): void {
  readOn.addEventListener("click", turnPage);
  pane.addEventListener("scroll", markOverflow);
  const sizes = new ResizeObserver(() => requestAnimationFrame(markOverflow));
  for (const element of [pane, byId("told-words")]) sizes.observe(element);
}

/** By whole lines, so that none is only ever seen cut in half. After the last page comes the first. */
function turnPage(): void {
  const line = parseFloat(getComputedStyle(pane).lineHeight);
  const page = line * Math.max(1, Math.floor(pane.clientHeight / line));
  pane.scrollTop = isAtEnd() ? 0 : pane.scrollTop + page;
}

function markOverflow(): void {
  readOn.hidden = pane.scrollHeight <= pane.clientHeight + 1;
  readOn.toggleAttribute("data-at-end", isAtEnd());
  setAttribute(pane, "tabindex", readOn.hidden ? null : "0");
}

function isAtEnd(): boolean {
  return pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
}
