/** The game's braille line, in a text field: a display follows its caret, and routing keys move it. */

import { byId } from "../dom";
import type { Input } from "../engine/types";
import type { Braille } from "../shown";

const field = byId("braille", HTMLTextAreaElement);
let line: Braille = { text: "", targets: [], cursor: null };
let composing = false;

export function showBraille(next: Braille): void {
  line = next;
  if (field.hidden) return;
  if (field.value !== line.text) {
    field.value = line.text;
    composing = false; // a new value ends a composition, with no event
  }
  field.setSelectionRange(caret(), caret());
}

export function listenToDisplay(send: (input: Input) => void): void {
  document.addEventListener("selectionchange", () => {
    const cell = field.selectionStart;
    // Typing moves the caret too, and then the field no longer holds the line.
    if (document.activeElement !== field || composing || field.value !== line.text) return;
    if (cell !== field.selectionEnd || cell === caret()) return;
    line = { ...line, cursor: cell }; // one press can be reported twice
    const target = line.targets[cell] ?? null;
    if (typeof target === "number") send({ kind: "item_click", index: target });
    else send({ kind: "route", square: target });
  });
  // A display's own keyboard may put in text and press no key.
  field.addEventListener("beforeinput", (event) => {
    event.preventDefault();
    if (composing) return;
    if (event.inputType === "insertLineBreak") send({ kind: "key", name: "enter" });
    if (event.inputType === "insertText" && event.data) send(typed(event.data));
  });
  // What an input method or a dead key composes cannot be kept out, so the line is put back after.
  field.addEventListener("compositionstart", () => (composing = true));
  field.addEventListener("compositionend", ({ data }) => {
    composing = false;
    showBraille(line);
    if (data.trim()) send(typed(data));
  });
  field.addEventListener("input", () => {
    if (!composing) showBraille(line);
  });
}

/** A word is not a run of commands, and the space that ended it is not a reveal. */
function typed(text: string): Input {
  if (text === " ") return { kind: "key", name: "space" };
  const name = text.trim();
  return /^.$/u.test(name) ? { kind: "key", name } : { kind: "paste", text };
}

function caret(): number {
  return Math.min(line.cursor ?? 0, line.text.length);
}
