"""Which phrase of a grammar an utterance is, if any.

A grammar alone forces any talk into its nearest phrase. So each utterance is also decoded as free
sounds, and the phrase counts only if it fits nearly as well as they do.
"""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from minespeak.events.inputs import Heard
from minespeak.events.listening import Grammar
from minespeak.listening.model import FREE_SOUNDS, load_decoder

NO_COMMAND = Heard("", False)
# The most that a phrase may fall short of the free sounds, in score for each frame of speech.
_SURE, _POSSIBLE = 12.0, 22.0
# An echo need not fit quite as well as the command that it is taken for.
_ECHO_MARGIN = 3.0
_UNLIKELY = 0.05
_WEIGHT = 12  # of a phrase's chance, against how well it fits the sound
# Words that fit a command well enough to pass for it, unless they can be chosen instead.
_NEAR_MISSES = (
    *("flagged", "flags", "flagpole", "slack", "black", "flat", "plague", "bag"),
    *("revealed", "unreal", "real", "really", "appeal", "meal"),
    *("finished", "fish", "vanish", "guess", "less", "hello", "okay", "sorry", "thanks"),
)
_NEAR_MISS = 0.3
_START, _END = 0, 1

Arc = tuple[int, int, float, str]


class Stretch(NamedTuple):
    word: str
    frames: int
    score: float

    @property
    def is_speech(self) -> bool:
        """Silence and noise have names such as SIL, <sil>, [NOISE] and +NSN+."""
        return self.word[0].isalpha() and self.word != "SIL"


class Recogniser:
    def __init__(self) -> None:
        self._decoder = load_decoder()
        self._grammar = Grammar(())

    def can_hear(self, phrase: str) -> bool:
        return all(map(self._decoder.lookup_word, phrase.split()))

    def expect(self, grammar: Grammar) -> None:
        if grammar == self._grammar:
            return
        self._grammar, states = grammar, count(_END + 1)
        arcs: list[Arc] = [(_START, _END, _NEAR_MISS**_WEIGHT, word) for word in _NEAR_MISSES]
        for pattern in grammar.patterns:
            joints = [_START, *(next(states) for _ in pattern[1:]), _END]
            for slot, start, end in zip(pattern, joints, joints[1:], strict=False):
                for phrase in filter(self.can_hear, slot):
                    if start != _START:
                        chance = 1 / len(slot)
                    else:
                        chance = _UNLIKELY if phrase in grammar.unlikely else 1.0
                    arcs += _path(phrase.split(), start, end, chance**_WEIGHT, states)
        self._add_search("commands", arcs)

    def hear(self, sound: bytes, unless: Sequence[str] = ()) -> Heard:
        """`sound` is 16-bit mono at 16 kHz. The game may be saying the clauses `unless`."""
        phrase = self._decode("commands", sound) if sound else []
        words = [stretch for stretch in phrase if stretch.is_speech]
        said = [word.word.partition("(")[0] for word in words]  # "(2)" marks a pronunciation
        if not said or said[0] in _NEAR_MISSES or " ".join(said) in unless:
            return NO_COMMAND
        frames = sum(word.frames for word in words)
        shortfall = _shortfall(phrase, self._decode(FREE_SOUNDS, sound)) / frames
        if shortfall > _POSSIBLE:
            return NO_COMMAND
        if self._expect_echo(unless):
            echo = self._decode("echo", sound)
            if echo and _shortfall(echo, phrase) / frames < _ECHO_MARGIN:
                return NO_COMMAND
        sure = shortfall <= _SURE and not set(said) & set(self._grammar.unsure_words)
        return Heard(" ".join(said), sure)

    def _expect_echo(self, clauses: Sequence[str]) -> bool:
        """Add a search for any run of the game's own clauses. False if none has a known word."""
        states = count(_END + 1)
        arcs: list[Arc] = []
        for clause in dict.fromkeys(clauses):
            if words := list(filter(self.can_hear, clause.split())):
                arcs += _path(words, _START, _END, 1.0, states)
        if arcs:
            self._add_search("echo", [*arcs, (_END, _START, 1.0)])
        return bool(arcs)

    def _add_search(self, name: str, arcs: Sequence[Arc | tuple[int, int, float]]) -> None:
        self._decoder.activate_search(FREE_SOUNDS)  # the active search cannot be replaced
        self._decoder.add_fsg(name, self._decoder.create_fsg(name, _START, _END, arcs))

    def _decode(self, search: str, sound: bytes) -> list[Stretch]:
        decoder = self._decoder
        decoder.activate_search(search)
        decoder.reinit_feat()  # forget the noise of the last utterance
        decoder.start_utt()
        decoder.process_raw(sound, full_utt=True)
        decoder.end_utt()
        return [
            Stretch(s.word, s.end_frame + 1 - s.start_frame, decoder.logmath.log(s.ascore))
            for s in decoder.seg() or ()
        ]


def _shortfall(reading: list[Stretch], rival: list[Stretch]) -> float:
    """How much worse `reading` fits, wherever either of the two hears speech."""
    by_frame = ([s for s in stretches for _ in range(s.frames)] for stretches in (reading, rival))
    return sum(
        theirs.score / theirs.frames - ours.score / ours.frames
        for ours, theirs in zip(*by_frame, strict=False)
        if ours.is_speech or theirs.is_speech
    )


def _path(words: list[str], start: int, end: int, chance: float, states: "count[int]") -> list[Arc]:
    joints = [start, *(next(states) for _ in words[1:]), end]
    return [(joints[n], joints[n + 1], 1.0 if n else chance, word) for n, word in enumerate(words)]
