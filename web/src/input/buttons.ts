/** The game's buttons, the switch between Reveal and Flag, and the command box. */

import { byTouch } from "../choices";
import { byId, fill, icon, make, setAttribute, within } from "../dom";
import type { Input, Reply } from "../engine/types";
import { word } from "../engine/words";
import { measureRow, setLabel } from "../screens/fitting";
import type { Button, Panel, Shown } from "../shown";
import { focusBoard } from "./keys";

const inputs = new WeakMap<Element, Input>();

/** Each place keeps its element, so that a screen reader's cursor stays on it. */
export function drawButtons(shown: Shown): void {
  for (const [element, button] of placed("buttons", shown.buttons)) {
    setLabel(element, button?.label ?? "");
  }
  const modes = byTouch() ? shown.tap_modes : clickModes(shown.flag_mode);
  const icons = ["select", "reveal", "flag"].slice(-modes.length);
  placed("modes", modes).forEach(([element, { label, chosen }], index) => {
    if (element.textContent !== label) {
      element.replaceChildren(icon(icons[index] ?? ""), label);
      measureRow(byId("modes"));
    }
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

function placed<B extends Button | null>(id: string, buttons: readonly B[]): [Element, B][] {
  const parent = byId(id);
  fill(parent, buttons.length, () => make("button"));
  return buttons.map((button, index) => {
    const element = parent.children[index] ?? parent;
    if (button) inputs.set(element, button.input);
    else inputs.delete(element);
    return [element, button];
  });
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
  const press = (input: Input): void => {
    if (!byTouch()) focusBoard(); // what opens is worked by the game's keys
    send(input);
  };
  byId("controls").addEventListener("click", ({ target }) => {
    const input = inputs.get(within(target, "button") ?? document.body);
    if (input) press(input);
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
