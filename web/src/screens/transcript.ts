/** What has been said, to read again at leisure. */

import { byId, make } from "../dom";

const MOST_LINES = 100;

const lines = byId("transcript");

export function transcribe(speech: string): void {
  lines.append(make("li", speech));
  if (lines.childElementCount > MOST_LINES) lines.firstElementChild?.remove();
}
