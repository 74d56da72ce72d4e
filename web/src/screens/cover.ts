/** The spreadsheet that hides the game, the tab's title and icon included. */

import { byId, make, setText } from "../dom";
import type { Covered } from "../shown";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("");
const ROWS = 70;

const title = document.title;
const tabIcon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
const gameIcon = tabIcon?.href ?? "";

export function drawCover(panel: Covered | undefined): void {
  const cover = byId("cover");
  if (cover.hidden === !panel) return;
  cover.hidden = !panel;
  document.title = panel?.title ?? title;
  if (tabIcon) tabIcon.href = panel ? new URL("sheet.svg", gameIcon).href : gameIcon;
  byId("cover-sheet").replaceChildren(...(panel ? cells(panel.rows) : []));
  if (!panel) return;
  setText(byId("cover-title"), panel.title);
  setText(byId("cover-tab"), panel.tab);
  setText(byId("cover-exit"), panel.way_back);
  byId("cover-menus").replaceChildren(...panel.menus.map((menu) => make("span", menu)));
}

function cells(rows: Covered["rows"]): HTMLElement[] {
  const body = Array.from({ length: ROWS }, (_, row) => {
    const weight = row === 0 || row === rows.length - 1 ? "strong" : "";
    const amounts = LETTERS.map((_, column) =>
      cell(rows[row]?.[column] ?? "", column ? weight : `name ${weight}`),
    );
    return [cell(String(row + 1), "margin"), ...amounts];
  });
  return [...["", ...LETTERS].map((letter) => cell(letter, "margin")), ...body.flat()];
}

function cell(text: string, className: string): HTMLElement {
  return Object.assign(make("span", text), { className });
}
