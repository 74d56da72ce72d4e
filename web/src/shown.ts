/** The scene, as minespeak/view/shown.py writes it. Its words are in the player's language. */

import type { Input, Reply, Square } from "./engine/types";

export interface Shown {
  language: string;
  title: string;
  phase: Reply["phase"];
  board: Board;
  mines_left: number;
  /** Null except in a puzzle. */
  mistakes: number | null;
  perfect: boolean;
  /** Empty until the game has ended. */
  outcome: string;
  /** The share of the safe squares that are open. */
  progress: number;
  milliseconds: number | null;
  running: boolean;
  flag_mode: boolean;
  status: string;
  caption: string;
  /** The caption, less any sentence that is drawn elsewhere. */
  news: string;
  /** The reply's speech, spelt so that a synthesiser says its letters rightly. */
  spoken: string;
  /** Those that rode on the caption, then those that wait for the next reply. */
  notices: string[];
  /** In a lesson or a drill. */
  guided: boolean;
  /** What that asks for just now, unless the caption says it. */
  task: string;
  panel: Panel | null;
  /** The same in every situation. */
  buttons: Button[];
  /** What the situation adds. The way out comes first. */
  offers: Button[];
  tap_modes: Button[];
  braille: Braille;
  sounds: Record<"reply" | "step" | "working", Cue[]>;
  tuning: Tuning;
  look: Look;
}

export interface Board {
  rows: number;
  columns: number;
  /** One character for each square, in reading order. */
  faces: string;
  cursor: Square;
  notes: Note[];
  /** The mines in each row and column, where a puzzle gives them. */
  row_totals: (number | null)[];
  column_totals: (number | null)[];
}

/** What is drawn on a square besides its face. */
export interface Note {
  square: Square;
  marked: boolean;
  letter: string | null;
  supposed: "mine" | "safe" | null;
}

export type Panel = Listing | Clues | Prompt | Covered | { kind: "paused" } | { kind: "question" };

export interface Listing {
  kind: "listing";
  title: string;
  entries: Entry[];
  selected: number;
  style: "home" | "menu" | "page";
  plots: Plot[];
}

/** A picture of some records. `text` says the same in words. */
export interface Plot {
  kind: "calendar" | "bars";
  title: string;
  text: string;
  labels: string[];
  points: { label: string; state: string; share: number }[];
}

export interface Entry {
  label: string;
  key: string | null;
  /** Or it is only a line to read. */
  acts: boolean;
  submenu: boolean;
  control: Control | null;
  depiction: Depiction;
}

/** What the page adds to an entry's label. */
export interface Depiction {
  /** A command's or a setting's ID, or empty. */
  name: string;
  detail: string;
  /** Of the way so far, each "won", "tried" or empty. */
  steps: string[];
  section: string;
  /** The headings of the section, if it is a table. */
  columns: string[];
  cells: string[];
}

/** A setting. A switch's options are on, then off. */
export interface Control {
  title: string;
  options: string[];
  /** Null where the options are shortcuts, and no setting. */
  chosen: number | null;
  is_switch: boolean;
}

export interface Clues {
  kind: "clues";
  title: string;
  lines: { text: string; spoken: string; note?: boolean }[];
  selected: number;
  footer: string;
  letters: { text: string; label: string; square: Square }[];
}

export interface Prompt {
  kind: "prompt";
  before: string;
  after: string;
}

export interface Covered {
  kind: "covered";
  way_back: string;
  title: string;
  menus: string[];
  tab: string;
  rows: string[][];
}

export interface Button {
  label: string;
  input: Input;
  chosen: boolean;
}

export interface Braille {
  text: string;
  /** Under each of the first cells: a square, or a line of the open list. */
  targets: (Square | number | null)[];
  cursor: number | null;
}

export interface Cue {
  name: string;
  /** Seconds after the first. */
  at: number;
  speed: number;
  left: number;
  right: number;
}

/** As the settings have them. Null leaves one to the voice. */
export interface Tuning {
  rate: number | null;
  pitch: number | null;
  volume: number | null;
}

export interface Look {
  /** By the names of styles/colours.css. Null follows the system. */
  colours: Record<string, string> | null;
  scheme: "light" | "dark" | null;
  solid_tiles: boolean;
  number_colours: boolean;
  squares: string;
}
