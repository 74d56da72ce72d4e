/** What takes the board's place: the home view, a menu, the settings, or a page to read. */

import { byDragging, bySight, byTouch } from "../choices";
import { byId, setText, within } from "../dom";
import type { Input } from "../engine/types";
import { focusBoard } from "../input/keys";
import type { Listing, Shown } from "../shown";
import { drawEntries } from "./entries";
import { miniature } from "./map";
import { figureOf, sectionsOf } from "./pages";

const listing = byId("listing");
let drawnPage = "";

export function drawListing(panel: Listing | undefined, shown: Shown): void {
  const title = byId("listing-title");
  if (panel && (listing.hidden || title.textContent !== panel.title))
    byId("viewport").scrollTo(0, 0);
  listing.hidden = !panel;
  if (!panel) return;
  const { style, entries } = panel;
  // The game's own voice reads a page line by line.
  const sectioned = style === "page" && !byDragging();
  listing.dataset.style = style;
  setText(title, panel.title);
  byId("in-play").hidden = style !== "home";
  if (style === "home") drawGameInPlay(shown);
  byId("items").hidden = sectioned;
  drawEntries(byId("items"), sectioned ? [] : entries, style === "home");
  drawPage(panel, sectioned);

  selectedLine()?.classList.remove("selected");
  const line = listing.querySelector(`[data-line="${String(panel.selected)}"]`);
  if (byId("keyboard").hidden) return; // a finger has no selected line
  line?.classList.add("selected");
  line?.closest("details")?.setAttribute("open", "");
}

export function selectedLine(): HTMLElement | null {
  return listing.hidden ? null : listing.querySelector(".selected");
}

export function listenToListing(send: (input: Input) => void): void {
  const choose = (target: EventTarget | null, option?: number): void => {
    const index = Number(within(target, "[data-line]")?.dataset.line);
    send({ kind: "item_click", index, ...(option === undefined ? {} : { option }) });
  };
  byId("items").addEventListener("click", ({ target }) => {
    const button = within(target, "button");
    if (button) choose(button, button.dataset.option ? Number(button.dataset.option) : undefined);
  });
  byId("items").addEventListener("change", ({ target }) => {
    const switchedOn = target instanceof HTMLInputElement && target.checked;
    choose(
      target,
      target instanceof HTMLSelectElement ? target.selectedIndex : Number(!switchedOn),
    );
    if (!byTouch()) focusBoard();
  });
  byId("in-play").addEventListener("click", () => {
    send({ kind: "answer", key: "escape" });
  });
}

function drawGameInPlay({ board, title, progress }: Shown): void {
  miniature(board, byId("in-play-board", SVGSVGElement));
  setText(byId("in-play-title"), title);
  byId("in-play-progress", HTMLProgressElement).value = progress;
}

function drawPage({ entries, plots }: Listing, sectioned: boolean): void {
  const lines = sectioned ? entries : [];
  const page = JSON.stringify([lines, plots, bySight(), byTouch()]);
  if (page === drawnPage) return;
  drawnPage = page;
  byId("plots").replaceChildren(...plots.map(figureOf));
  byId("sections").replaceChildren(...sectionsOf(lines));
}
