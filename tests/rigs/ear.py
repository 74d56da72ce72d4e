"""A listener who has only mono samples to go on, and plays the routine steps by them."""

import math
from itertools import pairwise

from minespeak.output.earcons import mix, shipped_sounds
from minespeak.output.speaker import RATE
from minespeak.view.sounds import centred, cues
from tests.players import Player, play_by_ear
from tests.rigs.speech import AUDIBLE

LANGUAGE = ("covered", "open", "mine", "flag", "same", "reveal", "opening", "progress", "edge")
_GAP = RATE * 0.025
_WAVS = shipped_sounds()


def mono(left, right):
    return [(a + b) // 2 for a, b in zip(left, right, strict=True)]


def mixed(sounds):
    """What the mixer hands the audio device for these cues, left and right."""
    samples = mix(sounds, _WAVS)
    return samples[::2], samples[1::2]


def beats(samples):
    """The stretches of sound between silences."""
    loud = [index for index, sample in enumerate(samples) if abs(sample) > AUDIBLE]
    gaps = [edge for pair in pairwise(loud) if pair[1] - pair[0] > _GAP for edge in pair]
    edges = [loud[0], *gaps, loud[-1]]
    return [samples[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def character(beat):
    """Its length, and how bright each half is."""
    halves = beat[: len(beat) // 2], beat[len(beat) // 2 :]
    brightness = (sum(abs(a - b) for a, b in pairwise(h)) / sum(map(abs, h)) for h in halves)
    return [math.log(value) for value in (len(beat), *brightness)]


class Ear:
    """It learns each tone from one hearing. `play` takes cues, and gives left and right samples."""

    def __init__(self, play=mixed):
        self._play = play
        self._known = {name: character(*self._hear([centred(name, 70)])) for name in LANGUAGE}
        self.steps, self.errors = 0, []

    def _hear(self, sounds):
        return beats(mono(*self._play(sounds)))

    def names(self, player):
        heard = map(character, self._hear(cues(player.latest, player.session.settings)))
        return tuple(min(LANGUAGE, key=lambda n: math.dist(self._known[n], c)) for c in heard)

    def plays(self, seed):
        """Whether it wins that no-guess Classic board. Only pairs and the end are spoken."""
        player = Player("classic", seed=seed, tones="only", verbosity="terse", no_guess=True)

        def press(key):
            reply = player.press(key)
            if reply.speech:
                return reply.speech
            heard = self.names(player)
            self.steps += 1
            if heard != reply.sounds:
                self.errors.append((heard, reply.sounds))
            return "same" if "same" in heard else f"{heard.count('mine')} of {len(heard)}"

        for key in ("down", "right") * 4:
            press(key)
        return "You won" in press(" ") or play_by_ear(press)
