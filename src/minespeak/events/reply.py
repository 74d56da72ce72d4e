"""What comes out of the conversation."""

from collections.abc import Mapping

from minespeak.base.data import Data
from minespeak.events import Event, Mark
from minespeak.events.standing import Standing
from minespeak.rules.grid import Square


class BrailleLine(Data):
    text: str
    squares: tuple[Square, ...] = ()  # under the first cells, for routing keys
    cursor: int | None = None
    whole: "BrailleLine | None" = None  # a row in its own order, for a display that the game pans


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
