/** The keyboard. Tab and the browser's shortcuts stay the browser's. */

import { byTouch, choice, way } from "../choices";
import { byId, within } from "../dom";
import type { Engine } from "../engine/types";

const NAMES: Partial<Record<string, string>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
  PageUp: "pageup",
  PageDown: "pagedown",
  Enter: "enter",
  Escape: "escape",
  Backspace: "backspace",
  Delete: "delete",
  F1: "f1",
  " ": "space",
  Clear: "5", // the middle of the number pad, with Num Lock off
};
const SHIFT_CHANGES_NOTHING = ["space", "enter", "escape", "backspace", "5"];

let held = false;

export function isKeyHeld(): boolean {
  return held;
}

export function focusBoard(): void {
  byId("keyboard").hidden = false;
  byId(choice("braille") === "on" ? "braille" : "key-cell").focus({ preventScroll: true });
}

export function listenToKeys(engine: Pick<Engine, "send" | "pending">): void {
  document.addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (!name || !isForTheGame(event.target, name)) return;
    event.preventDefault();
    if (!within(event.target, "#keyboard")) focusBoard();
    held = event.repeat;
    // A held Escape is not the two presses that bring the cover.
    if (held && (engine.pending > 0 || name === "escape")) return;
    engine.send({ kind: "key", name });
  });
  for (const released of ["keyup", "blur"]) addEventListener(released, () => (held = false));
  document.addEventListener("paste", (event) => {
    if (!isForTheGame(event.target, "paste")) return;
    event.preventDefault();
    engine.send({ kind: "paste", text: event.clipboardData?.getData("text") ?? "" });
  });
}

/** As minespeak/base/keys.py has it, or undefined for a key that is not the game's. */
function keyName(event: KeyboardEvent): string | undefined {
  const { key, altKey, ctrlKey } = event;
  const character = /^\S$/u.test(key);
  // AltGr, and a Mac's Option, only choose a character.
  const typing = character && altKey && (ctrlKey || event.getModifierState("AltGraph"));
  if (event.metaKey || event.isComposing || ((altKey || ctrlKey) && !typing)) return undefined;
  if (character) return key;
  const name = NAMES[key];
  return name && event.shiftKey && !SHIFT_CHANGES_NOTHING.includes(name) ? `shift+${name}` : name;
}

function isForTheGame(target: EventTarget | null, key: string): boolean {
  if (document.body.dataset.screen !== "game" || document.querySelector("dialog[open]"))
    return false;
  if (within(target, "#keyboard, .square")) return true;
  if (within(target, "input, #transcript-pane")) return key === "escape";
  if (within(target, "button") && (key === "space" || key === "enter")) return false;
  // Someone who is reading the page with a screen reader must not play a move by a stray key.
  return byTouch() || way() !== "reader";
}
