/** The game's buttons, the switch between Reveal and Flag, and the command box. */

import { byTouch } from "../choices";
import { buttonsFor, byId, setAttribute, setLabel, within } from "../dom";
import type { Input, Reply } from "../engine/types";
import { word } from "../engine/words";
import type { Button, Panel, Shown } from "../shown";
import { isRepeat } from "./clicks";
import { focusBoard } from "./keys";

// These get pressed twice, and on the board a second Enter would reveal a square. Other buttons
// open something that the game's keys work, or go away.
const KEEP_THE_FOCUS = ["flagmode", "hint", "sweep", "review", "challenge"];

const inputs = new WeakMap<Element, Input>();

/** An element with `data-offers` takes the offers that it names, and #offers has the rest. */
export function drawButtons(shown: Shown): void {
  let rest = shown.offers;
  const rows = [placed(byId("buttons"), shown.buttons)];
  for (const home of document.querySelectorAll<HTMLElement>("[data-offers]")) {
    const names = home.closest("[hidden]") ? [] : (home.dataset.offers?.split(" ") ?? []);
    const taken = rest.filter(({ input }) => names.includes(meaningOf(input)));
    rest = rest.filter((offer) => !taken.includes(offer));
    rows.push(placed(home, taken));
  }
  rows.push(placed(byId("offers"), rest));
  for (const [element, { label, input }] of rows.flat()) setLabel(element, label, meaningOf(input));

  const modes = byTouch() ? shown.tap_modes : clickModes(shown.flag_mode);
  const icons = ["select", "reveal", "flag"].slice(-modes.length);
  placed(byId("modes"), modes).forEach(([element, { label, chosen }], index) => {
    setLabel(element, label, icons[index] ?? "");
    // By touch, the buttons below have the same labels.
    setAttribute(element, "aria-label", byTouch() ? word("tap_mode", { mode: label }) : null);
    setAttribute(element, "aria-pressed", String(chosen));
  });
}

function clickModes(flagging: boolean): Button[] {
  return [false, true].map((flags) => ({
    label: word(flags ? "flag_mode" : "reveal_mode"),
    input: { kind: "press", command: "flagmode", argument: flags ? "on" : "off" },
    chosen: flags === flagging,
  }));
}

function placed(parent: HTMLElement, buttons: readonly Button[]): [HTMLElement, Button][] {
  const meanings = buttons.map(({ input }) => meaningOf(input));
  const elements = buttonsFor(parent, meanings);
  return buttons.map((button, index) => {
    const element = elements[index] ?? parent;
    inputs.set(element, button.input);
    return [element, button];
  });
}

/** A command with its argument, or the key that an answer stands for. */
function meaningOf(input: Input): string {
  if (input.kind === "press") return `${input.command} ${input.argument ?? ""}`.trim();
  return input.kind === "answer" ? input.key : input.kind;
}

/** A line that was not understood comes back to be mended, and a list needs the game's keys. */
export function followLine(text: string, reply: Reply, panel: Panel | null): void {
  const line = byId("command-line", HTMLInputElement);
  if (reply.event === "error" && !line.value) {
    line.value = text;
    line.select();
  }
  if (panel?.kind === "listing" && !byTouch()) focusBoard();
}

export function listenToButtons(send: (input: Input) => void): void {
  // The focus moves ahead of the reply, which a screen reader would otherwise cut off to say so.
  const press = (input: Input): void => {
    const stays = input.kind === "press" && KEEP_THE_FOCUS.includes(input.command);
    if (!byTouch() && !stays) focusBoard();
    send(input);
  };
  document.addEventListener("click", (event) => {
    const input = inputs.get(within(event.target, "button") ?? document.body);
    if (input)
      press(isRepeat(event) && input.kind === "press" ? { ...input, repeat: true } : input);
  });
  byId("toolbar").addEventListener("click", ({ target }) => {
    const command = within(target, "button")?.dataset.command;
    if (command) press({ kind: "press", command });
  });
  byId("cover-exit").addEventListener("click", () => {
    press({ kind: "press", command: "hide" });
  });

  const line = byId("command-line", HTMLInputElement);
  byId("command").addEventListener("submit", (event) => {
    event.preventDefault();
    if (line.value.trim()) send({ kind: "line", text: line.value });
    else if (document.body.dataset.panel === "prompt") send({ kind: "answer", key: "enter" });
    line.value = "";
  });
}
