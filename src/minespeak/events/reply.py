"""What comes out of the conversation."""

from collections.abc import Mapping

from minespeak.base.data import Data
from minespeak.events import Event, Mark
from minespeak.events.standing import Standing
from minespeak.rules.grid import Square

Target = Square | int  # where a routing key goes: a square, or a line of the open list, from 0


class BrailleLine(Data):
    text: str
    targets: tuple[Target | None, ...] = ()  # under the first cells
    bound: frozenset[int] = frozenset()  # cells inside a unit, which a pan does not split
    cursor: int | None = None
    whole: "BrailleLine | None" = None  # a row in its own order, for a display that the game pans

    def target(self, cell: int) -> Target | None:
        return self.targets[cell] if cell < len(self.targets) else None

    @property
    def squares(self) -> tuple[Square | None, ...]:
        return tuple(t if isinstance(t, Square) else None for t in self.targets)


class Rendered(Data):
    """Words at one verbosity, in one language."""

    speech: str
    braille: BrailleLine


class Reply(Data):
    """One announcement, and where the game stands after it."""

    event: str
    speech: str
    braille: str
    sounds: tuple[str, ...]
    phase: str
    cursor: tuple[int, int]
    revealed: int
    flags: int
    score: int
    seconds: int | None
    other: tuple[int, int] | None = None
    mistakes: int | None = None  # counted only in a puzzle


class Announcement(Data):
    reply: Reply
    braille: BrailleLine
    event: Event
    said: Rendered  # the event's own words
    notices: tuple[str, ...]  # these lead the reply's speech and braille
    standing: Standing
    marks: Mapping[Square, Mark]
    language: str  # its code, such as pt_BR
    clipboard: str | None

    def in_words(self) -> "Announcement":
        """With the speech that tones have replaced, for when they cannot be heard."""
        return self._replace(
            reply=self.reply._replace(speech=self.reply.speech or self.said.speech)
        )
