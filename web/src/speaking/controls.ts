/** What the game's own voice calls a part of the page, where no screen reader does. */

import { word } from "../engine/words";

export function spokenName(element: HTMLElement): string {
  const control = element instanceof HTMLLabelElement ? (element.control ?? element) : element;
  const name = nameOf(control).trim();
  const on = isOn(control);
  return on === undefined ? name : word(on ? "control_on" : "control_off", { name });
}

function nameOf(control: HTMLElement): string {
  const labelledBy = document.getElementById(control.getAttribute("aria-labelledby") ?? "");
  const label = control instanceof HTMLInputElement ? control.labels?.[0] : labelledBy;
  return (
    control.dataset.spoken ?? control.getAttribute("aria-label") ?? (label ?? control).textContent
  );
}

function isOn(control: HTMLElement): boolean | undefined {
  if (control instanceof HTMLInputElement)
    return control.type === "text" ? undefined : control.checked;
  const state = control.getAttribute("aria-checked") ?? control.getAttribute("aria-pressed");
  return state === null ? undefined : state === "true";
}
