/**
 * One gesture makes one decision, though a browser may report it as two clicks.
 *
 * The first half of a double click or tap can change the screen, and the second would then choose
 * whatever has appeared beneath it. This stops it before any listener hears of it.
 */

import { within } from "../dom";
import type { Engine } from "../engine/types";

// Browsers count a mouse's clicks, but not all count taps, and some count distant ones.
const BETWEEN_TAPS_MS = 350;
const SAME_PLACE_PIXELS = 30;
const CONTROLS = "button, a, label, .square";

const seconds = new WeakSet<Event>();

/** Whether this is a second click on a button that cannot have changed. The game decides on those. */
export function isRepeat(click: Event): boolean {
  return seconds.has(click);
}

export function guardClicks(engine: Pick<Engine, "pending">): void {
  let chosen: HTMLElement | null = null;
  let latest: MouseEvent | undefined;
  let finger: "first" | "second" | undefined;
  let askedForMenu = false;

  const isSecond = ({ detail }: MouseEvent): boolean =>
    chosen !== null && detail > 0 && (finger ? finger === "second" : detail > 1);

  listen("pointerdown", (event) => {
    askedForMenu = false;
    if (event.pointerType === "mouse") finger = undefined;
    else finger = latest && follows(latest, event) ? "second" : "first";
  });
  listen("contextmenu", () => (askedForMenu = true));
  listen("mousedown", (event) => {
    if (isSecond(event)) event.preventDefault(); // a field takes the focus on the way down
  });
  listen("click", (event) => {
    const control = within(event.target, CONTROLS);
    const same = control === chosen;
    latest = event;
    // Safari follows the context menu of a Control click with the click.
    if (askedForMenu && event.ctrlKey) stop(event);
    else if (!isSecond(event)) {
      // A slow phone invites a second try, and the first may be about to replace the item.
      if (same && engine.pending > 0 && within(control, "#items button")) stop(event);
      chosen = control;
    } else if (same && within(control, "#buttons, label")) seconds.add(event);
    // A mouse's double click on the board is a gesture of its own.
    else if (finger || !within(chosen, ".square")) stop(event);
  });
}

function follows(click: MouseEvent, touch: PointerEvent): boolean {
  const apart = Math.hypot(touch.clientX - click.clientX, touch.clientY - click.clientY);
  return touch.timeStamp - click.timeStamp < BETWEEN_TAPS_MS && apart < SAME_PLACE_PIXELS;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function listen<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => unknown,
): void {
  addEventListener(type, listener, { capture: true });
}
