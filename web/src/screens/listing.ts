/** A menu, the settings, or a page to read: a heading and a list. */

import { byTouch } from "../choices";
import { byId, fill, make, setAttribute, setText, within } from "../dom";
import type { Input } from "../engine/types";
import type { Item, Listing } from "../shown";

const list = byId("items");

/** With keys, the game speaks the selected item. By touch, each is a control of its own. */
export function drawListing(listing: Listing | undefined): void {
  byId("listing").hidden = !listing;
  if (!listing) return;
  if (byId("listing-title").textContent !== listing.title) byId("listing").scrollTop = 0;
  setText(byId("listing-title"), listing.title);
  fill(list, listing.items.length, () => make("li"));
  listing.items.forEach((item, index) => {
    const row = list.children[index];
    row?.classList.toggle("selected", index === listing.selected && !byId("keyboard").hidden);
    if (row) drawItem(row, item);
  });
}

export function listenToListing(send: (input: Input) => void): void {
  list.addEventListener("click", ({ target }) => {
    const row = within(target, "button")?.parentElement;
    if (row) send({ kind: "item_click", index: [...list.children].indexOf(row) });
  });
}

function drawItem(row: Element, { kind, label, key, checked }: Item): void {
  const tag = kind === "text" ? "p" : "button";
  const control = row.querySelector(tag) ?? make(tag);
  if (!control.isConnected) row.replaceChildren(control);
  if (control.textContent !== label + (key ?? "")) {
    control.replaceChildren(make("span", label), ...(key ? [make("kbd", key)] : []));
  }
  control.dataset.kind = kind;
  setAttribute(control, "tabindex", tag === "button" && !byTouch() ? "-1" : null);
  setAttribute(control, "role", checked === null ? null : kind);
  setAttribute(control, "aria-checked", checked === null ? null : String(checked));
}
