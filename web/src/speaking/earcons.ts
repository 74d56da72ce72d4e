/** Earcons and tones. The game has worked out when each starts, its pitch and its gain in each ear. */

import { asset } from "../engine/assets";
import type { Cue } from "../shown";

const FADE_SECONDS = 0.003;

const recordings = new Map<string, Promise<AudioBuffer | undefined>>();
let context: AudioContext | undefined;
let playing: GainNode | undefined;

/** From inside a gesture: a browser allows sound only then, and stops it for a call or the lock. */
export function wakeSound(): void {
  if (!("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
}

/** The iPhone's silent switch mutes a page unless it asks to be heard, which can pause other apps. */
export function soundDespiteSilentSwitch(wanted: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = wanted ? "playback" : "auto";
}

export function canBeHeard(cues: readonly Cue[]): boolean {
  return context?.state === "running" && cues.some(({ left, right }) => left + right > 0);
}

/** Stops those that are still sounding. */
export async function play(cues: readonly Cue[]): Promise<void> {
  const audio = context;
  if (!audio || !cues.length) return;
  playing?.gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS);
  const output = (playing = audio.createGain());
  const buffers = await Promise.all(cues.map((cue) => recording(audio, cue.name)));
  if (output !== playing) return;
  const ears = audio.createChannelMerger(2);
  ears.connect(output).connect(audio.destination);
  const now = audio.currentTime;
  cues.forEach((cue, index) => {
    const source = new AudioBufferSourceNode(audio, {
      buffer: buffers[index] ?? null,
      playbackRate: cue.speed,
    });
    [cue.left, cue.right].forEach((gain, ear) => {
      source.connect(new GainNode(audio, { gain })).connect(ears, 0, ear);
    });
    source.start(now + cue.at);
  });
}

function recording(audio: AudioContext, name: string): Promise<AudioBuffer | undefined> {
  const loading =
    recordings.get(name) ??
    fetch(asset(`sounds/${name}.wav`))
      .then(async (response) => audio.decodeAudioData(await response.arrayBuffer()))
      .catch(() => void recordings.delete(name)); // the words are still said, and the next try may do
  recordings.set(name, loading);
  return loading;
}
