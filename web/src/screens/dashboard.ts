/** The game's name, the counters and the outcome. */

import { byId, setLabel, setText } from "../dom";
import type { Shown } from "../shown";

let ticking: number | undefined;

export function drawDashboard(shown: Shown): void {
  const outcome = byId("outcome");
  outcome.hidden = !shown.outcome;
  setLabel(outcome, shown.outcome, shown.perfect ? "perfect" : shown.phase);
  setText(byId("title"), shown.title);
  byId("mistakes").hidden = shown.mistakes === null;
  setText(byId("mistakes-made"), String(shown.mistakes));
  setText(byId("mines-left"), String(shown.mines_left));
  setText(byId("status"), shown.status);
  byId("status").hidden = !shown.status;
  byId("revealed", HTMLProgressElement).value = shown.progress;
  runClock(shown.milliseconds, shown.running);
}

/** The game keeps the time. Between its replies, the page counts on from the last. */
function runClock(milliseconds: number | null, running: boolean): void {
  clearTimeout(ticking);
  byId("time").hidden = milliseconds === null;
  if (milliseconds === null) return;
  const zero = performance.now() - milliseconds;
  const tick = (elapsed: number): void => {
    const seconds = Math.floor(elapsed / 1000);
    setText(
      byId("clock"),
      `${String(Math.floor(seconds / 60))}:${String(seconds % 60).padStart(2, "0")}`,
    );
    if (!running) return;
    ticking = setTimeout(
      () => {
        tick(performance.now() - zero);
      },
      1000 - (elapsed % 1000),
    );
  };
  tick(milliseconds);
}
