"""Speech to adapt the model on, each frame labelled with the state of the model that it is in."""

import random
from pathlib import Path

import numpy as np
from pocketsphinx import Decoder

from benchmarks import voice_lines, voices
from minespeak.play.hearing import grammar_for
from tests.players import Player

_SYNTHETIC, _REAL = 1400, 1000
_ESPEAK_VARIANTS = "m1 m2 m4 m5 m6 m7 f1 f3 f4 f5 klatt klatt2 Andy Annie"


class Labeller:
    def __init__(self, scratch):
        self._scratch = Path(scratch)
        beams = {"beam": 1e-100, "pbeam": 1e-100, "wbeam": 1e-80}
        self._decoder = Decoder(
            lm=None, loglevel="FATAL", bestpath=False, mfclogdir=scratch, **beams
        )
        self._draw = random.Random(0)
        self._noise = np.random.default_rng(0)

    def examples(self, real_folder):
        """Phone, senone and frames. Noisy copies take their labels from the clean one."""
        for text, sound in (*self._synthetic(), *self._real(real_folder)):
            clean = self._noisy(sound, 45)
            try:
                self._decoder.set_align_text(text)
                self._features(clean)
                self._decoder.set_alignment()
            except RuntimeError:  # an unknown word, or a clip that does not say it
                continue
            copies = [self._features(clean)]
            phones = self._decoder.get_alignment().phones()
            states = [(p.name, int(s.name), s.start, s.duration) for p in phones for s in p]
            self._decoder.set_align_text("a")
            quiet = self._draw.choice([sound, self._noisy(sound, 28)])
            copies += map(self._features, (quiet, self._noisy(sound, self._draw.uniform(10, 20))))
            for phone, senone, start, length in states:
                yield phone, senone, np.concatenate([c[start : start + length] for c in copies])

    def _synthetic(self):
        draw, patterns = self._draw, grammar_for(Player("expert").session).patterns
        names = [*patterns[0][0], *("yes", "no", "enter", "escape") * 3]
        for text in voice_lines.commands(_SYNTHETIC, "adaptation"):
            phrase = " ".join(map(draw.choice, draw.choice(patterns)))
            texts = [text, draw.choice(names), phrase, draw.choice(voice_lines.TUNING_TALK).lower()]
            text = draw.choices(texts, [4, 3, 2, 1])[0]
            espeak = (
                f"espeak:{draw.choice(['en-us', 'en-gb'])}+{draw.choice(_ESPEAK_VARIANTS.split())}"
            )
            voice = draw.choices([espeak, *voices.TUNING], [5, 1, 1, 4, 5, 4])[0]
            sound = np.array(voices.speak(voice, text, draw.choice([0.85, 0.95, 1.1, 1.2])), float)
            # Played faster or slower, it comes from a shorter or a longer throat.
            times = np.arange(0, len(sound) - 1, draw.uniform(0.88, 1.14))
            sound = np.interp(times, np.arange(len(sound)), sound) * draw.uniform(0.2, 0.9)
            loud = np.flatnonzero(abs(sound) > 0.01 * abs(sound).max())
            margins = draw.randint(1600, 4800), draw.randint(2400, 4000)
            yield text, np.pad(sound[loud[0] : loud[-1]], margins)

    def _real(self, folder):
        """From speakers whose IDs begin with 3 to 9. Those with 0 to 2 set the thresholds."""
        clips = list(voices.recordings(folder, tuning=True))
        clips = [(word, path) for word, path in clips if path.name.split("_nohash")[0][-8] > "2"]
        for word, path in self._draw.sample(clips, _REAL):
            yield word, np.array(voices.read(path), float)

    def _noisy(self, sound, decibels_down):
        """In any colour from white to brown."""
        spectrum = np.fft.rfft(self._noise.normal(size=len(sound)))
        hertz = np.linspace(100, voices.RATE / 2, len(spectrum))
        noise = np.fft.irfft(spectrum * hertz ** -self._draw.uniform(0, 0.9), len(sound))
        level = sound[abs(sound) >= 0.02 * abs(sound).max()].std() / 10 ** (decibels_down / 20)
        return sound + noise / noise.std() * level

    def _features(self, sound):
        """Decode it, and turn the logged cepstra into the model's three streams."""
        self._decoder.reinit_feat()
        self._decoder.start_utt()
        self._decoder.process_raw(sound.clip(-32768, 32767).astype("<i2").tobytes(), full_utt=True)
        self._decoder.end_utt()
        (log,) = self._scratch.iterdir()
        cepstra = np.fromfile(log, ">f4")[1:].reshape(-1, 13).astype("f4")
        log.unlink()
        cepstra -= cepstra[cepstra[:, 0] >= 0].mean(0)
        c = np.pad(cepstra, ((3, 3), (0, 0)), "edge")
        return np.stack([cepstra, c[5:-1] - c[1:-5], c[6:] - c[2:-4] - c[4:-2] + c[:-6]], 1)
