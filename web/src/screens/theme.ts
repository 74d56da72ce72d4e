/** The player's theme and size of squares. With no theme, styles/colours.css follows the system. */

import { remember, remembered } from "../engine/preferences";
import type { Look } from "../shown";

const root = document.documentElement;
let worn = "";

export function wear(look: Look): void {
  const written = JSON.stringify(look);
  if (written === worn) return;
  worn = written;
  paint(look);
  remember("look", written);
}

/** For the first screen, since the settings cannot be read until the game has loaded. */
export function wearLastLook(): void {
  const written = remembered("look");
  if (written) paint(JSON.parse(written) as Look);
}

function paint(look: Look): void {
  for (const name of [...root.style]) if (name.startsWith("--")) root.style.removeProperty(name);
  for (const [name, colour] of Object.entries(look.colours ?? {}))
    root.style.setProperty(`--${name}`, colour);
  root.style.colorScheme = look.scheme ?? "";
  root.toggleAttribute("data-themed", look.colours !== null);
  root.toggleAttribute("data-solid-tiles", look.solid_tiles);
  root.toggleAttribute("data-plain-numbers", !look.number_colours);
  root.dataset.squares = look.squares;
}
