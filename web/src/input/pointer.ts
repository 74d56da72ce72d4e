/** Clicks and taps on the board. Under a screen reader only `click` can be relied on. */

import { byTouch, way } from "../choices";
import { byId, within } from "../dom";
import type { Input } from "../engine/types";
import { squareOf } from "../screens/board";
import { focusBoard } from "./keys";

const LONG_PRESS_MS = 420;
const STILL_PIXELS = 10;
const MIDDLE_BUTTON = 1;

export function listenToPointer(send: (input: Input) => void): void {
  const board = byId("squares");
  let finger: PointerEvent | undefined;
  let waiting: number | undefined;
  let clueClicked = false;
  let spent = false; // this touch has flagged, panned or pinched, so it is no tap

  const act = (command: "flag" | "finish", target: EventTarget | null): void => {
    const square = squareOf(target);
    if (!square || document.body.dataset.panel === "question") return;
    send({ kind: "press", command, argument: square.join(" ") });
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
      act("flag", event.target);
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
    if (!square) return;
    if (byTouch()) {
      // A click that a screen reader makes has no finger, and a `detail` of 0.
      if (!(spent && way() === "silent" && event.detail)) send({ kind: "tap", square });
    } else if (event.detail < 2) {
      clueClicked = Number(within(event.target, ".square")?.dataset.face) > 0;
      if (!spent) send({ kind: "square_click", square, right: false });
    } else if (clueClicked && event.detail === 2) {
      act("finish", event.target);
    }
  });
  board.addEventListener("auxclick", ({ button, target }) => {
    if (button === MIDDLE_BUTTON) act("finish", target);
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // Android reports a long press this way too, before or after the timer.
    if (finger && (spent || way() !== "silent")) return;
    const square = squareOf(event.target);
    if (finger) {
      spend();
      act("flag", event.target);
    } else if (square) send({ kind: "square_click", square, right: true });
  });

  // The mouse leaves the keyboard on the board.
  document.addEventListener("mousedown", (event) => {
    if (byTouch() || !within(event.target, "#squares, #items, #clues, #toolbar, #controls, #cover"))
      return;
    event.preventDefault();
    focusBoard();
  });
}
