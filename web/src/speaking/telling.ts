/** Giving words to whichever voice the player has chosen. */

import { choice, way } from "../choices";
import { byId, within } from "../dom";
import { isKeyHeld } from "../input/keys";
import { spokenName } from "./controls";
import { soundDespiteSilentSwitch, wakeSound } from "./earcons";
import { announce, announceOnRelease, holdSilently, useReader } from "./reader";
import { hush, onVoicesChange, speak, speakNext, voiceProblem } from "./voice";

/** `byFocus` means that the focus has just moved to something that says as much. */
export function tell(text: string, { spoken = text, byFocus = false } = {}): void {
  byId("aside").replaceChildren();
  if (way() === "voice") speak(spoken);
  if (way() === "reader" && byFocus) holdSilently(text);
  else if (way() === "reader" && isKeyHeld()) announceOnRelease(text);
  else announce(text);
}

/** After the reply, for what the browser does only once that has been given. */
export function tellAside(text: string): void {
  if (way() === "voice") speakNext(text);
  else byId("aside").replaceChildren(text);
}

/** Call when the way of playing may have changed. */
export function chooseVoice(): void {
  // With no voice on the device, a screen reader is the only one left to say so.
  const byReader = way() === "reader" || (way() === "voice" && voiceProblem() === "no_voice");
  // NVDA shows a live region over the braille line for seconds, and spends a routing key on it.
  const onBraille = document.activeElement === byId("braille") && choice("braille_speech") !== "on";
  useReader(byReader && !onBraille);
  soundDespiteSilentSwitch(way() !== "silent");
  if (way() !== "voice") hush();
}

/** A key that is still held must not cut off its own reply. */
function hushForKey({ repeat }: KeyboardEvent): void {
  if (!repeat) hush();
}

export function listenForTheVoice(): void {
  onVoicesChange(() => {
    if (way() === "voice") chooseVoice();
  });
  for (const type of ["focus", "blur"]) byId("braille").addEventListener(type, chooseVoice);
  document.addEventListener("keydown", hushForKey, true);
  for (const gesture of ["keydown", "click", "touchend"])
    document.addEventListener(gesture, wakeSound, true);
  document.addEventListener("visibilitychange", hush);
  // With no screen reader, nothing else says where Tab has gone.
  document.addEventListener("focusin", ({ target }) => {
    const control = within(target, "button, a, input, textarea, [tabindex]");
    if (control && way() === "voice") speak(spokenName(control));
  });
}
