/**
 * Where the focus goes, when what it was on comes or goes.
 *
 * By touch, a screen reader says whatever takes the focus, so that is the reply's one announcement.
 */

import { bySight } from "../choices";
import { byId, isShown, within } from "../dom";
import type { Reply } from "../engine/types";
import type { Panel } from "../shown";
import { cursorElement } from "./board";
import { wholeCaption } from "./caption";

let shownPanel = "";
let pressed: HTMLElement | null = null;

/** Safari does not focus a button that is tapped, so the page notes where the finger was. */
export function watchFocus(): void {
  for (const type of ["click", "focusin"]) {
    document.addEventListener(
      type,
      ({ target }) => (pressed = within(target, "button, input, [tabindex]")),
      true,
    );
  }
}

/** With a keyboard: whether the focus was on a button that has gone, or that has asked a question. */
export function isStranded(panel: Panel | null): boolean {
  if (within(document.activeElement, "#keyboard")) return false;
  const button = within(document.activeElement, "button");
  return !button || panel?.kind === "question" || !isShown(button);
}

/** Call once the panel is drawn. True if the focus has moved to something that tells the reply. */
export function moveFocus(panel: Panel | null, reply: Reply): boolean {
  const before = shownPanel;
  shownPanel = panel?.kind === "listing" ? `listing ${panel.title}` : (panel?.kind ?? "");
  if (within(document.activeElement, "#keyboard")) return false;
  const opened = shownPanel === before ? undefined : headOf(panel);
  // Asking whether it is shown lays the page out, which most taps need not wait for.
  const inPlay = [before, shownPanel].every((kind) => kind === "" || kind === "clues");
  const doubtful =
    (shownPanel !== before && !(inPlay && within(pressed, "#buttons"))) ||
    !pressed?.isConnected ||
    pressed.matches("[hidden]");
  const lost = pressed !== null && doubtful && !isShown(pressed);
  const target = opened ?? (lost ? afterLoss(reply) : undefined);
  target?.blur(); // the heading may have had the focus all along, under another title
  target?.focus();
  return target !== undefined;
}

function headOf(panel: Panel | null): HTMLElement | undefined {
  if (panel?.kind === "listing") return byId("listing-title");
  if (panel?.kind === "covered") return byId("cover-exit");
  return panel?.kind === "prompt" ? byId("command-line") : undefined;
}

/** Back on the board, its square says as much as the reply. Anything else is in the caption. */
function afterLoss(reply: Reply): HTMLElement {
  if (reply.event === "closed" && isShown(cursorElement())) return cursorElement();
  return bySight() ? byId("caption") : wholeCaption();
}
