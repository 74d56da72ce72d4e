"""What happened, as plain data, and only what the player may know.

Each event is in wording/, beside its words.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import ClassVar

from minespeak.base.data import Data
from minespeak.base.messages import Text, sentences
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.grid import Square


class Mark(Enum):
    """Why a square stands out on the screen."""

    CLUE = auto()  # a clue that is spoken of
    NAMED = auto()  # any other square that is spoken of


class Event(Data):
    kind: ClassVar[str]
    kept: ClassVar[bool] = True  # in the history that again and earlier read
    ends_run: ClassVar[bool] = False

    def words(self, context: Context) -> Words:
        raise NotImplementedError

    def reported_as(self) -> str:
        """The `event` of a Reply."""
        return self.kind

    def marks(self) -> Mapping[Square, Mark]:
        """The squares that the announcement names, for a screen to point out."""
        return {}

    def other(self) -> Square | None:
        """The second clue of a pair that has just been said."""
        return None

    def clipboard(self) -> Text | None:
        """What a front end that has a clipboard should copy."""
        return None


class Followed(Event):
    """Another event, with more said after it."""

    event: Event

    def sequel(self, context: Context) -> Words:
        raise NotImplementedError

    def reported_as(self) -> str:
        return self.event.reported_as()

    def marks(self) -> Mapping[Square, Mark]:
        return self.event.marks()

    def other(self) -> Square | None:
        return self.event.other()

    def words(self, context: Context) -> Words:
        first, then = self.event.words(context), self.sequel(context)
        return Words(
            sentences(first.at("full"), then.at("full")),
            sentences(first.at("normal"), then.at("normal")),
            sentences(first.at("terse"), then.at("terse")),
            sentences(first.cells, then.cells),
            first.sound,
            terse_braille=sentences(first.cells_at("terse"), then.cells),
        )
