/** The game's own voice: the browser's speech, from the device unless the player picks another. */

import { choice } from "../choices";
import { pageLanguage } from "../engine/words";
import type { Tuning } from "../shown";

const IN_SAFARI = "GestureEvent" in window;
// Safari drops an utterance that follows a cancel too closely.
const AFTER_CANCEL_MS = IN_SAFARI ? 125 : 0;
// Times the usual rate, at each end of the setting. Apple's voices go no faster than twice.
const RATE_RANGE = 4;
const FASTEST_APPLE_RATE = 2;

const synthesis = "speechSynthesis" in window ? speechSynthesis : undefined;
let tuning: Tuning = { rate: null, pitch: null, volume: null };
// Held until it ends, or the browser may collect it half spoken.
let speaking: SpeechSynthesisUtterance | undefined;
let cancelledAt = -Infinity;
let waiting: number | undefined;

export function tune(wanted: Tuning): void {
  tuning = wanted;
}

/** Those of the page's language: the device's first, then the system's choice, then by country. */
export function voicesOnOffer(): SpeechSynthesisVoice[] {
  const { language, region = "" } = new Intl.Locale(pageLanguage()).maximize();
  const speaksIt = (tag: string): boolean => tag.split("-")[0] === language;
  const countries = [...navigator.languages.map(tagOf), `${language}-${region}`].filter(
    (tag) => speaksIt(tag) && tag !== language,
  );
  const distance = ({ lang }: SpeechSynthesisVoice): number =>
    [...countries, tagOf(lang)].indexOf(tagOf(lang));
  return allVoices()
    .filter(({ lang }) => speaksIt(tagOf(lang)))
    .sort(
      (one, other) =>
        Number(other.localService) - Number(one.localService) ||
        Number(other.default) - Number(one.default) ||
        distance(one) - distance(other),
    );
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
  const [apple, rate] = [IN_SAFARI || hidesTheDefault(), (tuning.rate ?? 0) / 100];
  utterance.lang = voice ? tagOf(voice.lang) : pageLanguage();
  // Given only a language, Safari asks the system, which knows the player's voice.
  if (voice && (!apple || voice.voiceURI === choice("voice"))) utterance.voice = voice;
  utterance.rate = (apple && rate > 0 ? FASTEST_APPLE_RATE : RATE_RANGE) ** rate;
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

/** Safari calls every voice the default. */
function hidesTheDefault(): boolean {
  const voices = allVoices();
  return voices.length > 1 && voices.every((voice) => voice.default && voice.localService);
}

const tags = new Map<string, string>(); // a device can list hundreds of voices for each utterance

/** As in "pt-BR". On Android, Chrome writes pt_BR and Firefox por-BR-f000. */
function tagOf(written: string): string {
  let tag = tags.get(written);
  if (tag === undefined) tags.set(written, (tag = standardTag(written)));
  return tag;
}

function standardTag(written: string): string {
  const [language = "", country = ""] = written.split(/[-_]/);
  try {
    return new Intl.Locale(country.length === 2 ? `${language}-${country}` : language).baseName;
  } catch {
    return written;
  }
}
