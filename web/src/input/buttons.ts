/** The game's buttons, the switch between Reveal and Flag, and the command box. */

import { byTouch } from "../choices";
import { byId, fill, make, setText, within } from "../dom";
import type { Input } from "../engine/types";
import type { Button } from "../shown";
import { focusBoard } from "./keys";

const bar = byId("buttons");
let places: readonly (Button | null)[] = [];

/** Each place keeps its element, so that a screen reader's cursor stays on it. */
export function drawButtons(buttons: readonly (Button | null)[]): void {
  places = buttons;
  fill(bar, buttons.length, () => Object.assign(make("button"), { type: "button" }));
  [...bar.children].forEach((button, index) => {
    setText(button, buttons[index]?.label ?? "");
  });
}

export function listenToButtons(send: (input: Input) => void): void {
  const press = (input: Input): void => {
    if (!byTouch()) focusBoard(); // what opens is worked by the game's keys
    send(input);
  };
  bar.addEventListener("click", ({ target }) => {
    const place = places[[...bar.children].findIndex((button) => button === target)];
    if (place) press(place.input);
  });
  byId("toolbar").addEventListener("click", ({ target }) => {
    const command = within(target, "button")?.dataset.command;
    if (command) press({ kind: "press", command });
  });
  byId("modes").addEventListener("click", ({ target }) => {
    if (within(target, "[aria-pressed=false]")) send({ kind: "mode_click" });
  });
  byId("cover-exit").addEventListener("click", () => {
    press({ kind: "press", command: "hide" });
  });

  const line = byId("command-line", HTMLInputElement);
  byId("command").addEventListener("submit", (event) => {
    event.preventDefault();
    if (line.value.trim()) send({ kind: "line", text: line.value });
    else if (document.body.dataset.panel === "prompt") send({ kind: "key", name: "enter" });
    line.value = "";
  });
}
