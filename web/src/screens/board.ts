/** The board. Its squares are made once for a size, and after that only changed. */

import { byId, fill, icon, make, setAttribute, setText, within } from "../dom";
import type { Square } from "../engine/types";
import { word } from "../engine/words";
import type { Board } from "../shown";

// As minespeak/view/shown.py writes them. A digit is an open square.
const FACES: Partial<Record<string, string>> = {
  ".": "covered",
  f: "flagged",
  m: "mine",
  x: "exploded",
  F: "flagged_mine",
  w: "wrong_flag",
  "?": "hidden_number",
};
const ICONS: Partial<Record<string, string>> = {
  flagged: "flag",
  mine: "mine",
  exploded: "lost",
  flagged_mine: "flag",
  wrong_flag: "cross",
};

const container = byId("squares");
let drawn: Board = {
  rows: 0,
  columns: 0,
  faces: "",
  cursor: [1, 1],
  notes: [],
  row_totals: [],
  column_totals: [],
};
let drawnFor = "";
let squares: HTMLElement[] = [];
let highlighted: Element[] = [];

export function squareOf(target: EventTarget | null): Square | undefined {
  const place = within(target, "#squares .square")?.dataset;
  return place && [Number(place.row), Number(place.column)];
}

export function cursorElement(): HTMLElement {
  return squares[indexOf(drawn.cursor)] ?? container;
}

/** For touch each square is a button. For keys the board is a picture, and the game does the telling. */
export function drawBoard(board: Board, asButtons: boolean, won: boolean, language: string): void {
  const before = drawn;
  const rebuilt =
    board.rows !== before.rows ||
    board.columns !== before.columns ||
    asButtons === (container.ariaHidden === "true");
  const afresh = rebuilt || drawnFor !== `${language} ${String(won)}`;
  [drawn, drawnFor] = [board, `${language} ${String(won)}`];
  if (rebuilt) build(asButtons);

  const notes = new Map(board.notes.map((note) => [indexOf(note.square), note]));
  const noted = new Set(before.notes.map((note) => indexOf(note.square)));
  squares.forEach((square, index) => {
    const [code, note] = [board.faces.charAt(index), notes.get(index)];
    if (!afresh && code === before.faces[index] && !note && !noted.has(index)) return;
    paint(square, won && code === "m" ? "F" : code, note?.letter ?? null);
    setAttribute(square, "data-mark", note?.marked ? "" : null);
    setAttribute(square, "data-supposed", note?.supposed ?? null);
    if (asButtons) setAttribute(square, "aria-label", nameOf(square, code, note?.letter ?? null));
  });
  drawTotals(byId("row-totals"), board.row_totals);
  drawTotals(byId("column-totals"), board.column_totals);
  highlightCursor();
}

/** Tells the styles how much room the squares have. It lays the page out. */
export function measureRoom(): void {
  const { width, height } = byId("viewport").getBoundingClientRect();
  if (!width || byId("board").hidden) return;
  byId("board").style.setProperty("--room-across", `${String(width)}px`);
  byId("board").style.setProperty("--room-down", `${String(height)}px`);
}

export function watchRoom(): void {
  const sizes = new ResizeObserver(measureRoom);
  sizes.observe(byId("viewport"), { box: "border-box" });
}

/** For the first screen, from rows of the same codes. */
export function drawSpecimen(parent: HTMLElement, faces: string, cursor: number): void {
  fill(parent, faces.length, (index) => {
    const square = make("div");
    square.className = index === cursor ? "square cursor" : "square";
    paint(square, faces.charAt(index), null);
    return square;
  });
}

function build(asButtons: boolean): void {
  const { rows, columns } = drawn;
  squares = Array.from({ length: rows * columns }, (_, index) => {
    const square = make(asButtons ? "button" : "div");
    square.className = "square";
    square.dataset.row = String(Math.floor(index / columns) + 1);
    square.dataset.column = String((index % columns) + 1);
    return square;
  });
  container.replaceChildren(...squares);
  container.ariaHidden = asButtons ? null : "true";
  byId("game").style.setProperty("--rows", String(rows));
  byId("game").style.setProperty("--columns", String(columns));
  const numbered = (index: number): Element => make("span", String(index + 1));
  fill(byId("row-numbers"), rows, numbered);
  fill(byId("column-numbers"), columns, numbered);
}

function drawTotals(edge: HTMLElement, totals: readonly (number | null)[]): void {
  edge.hidden = totals.every((total) => total === null);
  fill(edge, totals.length, () => make("span"));
  totals.forEach((total, index) => setText(edge.children[index] ?? edge, String(total ?? "")));
}

function paint(square: HTMLElement, code: string, letter: string | null): void {
  const face = FACES[code] ?? code;
  const picture = ICONS[face];
  square.dataset.face = face;
  setAttribute(square, "data-letter", letter);
  if (picture) square.replaceChildren(icon(picture));
  else square.textContent = letter ?? (/[1-8?]/.test(code) ? code : "");
}

function nameOf(square: HTMLElement, code: string, letter: string | null): string {
  const { row = "", column = "" } = square.dataset;
  const state = Number(code) ? code : word(`state_${FACES[code] ?? "open"}`);
  return word(letter ? "lettered_square" : "square", { state, letter: letter ?? "", row, column });
}

function highlightCursor(): void {
  const [row, column] = drawn.cursor;
  const numbers = [
    byId("row-numbers").children[row - 1],
    byId("column-numbers").children[column - 1],
  ];
  for (const element of highlighted) element.classList.remove("cursor");
  highlighted = [cursorElement(), ...numbers].filter((element) => element !== undefined);
  for (const element of highlighted) element.classList.add("cursor");
}

function indexOf([row, column]: Square): number {
  return (row - 1) * drawn.columns + column - 1;
}
