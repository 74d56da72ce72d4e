/** The first screen: the ways to play, the progress of loading, and why the game cannot go on. */

import { byDragging, choose, way } from "../choices";
import { byId, setText, within } from "../dom";
import type { Failure } from "../engine/types";
import { word } from "../engine/words";
import { drawSpecimen } from "./board";

const SPECIMEN = ["001..", "012f.", "01f3.", "1223.", "f...."].join("");
// How often progress is said. A quick load says nothing before the greeting.
const SAYING_MS = 3000;

const ways = [...byId("ways").querySelectorAll("button")];
let saidAt = 0;

export function showScreen(name: "start" | "game" | "failure"): void {
  document.body.dataset.screen = name;
  for (const id of ["start", "game", "failure"]) byId(id).hidden = id !== name;
}

/** `play` is called inside the gesture, which is when a browser lets sound begin. */
export function listenToStart(play: (click: MouseEvent) => void): void {
  const begin = (click: MouseEvent): void => {
    byId("loading").hidden = false;
    saidAt = performance.now();
    play(click);
  };
  drawSpecimen(byId("specimen"), SPECIMEN, 13);
  byId("start").addEventListener("click", (event) => {
    const chosen = within(event.target, "[data-way]")?.dataset.way;
    if (!chosen || !within(event.target, "#ways")) return;
    choose("way", chosen);
    begin(event);
  });
  // With the screen reader off and the game not yet speaking, a button cannot be found.
  document.documentElement.addEventListener("click", (event) => {
    const waiting = document.body.dataset.screen === "start" && byId("loading").hidden;
    if (waiting && byDragging() && !within(event.target, "button")) begin(event);
  });
  byId("other-ways").addEventListener("click", () => {
    offer(undefined);
    ways[0]?.focus();
  });
  byId("reload").addEventListener("click", () => {
    location.reload();
  });
}

export function showStart(): void {
  showScreen("start");
  byId("loading").hidden = true;
  offer(way());
  if (way()) ways.find((button) => !button.hidden)?.focus();
}

/** Gives the words to say, when it is time to say them. */
export function showProgress(fraction: number): string | undefined {
  const words = word("loading", { percent: String(Math.floor(100 * fraction)) });
  byId("progress", HTMLProgressElement).value = fraction;
  setText(byId("loading-words"), words);
  if (byId("loading").hidden || fraction === 1 || performance.now() < saidAt + SAYING_MS)
    return undefined;
  saidAt = performance.now();
  return words;
}

/** The words take the focus, and so are read. */
export function showFailure(failure: Failure, detail: string): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  delete document.body.dataset.panel;
  showScreen("failure");
  setText(byId("failure-words"), word(`failed_${failure}`));
  setText(byId("failure-detail"), detail);
  byId("failure-recording").hidden = failure !== "crash";
  byId("failure-words").focus();
}

function offer(only: string | undefined): void {
  for (const button of ways) button.hidden = only !== undefined && button.dataset.way !== only;
  byId("other-ways").hidden = only === undefined;
}
