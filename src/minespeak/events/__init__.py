"""What happened, as plain data, and only what the player may know.

Each event is in wording/, beside its words.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import ClassVar

from minespeak.base.data import Data
from minespeak.base.messages import Text, sentence, sentences
from minespeak.events.context import Context
from minespeak.rules.grid import Square

_VERBOSITIES = ("full", "normal", "terse")


class Words(Data):
    """An announcement in all its forms, before a verbosity and a language are chosen.

    A form that is left out is the same as the one before it.
    """

    full: Text
    normal: Text | None = None
    terse: Text | None = None
    braille: Text | None = None
    sound: str | None = None
    on_square: bool = False  # short enough to follow the row, for those who read whole rows
    terse_braille: Text | None = None  # aim at 20 cells
    backdrop: Text | None = None  # braille that follows, on a display of several rows

    @property
    def cells(self) -> Text:
        """The braille form, to make part of a longer one."""
        return self.at("terse") if self.braille is None else self.braille

    def cells_at(self, verbosity: str) -> Text:
        return self.terse_braille if self.terse_braille and verbosity == "terse" else self.cells

    def at(self, verbosity: str) -> Text:
        normal = self.full if self.normal is None else self.normal
        terse = normal if self.terse is None else self.terse
        return {"full": self.full, "normal": normal, "terse": terse}[verbosity]

    def followed_by(self, *more: "Words | Text | None") -> "Words":
        """With more sentences in each form. Terse braille is then the same as other braille."""
        parts = [self, *(each if isinstance(each, Words) else Words(each) for each in more if each)]
        full, normal, terse = (sentences(*(p.at(v) for p in parts)) for v in _VERBOSITIES)
        return Words(full, normal, terse, sentences(*(p.cells for p in parts)), self.sound)

    def preceded_by(self, news: Text) -> "Words":
        return Words(sentence(news), sound=self.sound).followed_by(self)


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
        terse_braille = sentences(first.cells_at("terse"), then.cells)
        return first.followed_by(then)._replace(terse_braille=terse_braille)
