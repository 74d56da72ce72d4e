/** Play by touch with the game's own voice: a drag reads, and a double tap acts on what was heard. */

import { byId, isShown, within } from "../dom";
import type { Input } from "../engine/types";
import { word } from "../engine/words";
import { cursorElement, squareOf } from "../screens/board";
import { followCursor } from "../screens/game";
import type { Panel } from "../shown";
import { spokenName } from "../speaking/controls";
import { vibrate } from "../speaking/vibration";
import { hush, speak } from "../speaking/voice";
import { listenToGestures, type Swipe } from "./gestures";

const READABLE = "button, a, label, input:not([type]), legend, h2:not(.unseen), p";
// A finger cannot scroll these, so swipes to the side step through them.
const LISTS = "#failure:not([hidden]), dialog[open], #listing:not([hidden]), #clues:not([hidden])";
const COMMANDS: Record<Swipe, string> = {
  right: "jump",
  down: "finish",
  up: "flag",
  left: "again",
};

// Undefined stands for the square of the cursor, which a reply may have moved.
let heard: HTMLElement | undefined;
let heardAs: string | undefined;
let crossing: HTMLElement | null = null;
let listTitle: string | undefined;
let swiped = false;

/** A double tap must never act on a button that has become another since it was heard. */
export function noteReply(panel: Panel | null): void {
  const listing = panel?.kind === "listing" ? panel : undefined;
  if (swiped || (heard && (!isShown(heard) || heard.textContent !== heardAs))) heard = undefined;
  // A list that opens says its selected item.
  if (listing && listing.title !== listTitle) {
    heard =
      byId("items").children[listing.selected]?.querySelector<HTMLElement>(READABLE) ?? undefined;
    heardAs = heard?.textContent;
  }
  [listTitle, swiped] = [listing?.title, false];
}

export function listenToDragging(send: (input: Input) => void): void {
  const practice = byId("practice", HTMLDialogElement);
  const practise = (id: string): void => {
    speak((byId("practice-words").textContent = word(id)));
  };

  listenToGestures({
    touch() {
      crossing = null;
      hush();
    },
    explore(x, y) {
      const under = document.elementFromPoint(x, y);
      const element = within(under, practice.open ? "button, form" : `.square, ${READABLE}`);
      if (element === crossing) return;
      const square = squareOf(element);
      if (squareOf(crossing) && !square) vibrate("edge");
      crossing = element;
      if (square || element instanceof HTMLFormElement) heard = undefined;
      // The cursor cannot move while a question or the prompt is open.
      const free = (document.body.dataset.panel ?? "clues") === "clues";
      if (square && free) send({ kind: "route", square });
      else if (element instanceof HTMLFormElement) practise("practice_drag");
      else if (element) read(element);
    },
    // Not sooner: scrolling would bring square after square under a finger that rests near an edge.
    lift() {
      if (!heard) followCursor();
    },
    doubleTap() {
      if (heard && isShown(heard)) activate(heard);
      else if (practice.open) practise("practice_double_tap");
      else if (!document.querySelector("dialog[open]") && isShown(cursorElement()))
        cursorElement().click();
    },
    swipe(way) {
      const lists = [...document.querySelectorAll(LISTS)];
      const list = lists.at(-1);
      if (practice.open) {
        heard = undefined;
        practise(`practice_${way}`);
      } else if (list && (list.id !== "clues" || way === "left" || way === "right")) {
        step(list, way === "right" || way === "down" ? 1 : -1);
      } else {
        // Clues come and go in play, so up and down keep their commands, for the letter last heard.
        const argument = within(heard ?? null, "#letters button")?.dataset.button ?? "";
        swiped = true;
        send({ kind: "press", command: COMMANDS[way], argument });
      }
    },
  });
}

function read(element: HTMLElement): void {
  [heard, heardAs] = [element, element.textContent];
  speak(spokenName(element));
  if (within(element, "#controls, #offers, #dashboard, #read-on"))
    element.scrollIntoView({ block: "nearest" });
}

function activate(element: HTMLElement): void {
  if (element instanceof HTMLInputElement) element.focus();
  else element.click();
}

function step(list: Element, by: number): void {
  const stops = [...list.querySelectorAll<HTMLElement>(READABLE)].filter(isShown);
  const next = stops[(heard ? stops.indexOf(heard) : 0) + by];
  if (!next) vibrate("edge");
  const stop = next ?? heard ?? stops[0];
  stop?.scrollIntoView({ block: "nearest" });
  if (stop) read(stop);
}
