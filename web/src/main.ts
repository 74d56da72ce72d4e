/** The page: it passes each input to the engine, and draws and says each turn that comes back. */

import { byDragging, byTouch, choice, choose, onDeviceChange, way } from "./choices";
import { byId, within } from "./dom";
import { startEngine } from "./engine/client";
import { returningTo } from "./engine/returning";
import type { Input, Reply, Turn, View } from "./engine/types";
import { pageLanguage, useLanguage, word } from "./engine/words";
import { guardAgainstLeaving, listenToBack } from "./input/back";
import { followLine, listenToButtons } from "./input/buttons";
import { guardClicks } from "./input/clicks";
import { listenToDragging, noteReply } from "./input/dragging";
import { focusBoard, listenToKeys } from "./input/keys";
import { listenToPointer } from "./input/pointer";
import { cursorElement, measureRoom, watchRoom } from "./screens/board";
import { listenToCaption } from "./screens/caption";
import { listenToClues } from "./screens/clues";
import { isStranded, moveFocus, watchFocus } from "./screens/focus";
import { arrange, drawGame, followCursor } from "./screens/game";
import { handOver, listenToFiles } from "./screens/handover";
import { listenToListing } from "./screens/listing";
import { listenToPanning } from "./screens/map";
import { listenToOptions } from "./screens/options";
import { listenToStart, showFailure, showProgress, showScreen, showStart } from "./screens/start";
import { transcribe } from "./screens/transcript";
import type { Shown } from "./shown";
import { listenToDisplay, showBraille } from "./speaking/braille";
import { canBeHeard, play } from "./speaking/earcons";
import { chooseVoice, listenForTheVoice, tell } from "./speaking/telling";
import { vibrate } from "./speaking/vibration";
import { speak, tune, voiceProblem } from "./speaking/voice";

const FROM_BUTTONS = ["press", "answer", "item_click"];

let shown: Shown | undefined;
let view: View | undefined; // while a game is open or opening
let voiceProblemTold: string | undefined;
let begunByKey = false;

byId("needs-script").remove();
useLanguage(pageLanguage());
showStart();

const engine = startEngine({
  progress(fraction) {
    const words = showProgress(fraction);
    if (words) tell(words);
  },
  turn: takeTurn,
  working() {
    void play(shown?.sounds.working ?? []);
  },
  failed(failure, detail) {
    view = undefined;
    showFailure(failure, detail);
  },
});

function send(input: Input): void {
  if (document.body.dataset.screen === "game") engine.send(input);
}

function begin(click: MouseEvent): void {
  begunByKey = click.detail === 0;
  chooseVoice();
  if (way() === "voice") speak(word("starting")); // the voice must start inside the gesture
  if (view) return;
  view = fittingView();
  mentionVoice();
  mentionGestures();
  engine.greet(view);
}

function takeTurn(turn: Turn): void {
  const [opening, before] = [document.body.dataset.screen !== "game", shown];
  shown = turn.shown;
  useLanguage(shown.language);
  tune(shown.tuning);
  if (opening) {
    arrange();
    showScreen("game");
  }
  drawGame(shown, turn.reply);
  showBraille(shown.braille);
  if (opening) {
    measureRoom();
    returnToBoard();
  } else if (!byTouch() && FROM_BUTTONS.includes(turn.cause?.kind ?? "")) {
    if (isStranded(shown.panel)) focusBoard();
  }
  if (turn.finished) {
    view = undefined;
    showStart();
  }
  if (turn.reply) answer(turn.reply, turn);
  if (turn.reply && shouldFollow(turn, before)) followCursor();
  if (shown.panel) guardAgainstLeaving();
  if (opening && opensAtHome(shown)) send({ kind: "press", command: "menu" });
}

/** For a mouse or a finger, unless there is a game or news. Others need the greeting's keys. */
function opensAtHome({ phase, notices }: Shown): boolean {
  const named = Boolean(location.search || location.hash) || returningTo() !== null;
  return way() === "silent" && !begunByKey && !named && phase !== "playing" && !notices.length;
}

function answer(reply: Reply, turn: Turn): void {
  const { panel, notices, sounds, caption, spoken } = turn.shown;
  // A form control says its own new value.
  const optioned = turn.cause?.kind === "item_click" && turn.cause.option !== undefined;
  const byControl = optioned && reply.event === "setting";
  const byFocus = byTouch() && !turn.finished && (byControl || moveFocus(panel, reply));
  // Without words or braille it is only a sound. With braille alone, tones speak for it if they can.
  if (reply.speech || reply.braille) {
    const speech = reply.speech || (canBeHeard(sounds.reply) ? "" : caption);
    tell(speech, { spoken: spoken || speech, byFocus: byFocus && !notices.length });
    if (panel?.kind !== "prompt") transcribe(reply.speech || caption);
  }
  const dragged = byDragging() && turn.cause?.kind === "route";
  void play(dragged && !sounds.reply.length ? sounds.step : sounds.reply);
  vibrate(reply.event);
  noteReply(panel);
  handOver(turn);
  if (turn.cause?.kind === "line") followLine(turn.cause.text, reply, panel);
  if (reply.event === "won" || reply.event === "lost") mentionSafari();
  mentionVoice();
}

/** Whether to scroll to the cursor. A player who sees the board has panned it where they want it. */
function shouldFollow({ cause, shown: { board, panel } }: Turn, before?: Shown): boolean {
  if (within(document.activeElement, "#command")) return false;
  if (!before || !cause || cause.kind === "key") return true;
  // What is under the finger or the mouse is in view.
  const onSquare = cause.kind === "press" && /^\d+ \d+$/.test(cause.argument ?? "");
  if (onSquare || cause.kind === "square_click") return false;
  if (cause.kind === (byDragging() ? "route" : "tap")) return false;
  const played =
    board.faces !== before.board.faces || board.cursor.join() !== before.board.cursor.join();
  return played || way() !== "silent" || panel?.kind !== before.panel?.kind;
}

function returnToBoard(): void {
  if (byTouch()) cursorElement().focus();
  else focusBoard();
}

function rearrange(): void {
  chooseVoice();
  if (!shown || !view) return;
  arrange();
  drawGame(shown);
  showBraille(shown.braille);
  mentionGestures();
  if (view !== fittingView()) send({ kind: "view_changed", view: (view = fittingView()) });
}

function fittingView(): View {
  if (!byTouch()) return "page";
  return way() === "silent" ? "sight" : "touch";
}

function mentionGestures(): void {
  if (!byDragging() || choice("told_gestures")) return;
  choose("told_gestures", "yes");
  engine.mention("gestures");
}

function mentionVoice(): void {
  const problem = way() === "voice" ? voiceProblem() : undefined;
  if (problem && problem !== voiceProblemTold) engine.mention(problem);
  voiceProblemTold = problem;
}

/** Once there is a finished game to lose. Only Safari has `standalone`, true on the home screen. */
function mentionSafari(): void {
  if ((navigator as { standalone?: boolean }).standalone !== false || choice("told_safari")) return;
  choose("told_safari", "yes");
  engine.mention("safari_forgets");
}

/** The timer runs only while the player is with the game. */
function reportFocus(): void {
  const away =
    document.hidden ||
    byId("options", HTMLDialogElement).open ||
    (!byTouch() && !document.hasFocus());
  send({ kind: "focus", gained: !away });
}

function closeTopmost(): boolean {
  const dialog = [...document.querySelectorAll("dialog")].filter(({ open }) => open).at(-1);
  if (dialog) dialog.close();
  else if (shown?.panel) send({ kind: "answer", key: "escape" });
  const wasOpen = Boolean(dialog ?? shown?.panel);
  if (wasOpen) guardAgainstLeaving();
  return wasOpen;
}

guardClicks(engine);
listenToStart(begin);
listenForTheVoice();
watchFocus();
watchRoom();
listenToKeys(engine);
listenToPointer(send);
listenToButtons(send);
listenToListing(send);
listenToClues(send);
listenToCaption();
listenToPanning();
listenToDragging(send);
listenToDisplay(send);
listenToBack(closeTopmost);
listenToFiles((file) => {
  engine.openFile(file);
});
listenToOptions({
  opened() {
    guardAgainstLeaving();
    reportFocus();
  },
  changed: chooseVoice,
  closed() {
    reportFocus();
    rearrange();
    if (!byTouch()) focusBoard();
  },
});
onDeviceChange(rearrange);
document.addEventListener("visibilitychange", reportFocus);
for (const type of ["focus", "blur"]) addEventListener(type, reportFocus);
addEventListener("resize", () => {
  if (view !== "sight") followCursor();
});
addEventListener("hashchange", () => {
  if (location.hash) send({ kind: "paste", text: location.hash });
});
for (const id of ["save-recording", "failure-recording"]) {
  byId(id).addEventListener("click", () => {
    engine.saveRecording();
  });
}
