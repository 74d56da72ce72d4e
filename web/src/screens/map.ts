/** The whole board in small. Beside a board that scrolls, it frames the part that is in view. */

import { byTouch } from "../choices";
import { byId, setAttribute, shape } from "../dom";
import type { Board } from "../shown";

const map = byId("map", SVGSVGElement);
const viewport = byId("viewport");
let latest: Board | undefined;

export function miniature({ rows, columns, faces }: Board, picture = shape("svg")): SVGElement {
  const squares = (wanted: RegExp, name: string): SVGElement => {
    const corners = [...faces.matchAll(wanted)].map(({ index }) =>
      [index % columns, Math.floor(index / columns)].map((place) => place + 0.08).join(),
    );
    return shape("path", { class: name, d: corners.map((at) => `M${at}h.84v.84h-.84z`).join("") });
  };
  setAttribute(picture, "viewBox", [0, 0, columns, rows].join(" "));
  picture.ariaHidden = "true";
  picture.classList.add("miniature");
  picture.replaceChildren(squares(/[.w]/g, "covered"), squares(/[fFmx]/g, "flagged"));
  return picture;
}

/** It lays the page out, so call it only once a reply has been announced. */
export function drawMap(board = latest): void {
  latest = board;
  if (!byTouch()) return;
  const [seen, all] = [viewport.getBoundingClientRect(), byId("squares").getBoundingClientRect()];
  const scrolls = all.width > seen.width + 1 || all.height > innerHeight;
  map.toggleAttribute("hidden", !scrolls);
  if (!board || !scrolls) return;
  const side = all.width / board.columns;
  const [x, y] = [Math.max(0, seen.left - all.left), Math.max(0, seen.top - all.top)];
  const [row, column] = board.cursor;
  miniature(board, map).append(
    shape("rect", {
      class: "in-view",
      x: x / side,
      y: y / side,
      width: Math.min(seen.width, all.width - x) / side,
      height: Math.min(seen.height, all.height - y) / side,
    }),
    shape("circle", { class: "here", cx: column - 0.5, cy: row - 0.5, r: 0.9 }),
  );
}

export function listenToPanning(): void {
  viewport.addEventListener("scroll", () => {
    drawMap();
  });
}
