/** Clicks and taps on the board. Under a screen reader only `click` can be relied on. */

import { byTouch, way } from "../choices";
import { byId, within } from "../dom";
import type { Input, Square } from "../engine/types";
import { squareOf } from "../screens/board";
import { focusBoard } from "./keys";

const LONG_PRESS_MS = 420;
const STILL_PIXELS = 10;

/** What activating a square, or its letter, asks of the game. */
export function tapOn(square: Square): Input {
  return byTouch() && way() !== "silent" ? { kind: "tap", square } : { kind: "square_click", square, right: false };
}

export function listenToPointer(send: (input: Input) => void): void {
  const board = byId("squares");
  let finger: PointerEvent | undefined;
  let waiting: number | undefined;
  let spent = false; // this touch has flagged, panned or pinched, so it is no tap

  const flag = (target: EventTarget | null): void => {
    const square = squareOf(target);
    if (square) send({ kind: "square_click", square, right: true });
  };
  const spend = (): void => {
    clearTimeout(waiting);
    spent = true;
  };

  document.addEventListener("pointerdown", (event) => {
    spend();
    spent = !event.isPrimary;
    finger = event.pointerType === "mouse" ? undefined : event;
    // VoiceOver can send a touch that never ends, so only play by sight has a long press.
    if (!finger || spent || way() !== "silent") return;
    waiting = setTimeout(() => {
      spend();
      flag(event.target);
    }, LONG_PRESS_MS);
  });
  document.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (finger && Math.hypot(clientX - finger.clientX, clientY - finger.clientY) > STILL_PIXELS) {
      clearTimeout(waiting);
    }
  });
  for (const ended of ["pointerup", "pointercancel"]) {
    document.addEventListener(ended, () => {
      clearTimeout(waiting);
    });
  }

  board.addEventListener("click", (event) => {
    const square = squareOf(event.target);
    if (square && !(spent && way() === "silent" && event.detail > 0)) send(tapOn(square));
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // Android reports a long press this way too, before or after the timer.
    if (finger && (spent || way() !== "silent")) return;
    if (finger) spend();
    flag(event.target);
  });

  // The mouse leaves the keyboard on the board.
  document.addEventListener("mousedown", (event) => {
    if (byTouch() || !within(event.target, "#squares, #items, #toolbar, #controls, #cover")) return;
    event.preventDefault();
    focusBoard();
  });
}
