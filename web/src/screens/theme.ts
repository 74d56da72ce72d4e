/** The player's theme and size of squares. With no theme, styles/colours.css follows the system. */

import type { Look } from "../shown";

const root = document.documentElement;
let worn: Look | undefined;

export function wear(look: Look): void {
  if (JSON.stringify(look) === JSON.stringify(worn)) return;
  for (const name of Object.keys(worn?.colours ?? {})) root.style.removeProperty(`--${name}`);
  for (const [name, colour] of Object.entries(look.colours ?? {}))
    root.style.setProperty(`--${name}`, colour);
  root.style.colorScheme = look.scheme ?? "";
  root.toggleAttribute("data-themed", look.colours !== null);
  root.toggleAttribute("data-solid-tiles", look.solid_tiles);
  root.toggleAttribute("data-plain-numbers", !look.number_colours);
  root.dataset.squares = look.squares;
  // A stored setting is not acted on: a browser fills the screen only just after a key or a tap.
  if (worn && look.fullscreen !== worn.fullscreen && document.fullscreenEnabled) {
    (look.fullscreen ? root.requestFullscreen() : document.exitFullscreen()).catch(() => undefined);
  }
  worn = look;
}
