/** Clicks and taps on the board. Under a screen reader only `click` can be relied on. */

import { byTouch, way } from "../choices";
import { byId, within } from "../dom";
import type { Input, Square } from "../engine/types";
import { squareOf } from "../screens/board";
import { vibrate } from "../speaking/vibration";
import { focusBoard } from "./keys";

const LONG_PRESS_MS = 420;
const STILL_PIXELS = 10;
// A board that glides reports a scroll on every frame.
const GLIDING_MS = 120;
const MIDDLE_BUTTON = 1;

/** A finger on a square. It acts only as it lifts, when it is known not to have scrolled. */
interface Finger {
  down: PointerEvent;
  square: HTMLElement;
  box: DOMRect;
  means: "tap" | "long press" | "nothing";
}

export function listenToPointer(send: (input: Input) => void): void {
  const board = byId("squares");
  const isGliding = watchGliding(board);
  let finger: Finger | undefined;
  let waiting: number | undefined;
  let clueClicked: Square | undefined;

  const act = (command: "flag" | "finish", square: Square | undefined): void => {
    if (!square || document.body.dataset.panel === "question") return;
    send({ kind: "press", command, argument: square.join(" ") });
  };
  const mean = (means: Finger["means"]): void => {
    clearTimeout(waiting);
    if (!finger) return;
    finger.means = means;
    finger.square.classList.toggle("held", means === "long press");
  };
  // VoiceOver can send a touch that never ends, so only play by sight has a long press.
  const hold = (): void => {
    if (finger?.means !== "tap" || way() !== "silent") return;
    mean("long press");
    vibrate("held");
  };

  document.addEventListener("pointerdown", (down) => {
    mean("nothing");
    if (down.pointerType !== "mouse" && !down.isPrimary) return;
    const square = down.pointerType === "mouse" ? null : within(down.target, "#squares .square");
    finger = undefined;
    if (!square) return;
    finger = { down, square, box: square.getBoundingClientRect(), means: "tap" };
    if (isGliding()) mean("nothing");
    else waiting = setTimeout(hold, LONG_PRESS_MS);
  });
  document.addEventListener("pointermove", (event) => {
    if (finger && hasMoved(finger, event)) mean("nothing");
  });
  document.addEventListener("pointercancel", () => {
    mean("nothing");
  });
  document.addEventListener("pointerup", (event) => {
    if (!finger) return;
    const means = hasMoved(finger, event) ? "nothing" : finger.means;
    if (means === "long press") act("flag", squareOf(finger.square));
    mean(means === "tap" ? "tap" : "nothing");
  });

  board.addEventListener("click", (event) => {
    const square = squareOf(event.target);
    // A screen reader's click has a `detail` of 0, or a touch that the reader has made up.
    const ownFinger = event.detail > 0 && !(byTouch() && way() === "reader");
    if (!square || (ownFinger && finger && finger.means !== "tap")) return;
    // VoiceOver's own keys are Control and Option together.
    if (event.ctrlKey && !event.altKey) send({ kind: "square_click", square, right: true });
    else if (byTouch() && (finger || event.detail < 2)) send({ kind: "tap", square });
    else if (finger || event.detail < 2) {
      clueClicked = Number(within(event.target, ".square")?.dataset.face) > 0 ? square : undefined;
      send({ kind: "square_click", square, right: false });
    } else if (event.detail === 2 && !byTouch()) act("finish", clueClicked);
  });
  board.addEventListener("auxclick", ({ button, target }) => {
    if (button === MIDDLE_BUTTON) act("finish", squareOf(target));
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const square = squareOf(event.target);
    // Android reports a long press this way too, before or after the timer.
    if (finger) hold();
    else if (square) send({ kind: "square_click", square, right: true });
  });

  // The mouse leaves the keyboard on the board. A screen reader's made-up press has no `detail`.
  document.addEventListener("mousedown", (event) => {
    const pressable = "#squares, #listing, #clues, #toolbar, #controls, #offers, #read-on, #cover";
    if (byTouch() || !event.detail) return;
    if (!within(event.target, pressable) || within(event.target, "select")) return;
    event.preventDefault();
    focusBoard();
  });
}

/** Whether the finger has slid, or the board has scrolled beneath it. */
function hasMoved({ down, square, box }: Finger, now: PointerEvent): boolean {
  const { x, y } = square.getBoundingClientRect();
  const slid = Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY);
  return slid > STILL_PIXELS || Math.hypot(x - box.x, y - box.y) > 1;
}

/** Gives a test of whether the board is on the move. One jump is no glide. */
function watchGliding(board: Element): () => boolean {
  const scrolls: EventTarget[] = [];
  const note = ({ target }: Event): void => {
    if (!(target instanceof Node && target.contains(board))) return;
    const count = scrolls.push(target);
    const stopped = (): void => {
      if (scrolls.length === count) scrolls.length = 0;
    };
    // A slow phone's frames can be further apart than that, so one more is awaited.
    setTimeout(() => requestAnimationFrame(stopped), GLIDING_MS);
  };
  addEventListener("scroll", note, { capture: true, passive: true });
  return () => new Set(scrolls).size < scrolls.length;
}
