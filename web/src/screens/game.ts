/** Drawing the whole game from its scene, and keeping the player's place in view. */

import { byDragging, byTouch, choice } from "../choices";
import { byId, setAttribute, setText, within } from "../dom";
import { drawButtons } from "../input/buttons";
import type { Panel, Shown } from "../shown";
import { cursorElement, drawBoard } from "./board";
import { drawClues } from "./clues";
import { drawCover } from "./cover";
import { drawDashboard } from "./dashboard";
import { drawListing } from "./listing";
import { wear } from "./theme";

const HIDE_THE_BOARD = ["listing", "paused", "covered"];

let following: number | undefined;

/** Sets the page out for the way of playing and the device. */
export function arrange(): void {
  const { body } = document;
  const braille = choice("braille") === "on";
  body.dataset.layout = byTouch() ? "touch" : "keyboard";
  body.toggleAttribute("data-dragging", byDragging());
  // By touch it would be one more stop for the reader. The first key brings it back.
  byId("keyboard").hidden = byTouch() && !braille;
  // What scrolls must be within a keyboard's reach. In the other layout, the game's keys scroll it.
  for (const id of ["caption", "listing-title"]) byId(id).tabIndex = byTouch() ? 0 : -1;
  byId("key-grid").hidden = braille;
  byId("braille").hidden = !braille;
}

export function drawGame(shown: Shown): void {
  const { panel } = shown;
  setAttribute(document.body, "data-panel", panel?.kind ?? null);
  setAttribute(document.body, "data-phase", shown.phase);
  document.body.toggleAttribute("data-guided", shown.task !== "");
  wear(shown.look);
  byId("board").hidden = HIDE_THE_BOARD.includes(panel?.kind ?? "");
  byId("paused").hidden = panel?.kind !== "paused";
  drawBoard(shown.board, byTouch(), shown.phase === "won", shown.language);
  drawListing(only("listing", panel));
  drawClues(only("clues", panel), shown.board.cursor);
  drawCover(only("covered", panel));
  drawDashboard(shown);
  drawButtons(shown);
  drawWords(shown);
}

/** On the next frame, since scrolling lays the page out and the announcement must not wait. */
export function followCursor(): void {
  cancelAnimationFrame(following ?? 0);
  following = requestAnimationFrame(() => {
    const place = byId("listing").hidden
      ? cursorElement()
      : document.querySelector("#items .selected");
    for (const id of ["told", "side"]) byId(id).scrollTop = 0;
    // Zoomed in, the board and the caption under it fill the window between them.
    if (within(document.activeElement, "#keyboard")) byId("stage").scrollIntoView();
    place?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

function drawWords({ caption, notices, task, panel }: Shown): void {
  const prompt = only("prompt", panel);
  byId("prompt").hidden = !prompt;
  // By touch the box takes the focus, and so has to say what it is for.
  setAttribute(byId("command-line"), "aria-describedby", prompt ? "caption" : null);
  setText(byId("before-caret"), prompt?.before ?? "");
  setText(byId("after-caret"), prompt?.after ?? "");
  setText(byId("caption"), [caption, ...notices].join("\n"));
  byId("task").hidden = caption.toLowerCase().includes(task.toLowerCase());
  setText(byId("task"), task);
}

function only<K extends Panel["kind"]>(
  kind: K,
  panel: Panel | null,
): Extract<Panel, { kind: K }> | undefined {
  return panel?.kind === kind ? (panel as Extract<Panel, { kind: K }>) : undefined;
}
