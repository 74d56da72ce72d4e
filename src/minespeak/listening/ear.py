"""From the microphone's stream to what the player said, leaving out the game's own voice.

A screen reader does not say when it has finished, so the microphone has to tell: speech that
follows an announcement with no real pause may still be the announcement.
"""

from collections.abc import Iterator, Sequence
from math import inf

from minespeak.events.inputs import Heard
from minespeak.listening.recogniser import Recogniser
from minespeak.listening.utterances import Cutter, SpokenSound

# In seconds.
_BEFORE_AN_ANSWER = 0.6  # nobody answers sooner than this
_EARCON = 0.3
_LATEST_START = 2.5  # of a voice, after the announcement
_LONGEST_PAUSE = 1.2  # of a voice, between sentences
_SLOWEST_WORD = 0.8


class Echoes:
    """When the game's own voice may be heard. Times are in seconds of the microphone's stream."""

    def __init__(self) -> None:
        self._clauses: list[str] = []
        self._deaf_from = self._deaf_until = -inf
        self._expected_until = self._over_by = -inf

    def announced(self, clauses: Sequence[str], now: float) -> None:
        """The game has begun to speak. With no clauses, it has only played an earcon."""
        self._deaf_from = now
        self._deaf_until = now + (_BEFORE_AN_ANSWER if clauses else _EARCON)
        if not clauses:
            return
        # A screen reader may finish the last announcement first.
        unfinished = self._clauses[-len(clauses) - 8 :] if self.possible_at(now) else []
        self._clauses = [*unfinished, *clauses]
        words = sum(len(clause.split()) for clause in self._clauses)
        self._expected_until = now + _LATEST_START
        self._over_by = self._expected_until + words * _SLOWEST_WORD

    def is_certain(self, start: float, end: float) -> bool:
        """Whether a sound came too soon after the announcement to be the player's answer."""
        return start < self._deaf_until and end > self._deaf_from

    def possible_at(self, start: float) -> Sequence[str]:
        """The clauses that an utterance starting then might be."""
        return self._clauses if start < min(self._expected_until, self._over_by) else ()

    def heard_until(self, end: float) -> None:
        self._expected_until = max(self._expected_until, end + _LONGEST_PAUSE)


class Ear:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._cutter = Cutter()
        self._echoes = Echoes()
        self._pending: Heard | None = None

    @property
    def in_speech(self) -> bool:
        return self._cutter.in_speech

    def announced(self, clauses: Sequence[str]) -> None:
        """The game has begun to say these clauses. With none, it has only played an earcon."""
        self._echoes.announced(clauses, self._cutter.now)

    def feed(self, sound: bytes) -> Iterator[Heard]:
        for utterance in self._cutter.feed(sound):
            if not utterance.ended:  # work during the pause, so that the reply need not wait
                self._pending = self._from_player(utterance)
            elif self._pending:
                yield self._pending
            else:
                self._echoes.heard_until(utterance.end)

    def _from_player(self, utterance: SpokenSound) -> Heard | None:
        if self._echoes.is_certain(utterance.start, utterance.end):
            return None
        own_words = self._echoes.possible_at(utterance.start)
        heard = self._recogniser.hear(utterance.sound, unless=own_words)
        return None if own_words and not heard.sure else heard
