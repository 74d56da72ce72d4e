/**
 * Sharing a text, picking a file and opening the manual.
 *
 * A browser allows each only just after a gesture, and the game's reply can come too late. So each
 * is tried at once, and stays on offer as a button until the next reply.
 */

import { byTouch } from "../choices";
import { byId } from "../dom";
import type { Turn } from "../engine/types";
import { word } from "../engine/words";
import { tellAside } from "../speaking/telling";

const FILE_EVENTS = ["choose_export", "choose_board"];

const button = byId("handover");
const uncopied = byId("uncopied", HTMLTextAreaElement);
const picker = byId("file", HTMLInputElement);

export function listenToFiles(open: (file: File) => void): void {
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) open(file);
    picker.value = ""; // so that the same file can be picked again
  });
}

export function handOver({ reply, clipboard, manual }: Turn): void {
  if (!reply) return;
  button.hidden = uncopied.hidden = true;
  // A computer has a share sheet too, but there it only takes the focus from the game.
  const onPhone = byTouch() && matchMedia("(pointer: coarse)").matches && "share" in navigator;
  if (clipboard && onPhone) offer("share", () => share(clipboard));
  else if (clipboard) offer("copy", () => copy(clipboard));
  else if (manual) offer("manual", () => window.open(manual) !== null);
  else if (FILE_EVENTS.includes(reply.event)) offer("choose_file", pickFile);
}

/** `attempt` gives false if the browser refused. */
function offer(label: string, attempt: () => boolean | Promise<boolean>): void {
  button.textContent = word(label);
  button.hidden = false;
  button.onclick = () => void attempt();
  void Promise.resolve(attempt()).then((done) => {
    if (!done) button.focus();
  });
}

async function share(text: string): Promise<boolean> {
  void succeeds(() => navigator.clipboard.writeText(text));
  const tried = document.activeElement === button;
  return (await succeeds(() => navigator.share({ text }))) || (tried && copy(text));
}

/** A refusal, as over plain http, leaves the text in a box. A second one selects it there. */
async function copy(text: string): Promise<true> {
  if (await succeeds(() => navigator.clipboard.writeText(text))) {
    tellAside((button.textContent = word("copied")));
  } else if (uncopied.hidden) {
    Object.assign(uncopied, { value: text, hidden: false, ariaLabel: word("uncopied") });
    tellAside(word("not_copied"));
  } else {
    uncopied.focus();
    uncopied.select();
  }
  return true;
}

function pickFile(): Promise<boolean> {
  return succeeds(() => {
    picker.showPicker();
  });
}

async function succeeds(attempt: () => unknown): Promise<boolean> {
  try {
    await attempt();
    return true;
  } catch (error) {
    // The player closed the share sheet.
    return error instanceof DOMException && error.name === "AbortError";
  }
}
