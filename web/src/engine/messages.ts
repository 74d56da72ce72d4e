/** What passes between the client and its worker. */

import type { Failure, Input, Turn, View } from "./types";

export interface Greet {
  type: "greet";
  now: number;
  view: View;
  address: string;
  /** The slot to which the game that the address asks for has led, if it has been played already. */
  returning: string | null;
  languages: readonly string[];
}

/** Each of these gets one turn. `now` is the page's clock, in milliseconds. */
export type Put =
  Greet | { type: "input"; now: number; input: Input } | { type: "file"; now: number; file: File };

export type Request = Put | { type: "mention"; word: string } | { type: "recording" };

export interface Download {
  name: string;
  text: string;
}

/** `manual` is the code of the language in which it was asked for. */
export type Answer = Omit<Turn, "cause"> & { downloads: Download[]; slot: string | null };

export type Report =
  | { type: "progress"; fraction: number }
  /** Null if the input was ignored, since no game is open. */
  | { type: "answer"; answer: Answer | null }
  | { type: "download"; download: Download }
  | { type: "failed"; failure: Failure; detail: string };
