/** The game's braille line, in a text field: a display follows its caret, and routing keys move it. */

import { byId } from "../dom";
import type { Input } from "../engine/types";
import type { Braille } from "../shown";

const field = byId("braille", HTMLTextAreaElement);
let line: Braille = { text: "", squares: [], cursor: null };

export function showBraille(next: Braille): void {
  line = next;
  if (field.hidden) return;
  if (field.value !== line.text) field.value = line.text;
  field.setSelectionRange(caret(), caret());
}

export function listenToDisplay(send: (input: Input) => void): void {
  document.addEventListener("selectionchange", () => {
    const cell = field.selectionStart;
    if (document.activeElement !== field || cell !== field.selectionEnd || cell === caret()) return;
    line = { ...line, cursor: cell }; // one press can be reported twice
    send({ kind: "route", square: line.squares[cell] ?? null });
  });
  // A display's own keyboard may put in text and press no key.
  field.addEventListener("beforeinput", (event) => {
    event.preventDefault();
    if (event.inputType === "insertLineBreak") send({ kind: "key", name: "enter" });
    for (const name of event.inputType === "insertText" ? (event.data ?? "") : "") {
      send({ kind: "key", name: name === " " ? "space" : name });
    }
  });
}

function caret(): number {
  return Math.min(line.cursor ?? 0, line.text.length);
}
