/** Drawing the whole game from its scene, and keeping the player's place in view. */

import { byDragging, bySight, byTouch, choice } from "../choices";
import { byId, setAttribute, within } from "../dom";
import type { Reply } from "../engine/types";
import { drawButtons } from "../input/buttons";
import type { Panel, Shown } from "../shown";
import { cursorElement, drawBoard, measureRoom } from "./board";
import { drawCaption, showCaptionFrom, wholeCaption } from "./caption";
import { drawClues } from "./clues";
import { drawCover } from "./cover";
import { drawDashboard } from "./dashboard";
import { drawListing, selectedLine } from "./listing";
import { drawMap } from "./map";
import { wear } from "./theme";

const HIDE_THE_BOARD = ["listing", "paused", "covered"];
const NEAREST = { block: "nearest", inline: "nearest" } as const;

let following: number | undefined;

/** Sets the page out for the way of playing and the device. */
export function arrange(): void {
  const { body } = document;
  const braille = choice("braille") === "on";
  body.dataset.layout = byTouch() ? "touch" : "keyboard";
  body.toggleAttribute("data-sight", byTouch() && bySight());
  body.toggleAttribute("data-dragging", byDragging());
  body.toggleAttribute("data-transcript", choice("transcript") === "on");
  // By touch it would be one more stop for the reader. The first key brings it back.
  byId("keyboard").hidden = byTouch() && !braille;
  // What scrolls must be within a keyboard's reach. In the other layout, the game's keys scroll it.
  byId("listing-title").tabIndex = byTouch() ? 0 : -1;
  byId("key-grid").hidden = braille;
  byId("braille").hidden = !braille;
}

export function drawGame(shown: Shown, reply: Reply | null = null): void {
  const { panel } = shown;
  const { body } = document;
  setAttribute(body, "data-panel", panel?.kind ?? null);
  setAttribute(body, "data-phase", shown.phase);
  body.toggleAttribute("data-guided", shown.guided);
  body.toggleAttribute("data-puzzle", shown.mistakes !== null);
  body.toggleAttribute("data-selecting", shown.tap_modes[0]?.chosen === true);
  wear(shown.look);
  byId("board").hidden = HIDE_THE_BOARD.includes(panel?.kind ?? "");
  byId("paused").hidden = panel?.kind !== "paused";
  drawBoard(shown.board, byTouch(), shown.phase === "won", shown.language);
  drawListing(only("listing", panel), shown);
  drawClues(only("clues", panel), shown.board.cursor);
  drawCover(only("covered", panel));
  drawDashboard(shown);
  drawButtons(shown);
  drawCaption(shown, only("prompt", panel));
  // These lay the page out, which the announcement must not wait for.
  requestAnimationFrame(() => {
    // Zoomed in, the dashboard is out of the window, and with it the game's name and "You won".
    const needed = byId("dashboard").offsetHeight + byId("play").offsetHeight;
    if (!byTouch() && !body.dataset.panel && needed > innerHeight) wholeCaption();
    measureRoom();
    drawMap(shown.board);
    if (reply) showCaptionFrom(reply.event === "again");
  });
}

/** On the next frame, since scrolling lays the page out and the announcement must not wait. */
export function followCursor(): void {
  cancelAnimationFrame(following ?? 0);
  following = requestAnimationFrame(() => {
    if (byId("listing").hidden) followOnBoard();
    else followInListing();
    // Zoomed in, the board and the caption under it fill the window between them.
    if (within(document.activeElement, "#keyboard")) keepInWindow(byId("play"));
    drawMap();
  });
}

function keepInWindow(element: HTMLElement): void {
  element.scrollIntoView({ block: element.offsetHeight > innerHeight ? "start" : "nearest" });
}

/** The cursor comes last, so that it stays in view when the letters of a list cannot all be. */
function followOnBoard(): void {
  const listed = byId("clues").hidden ? [] : byId("squares").querySelectorAll("[data-letter]");
  for (const square of [...listed, cursorElement()]) square.scrollIntoView(NEAREST);
  byId("clue-lines").querySelector(".primary")?.scrollIntoView(NEAREST);
}

function followInListing(): void {
  const line = selectedLine();
  // No key scrolls within a line, but the caption can be read page by page.
  if (line && line.offsetHeight > byId("viewport").clientHeight) wholeCaption();
  if (line?.dataset.line === "0") byId("viewport").scrollTop = 0;
  line?.scrollIntoView(NEAREST);
}

function only<K extends Panel["kind"]>(
  kind: K,
  panel: Panel | null,
): Extract<Panel, { kind: K }> | undefined {
  return panel?.kind === kind ? (panel as Extract<Panel, { kind: K }>) : undefined;
}
