/** A group of clues as a list, with a button for each lettered square. The board stays in view. */

import { byTouch } from "../choices";
import { buttonsFor, byId, setAttribute, setText, within } from "../dom";
import type { Input, Square } from "../engine/types";
import type { Clues } from "../shown";

const LETTERS_IN_A_ROW = 9; // as styles/game.css has it

const lines = byId("clue-lines");
const letters = byId("letters");

export function drawClues(clues: Clues | undefined, cursor: Square): void {
  byId("clues").hidden = !clues;
  if (!clues) return;
  setText(byId("clues-title"), clues.title);
  setText(byId("clues-footer"), clues.footer);
  // Two clues can read alike.
  const meanings = clues.lines.map(({ text }, index) => `${String(index)} ${text}`);
  buttonsFor(lines, meanings).forEach((button, index) => {
    const line = clues.lines[index];
    setText(button, line?.text ?? "");
    button.dataset.spoken = line?.spoken;
    button.classList.toggle("note", line?.note === true);
    button.classList.toggle("primary", index === clues.selected);
  });
  // With keys, a letter is its own key.
  const offered = byTouch() ? clues.letters.map(({ text }) => text) : [];
  buttonsFor(letters, offered).forEach((button, index) => {
    const letter = clues.letters[index];
    setText(button, letter?.text ?? "");
    // As on a keyboard, each has its own place, so none slides into that of one that has gone.
    const place = (offered[index] ?? "A").charCodeAt(0) - "A".charCodeAt(0);
    button.style.gridRow = String(Math.floor(place / LETTERS_IN_A_ROW) + 1);
    button.style.gridColumn = String((place % LETTERS_IN_A_ROW) + 1);
    setAttribute(button, "aria-label", letter?.label ?? null);
    button.classList.toggle("primary", letter?.square.join() === cursor.join());
  });
}

export function listenToClues(send: (input: Input) => void): void {
  lines.addEventListener("click", ({ target }) => {
    const index = [...lines.children].findIndex((line) => line === within(target, "button"));
    if (index >= 0) send({ kind: "item_click", index });
  });
  letters.addEventListener("click", ({ target }) => {
    const letter = within(target, "button")?.dataset.button;
    if (letter) send({ kind: "press", command: "go", argument: letter });
  });
}
