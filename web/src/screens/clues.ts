/** A group of clues as a list, with a button for each lettered square. The board stays in view. */

import { byTouch } from "../choices";
import { byId, fill, make, setAttribute, setText, within } from "../dom";
import type { Input, Square } from "../engine/types";
import type { Clues } from "../shown";

const lines = byId("clue-lines");
const letters = byId("letters");
let shown: Clues | undefined;

export function drawClues(clues: Clues | undefined, cursor: Square): void {
  shown = clues;
  byId("clues").hidden = !clues;
  if (!clues) return;
  setText(byId("clues-title"), clues.title);
  setText(byId("clues-footer"), clues.footer);
  fill(lines, clues.lines.length, () => make("li", make("button")));
  lines.querySelectorAll("button").forEach((button, index) => {
    setText(button, clues.lines[index]?.text ?? "");
    button.dataset.spoken = clues.lines[index]?.spoken;
    button.classList.toggle("primary", index === clues.selected);
  });
  // With keys, a letter is its own key.
  fill(letters, byTouch() ? clues.letters.length : 0, () => make("button"));
  letters.querySelectorAll("button").forEach((button, index) => {
    const letter = clues.letters[index];
    setText(button, letter?.text ?? "");
    setAttribute(button, "aria-label", letter?.label ?? null);
    button.classList.toggle("primary", letter?.square.join() === cursor.join());
  });
}

export function listenToClues(send: (input: Input) => void): void {
  lines.addEventListener("click", ({ target }) => {
    const index = [...lines.children].findIndex((line) => line === within(target, "li"));
    if (index >= 0) send({ kind: "item_click", index });
  });
  letters.addEventListener("click", ({ target }) => {
    const letter = shown?.letters[[...letters.children].findIndex((button) => button === target)];
    if (letter) send({ kind: "press", command: "go", argument: letter.text });
  });
}
