/** What the player has chosen for this browser. The game's own settings are in its store. */

import { remember, remembered } from "./engine/preferences";

const WAYS = ["reader", "voice", "silent"] as const;
export type Way = (typeof WAYS)[number];

const DEFAULTS = {
  way: "",
  layout: "auto",
  voice: "",
  braille: "off",
  braille_speech: "off",
  vibration: "on",
  transcript: "off",
  told_safari: "",
  told_gestures: "",
};
export type Choice = keyof typeof DEFAULTS;

// A browser may refuse to store them, and they must still hold for the visit.
const chosen = new Map<Choice, string>();
const fingerOnly = matchMedia("(pointer: coarse)");

export function choice(name: Choice): string {
  if (!chosen.has(name)) chosen.set(name, remembered(name) ?? DEFAULTS[name]);
  return chosen.get(name) ?? DEFAULTS[name];
}

export function choose(name: Choice, value: string): void {
  chosen.set(name, value);
  remember(name, value);
}

export function isChoice(name: string): name is Choice {
  return Object.hasOwn(DEFAULTS, name);
}

/** Undefined until the first screen has been answered. */
export function way(): Way | undefined {
  return WAYS.find((known) => known === choice("way"));
}

export function byTouch(): boolean {
  return choice("layout") === "touch" || (choice("layout") !== "keyboard" && fingerOnly.matches);
}

/** No screen reader or voice walks the controls one by one, so they can be laid out for the eye. */
export function bySight(): boolean {
  return !byTouch() || way() === "silent";
}

/** A finger that crosses the screen is answered by the game's own voice. */
export function byDragging(): boolean {
  return byTouch() && way() === "voice";
}

/** A tablet gains and loses its keyboard. */
export function onDeviceChange(changed: () => void): void {
  fingerOnly.addEventListener("change", changed);
}
