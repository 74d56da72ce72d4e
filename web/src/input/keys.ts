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
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];
const ACCENT_KEYS = ["Dead", "Compose"];

let held = false;

export function isKeyHeld(): boolean {
  return held;
}

export function focusBoard(): void {
  byId("keyboard").hidden = false;
  byId(choice("braille") === "on" ? "braille" : "key-cell").focus({ preventScroll: true });
}

export function listenToKeys(engine: Pick<Engine, "send" | "pending">): void {
  let accent: string | undefined; // of a dead key that waits for the next
  document.addEventListener("keydown", (event) => {
    if (MODIFIERS.includes(event.key)) return;
    let name = keyName(event);
    // After a dead key, Space types its accent. It is not the player's Space.
    if (name === "space" && accent) name = accent;
    accent = ACCENT_KEYS.includes(event.key) ? accentOf(event) : undefined;
    if (!name) return;
    if (!isForTheGame(event.target, name, event.code)) {
      // A browser presses a button, or sends a form, again for each repeat.
      const presses = name === "enter" || (name === "space" && within(event.target, "button"));
      if (event.repeat && presses) event.preventDefault();
      return;
    }
    event.preventDefault();
    if (!within(event.target, "#keyboard")) focusBoard();
    held = event.repeat;
    if (held && engine.pending > 0) return; // so that it stops when the key is let go
    const code = event.altKey || event.getModifierState("AltGraph") ? "" : event.code;
    engine.send({ kind: "key", name, repeat: held, code, shift: event.shiftKey });
  });
  for (const released of ["keyup", "blur"]) addEventListener(released, () => (held = false));
  document.addEventListener("paste", (event) => {
    if (!isForTheGame(event.target, "paste")) return;
    event.preventDefault();
    engine.send({ kind: "paste", text: event.clipboardData?.getData("text") ?? "" });
  });
}

/** A browser does not say which accent it is. The apostrophe is the only one that the game uses. */
function accentOf({ key, code, shiftKey, altKey }: KeyboardEvent): string {
  return key === "Dead" && code === "Quote" && !shiftKey && !altKey ? "'" : "unknown";
}

/** As minespeak/base/keys.py has it, or undefined for a key that is not the game's. */
function keyName(event: KeyboardEvent): string | undefined {
  const { key, altKey, ctrlKey } = event;
  // Named keys are in ASCII. An Arabic or Indian layout can put several letters on one key.
  const character = /^(?:\S$|[^ -~])/u.exec(key)?.[0];
  // AltGr, and a Mac's Option, only choose a character.
  const typing = character && altKey && (ctrlKey || event.getModifierState("AltGraph"));
  if (event.metaKey || isComposing(event) || ((altKey || ctrlKey) && !typing)) return undefined;
  // Some number pads have a comma, which would reveal a neighbour where the period flags one.
  if (character) return event.code === "NumpadDecimal" ? "." : character;
  const name = NAMES[key];
  return name && event.shiftKey && !SHIFT_CHANGES_NOTHING.includes(name) ? `shift+${name}` : name;
}

/** Safari reports the key that ends a composition after the end, and marks it only by this code. */
function isComposing(event: { isComposing: boolean; keyCode: number }): boolean {
  return event.isComposing || event.keyCode === 229;
}

function isForTheGame(target: EventTarget | null, key: string, code = ""): boolean {
  if (document.body.dataset.screen !== "game" || document.querySelector("dialog[open]"))
    return false;
  if (within(target, "#keyboard, .square")) return true;
  if (within(target, "input, textarea, #transcript-pane, #told-pane[tabindex]:focus"))
    return key === "escape";
  if (within(target, "button") && (key === "space" || key === "enter")) return false;
  const hides = key.toLowerCase() === "z" || (code === "KeyZ" && key > "~");
  const asked = document.body.dataset.panel === "question";
  if (within(target, "button") && (key === "escape" || hides || asked)) return true;
  // Someone who is reading the page with a screen reader must not play a move by a stray key.
  return byTouch() || way() !== "reader";
}
