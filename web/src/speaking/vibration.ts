/** Flags, edges and the end, on a phone that can vibrate. */

import { byTouch, choice } from "../choices";

// Milliseconds on and off by turns, for each event.
const PATTERNS: Partial<Record<string, number[]>> = {
  flagged: [40],
  unflagged: [15, 60, 15],
  edge: [12],
  held: [12], // a long press will flag as the finger lifts
  won: [50, 60, 50, 60, 160],
  lost: [450],
};

export const canVibrate = "vibrate" in navigator;

export function vibrate(event: string): void {
  const pattern = PATTERNS[event];
  if (pattern && canVibrate && byTouch() && choice("vibration") === "on")
    navigator.vibrate(pattern);
}
