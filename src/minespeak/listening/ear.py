"""From the microphone's stream to what the player said."""

from collections.abc import Iterator, Sequence

from minespeak.events.inputs import Heard
from minespeak.listening.echoes import Echoes
from minespeak.listening.recogniser import Recogniser
from minespeak.listening.utterances import Cutter, SpokenSound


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
