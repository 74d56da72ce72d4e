/** The game's name, the counters and the outcome. */

import { byId, icon, setText } from "../dom";
import { word } from "../engine/words";
import type { Shown } from "../shown";
import { setLabel } from "./fitting";

let ticking: number | undefined;

export function drawDashboard(shown: Shown): void {
  const { phase } = shown;
  const ended = phase === "won" || phase === "lost";
  const outcome = byId("outcome");
  byId("title").hidden = ended;
  outcome.hidden = !ended;
  if (ended && outcome.textContent !== word(phase)) {
    outcome.replaceChildren(icon(phase === "won" ? "tick" : "burst"), word(phase));
  }
  setLabel(byId("title"), shown.title);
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
