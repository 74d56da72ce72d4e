/** The game's own voice: the browser's speech, from the device unless the player picks another. */

import { choice } from "../choices";
import { pageLanguage } from "../engine/words";
import type { Tuning } from "../shown";

// Safari drops an utterance that follows a cancel too closely.
const AFTER_CANCEL_MS = "GestureEvent" in window ? 125 : 0;
const FASTEST = 4;

const synthesis = "speechSynthesis" in window ? speechSynthesis : undefined;
let tuning: Tuning = { rate: null, pitch: null, volume: null };
// Held until it ends, or the browser may collect it half spoken.
let speaking: SpeechSynthesisUtterance | undefined;
let cancelledAt = -Infinity;
let waiting: number | undefined;

export function tune(wanted: Tuning): void {
  tuning = wanted;
}

/** Those of the page's language: of its own country first, and the device's before any other. */
export function voicesOnOffer(): SpeechSynthesisVoice[] {
  const wanted = pageLanguage().toLowerCase();
  const rank = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.localService) + 2 * Number(tagOf(voice) === wanted) + Number(voice.default);
  return allVoices()
    .filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0])
    .sort((one, other) => rank(other) - rank(one));
}

/** Voices load late, and only once they have been asked for. */
export function onVoicesChange(changed: () => void): void {
  synthesis?.addEventListener("voiceschanged", changed);
  allVoices();
}

/** What the player should be told of the voice, as the ID of a word. */
export function voiceProblem(): "no_voice" | "no_voice_for_language" | undefined {
  if (fittingVoice()) return undefined;
  return deviceVoice() ? "no_voice_for_language" : "no_voice";
}

/** Cuts off whatever was being said. The first call must come from inside a gesture. */
export function speak(text: string): void {
  hush();
  speakNext(text);
}

export function speakNext(text: string): void {
  const voice = fittingVoice() ?? deviceVoice();
  // With voices listed and none of the device's, the browser's default would send the text away.
  if (!synthesis || !text || (!voice && allVoices().length)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice ? tagOf(voice) : pageLanguage();
  if (voice) utterance.voice = voice;
  utterance.rate = FASTEST ** ((tuning.rate ?? 0) / 100);
  utterance.pitch = 1 + (tuning.pitch ?? 0) / 100;
  utterance.volume = (tuning.volume ?? 100) / 100;
  utterance.onend = utterance.onerror = () => {
    if (speaking === utterance) speaking = undefined;
  };
  const begin = (): void => {
    speaking = utterance;
    if (synthesis.paused) synthesis.resume(); // as it is after a call
    synthesis.speak(utterance);
  };
  const wait = cancelledAt + AFTER_CANCEL_MS - performance.now();
  if (wait > 0) waiting = setTimeout(begin, wait);
  else begin();
}

export function hush(): void {
  clearTimeout(waiting);
  if (!speaking) return;
  speaking = undefined;
  cancelledAt = performance.now();
  synthesis?.cancel();
}

function allVoices(): SpeechSynthesisVoice[] {
  return synthesis?.getVoices() ?? [];
}

function fittingVoice(): SpeechSynthesisVoice | undefined {
  const offered = voicesOnOffer();
  const picked = offered.find((voice) => voice.voiceURI === choice("voice"));
  return picked ?? offered.find((voice) => voice.localService);
}

function deviceVoice(): SpeechSynthesisVoice | undefined {
  const local = allVoices().filter((voice) => voice.localService);
  return local.find((voice) => voice.default) ?? local[0];
}

/** Android writes pt_BR. */
function tagOf(voice: SpeechSynthesisVoice): string {
  return voice.lang.toLowerCase().replaceAll("_", "-");
}
