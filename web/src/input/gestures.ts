/** Telling one finger's drags, double taps and swipes apart, for a player with no screen reader. */

import { byDragging } from "../choices";

export type Swipe = "left" | "right" | "up" | "down";

export interface Gestures {
  /** A finger has come down. */
  touch(): void;
  /** It rests on or crosses this point, or has tapped it once. */
  explore(x: number, y: number): void;
  /** A finger that was exploring has lifted. */
  lift(): void;
  doubleTap(): void;
  swipe(way: Swipe): void;
}

// A touch that ends sooner is a tap or a swipe. Neither may change what was last heard.
const BRIEF_MS = 220;
const BETWEEN_TAPS_MS = 300;
const SWIPE_PIXELS = 40;

export function listenToGestures(gestures: Gestures): void {
  let start: Touch | undefined;
  let latest: Touch | undefined;
  let exploring = false;
  let tapped = false;
  let waiting: number | undefined;

  const explore = (): void => {
    tapped = false;
    if (latest) gestures.explore(latest.clientX, latest.clientY);
  };
  const listen = (
    type: "touchstart" | "touchmove" | "touchend",
    handle: (event: TouchEvent) => void,
  ): void => {
    const listener = (event: TouchEvent): void => {
      if (!byDragging() || document.body.dataset.screen === "start") return;
      if (event.cancelable) event.preventDefault(); // or the browser would click what is explored
      handle(event);
    };
    document.addEventListener(type, listener, { passive: false });
  };

  listen("touchstart", ({ touches }) => {
    clearTimeout(waiting);
    gestures.touch();
    exploring = false;
    latest = start = touches.length === 1 ? touches[0] : undefined;
    waiting = setTimeout(() => {
      exploring = true;
      explore();
    }, BRIEF_MS);
  });
  listen("touchmove", ({ touches }) => {
    if (!start) return;
    latest = touches[0];
    if (exploring) explore();
  });
  listen("touchend", () => {
    clearTimeout(waiting);
    if (exploring) gestures.lift();
    if (!start || !latest || exploring) return;
    const swipe = swipeBetween(start, latest);
    tapped = !swipe && !tapped;
    if (swipe) gestures.swipe(swipe);
    else if (tapped) waiting = setTimeout(explore, BETWEEN_TAPS_MS);
    else gestures.doubleTap();
  });
  document.addEventListener("touchcancel", () => {
    clearTimeout(waiting);
    tapped = false;
  });
}

function swipeBetween(start: Touch, end: Touch): Swipe | undefined {
  const across = end.clientX - start.clientX;
  const down = end.clientY - start.clientY;
  if (Math.hypot(across, down) < SWIPE_PIXELS) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
