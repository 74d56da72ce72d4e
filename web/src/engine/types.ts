/** What the page and the engine say to each other. minespeak/web is the other end. */

import type { Shown } from "../shown";

/** Row, then column, counting from 1. */
export type Square = readonly [row: number, column: number];

export type View = "page" | "touch" | "sight";

/** Each is one of the classes in minespeak/events/inputs.py. */
export type Input =
  // Named as in minespeak/base/keys.py: "f", "pageup", "shift+left". `code` is the key's place.
  | { kind: "key"; name: string; repeat?: boolean; code?: string; shift?: boolean }
  | { kind: "line"; text: string }
  | { kind: "paste"; text: string }
  | { kind: "press"; command: string; argument?: string; repeat?: boolean }
  | { kind: "answer"; key: string }
  | { kind: "tap"; square: Square }
  | { kind: "square_click"; square: Square; right: boolean }
  | { kind: "mode_click" }
  | { kind: "item_click"; index: number; option?: number }
  | { kind: "click" }
  | { kind: "route"; square: Square | null }
  | { kind: "focus"; gained: boolean }
  | { kind: "view_changed"; view: View };

/** The object that `minespeak --json` prints. */
export interface Reply {
  event: string;
  speech: string;
  braille: string;
  sounds: string[];
  phase: "ready" | "playing" | "won" | "lost";
  cursor: Square;
  other: Square | null;
  revealed: number;
  flags: number;
  score: number;
  seconds: number | null;
}

/** The answer to one input. What it changed is already stored. */
export interface Turn {
  /** Null for a greeting, and for a file. */
  cause: Input | null;
  /** Null if there is nothing to announce, as after a change of focus. */
  reply: Reply | null;
  shown: Shown;
  /** Text for the page to copy or share. */
  clipboard: string | null;
  /** The address of the manual, when the player has asked for it. */
  manual: string | null;
  /** The player has quit. Inputs are ignored until the next `greet`. */
  finished: boolean;
}

/** Why the game cannot go on. Only loading the page again helps. */
export type Failure = "no_webassembly" | "old_browser" | "download" | "crash";

export interface Listener {
  /** From 0 to 1, never backwards. At 1 a greeting comes at once. */
  progress(fraction: number): void;
  /** Once for each input, in order. */
  turn(turn: Turn): void;
  /** An input is taking long. Once for each. */
  working(): void;
  /** At most once. `detail` is for a bug report, and is not translated. */
  failed(failure: Failure, detail: string): void;
}

export interface Engine {
  /** Opens the game that the address asks for. It may be called while loading. */
  greet(view: View): void;
  send(input: Input): void;
  /** How many inputs have had no turn yet. */
  readonly pending: number;
  /** Has one of the page's own words lead the next reply. */
  mention(word: string): void;
  /** A board, or an export of games, that the player has picked. */
  openFile(file: File): void;
  /** Downloads this visit as an announcement script. It works after a crash too. */
  saveRecording(): void;
}
