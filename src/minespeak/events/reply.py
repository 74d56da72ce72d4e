"""What comes out of the conversation."""

from collections.abc import Iterable, Mapping

from minespeak.base.data import Data
from minespeak.events import Event, Mark
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.rules.grid import Square

Target = Square | int  # where a routing key goes: a square, or a line of the open list, from 0


class BrailleLine(Data):
    """A character for each cell."""

    text: str
    targets: tuple[Target | None, ...] = ()  # under the first cells
    bound: frozenset[int] = frozenset()  # cells that continue a unit, so no row begins with one
    cursor: int | None = None
    strip: int = 0  # how many of the first cells are a row or a column of the board
    backdrop: "BrailleLine | None" = None  # the open list, for a display of several rows

    def target(self, cell: int) -> Target | None:
        return self.targets[cell] if cell < len(self.targets) else None

    def padded(self, width: int) -> "BrailleLine":
        return self._replace(text=self.text.ljust(width))

    def __getitem__(self, cells: slice) -> "BrailleLine":
        kept = range(len(self.text))[cells]
        bound = frozenset(cell - kept.start for cell in self.bound.intersection(kept))
        cursor = None if self.cursor is None or self.cursor not in kept else kept.index(self.cursor)
        return BrailleLine(self.text[cells], self.targets[cells], bound, cursor)


def abutted(lines: Iterable[BrailleLine]) -> BrailleLine:
    """One line from several, with nothing between them."""
    text, cursor = "", None
    targets: list[Target | None] = []
    bound: set[int] = set()
    for line in lines:
        targets += [None] * (len(text) - len(targets)) + [*line.targets]
        bound.update(len(text) + cell for cell in line.bound)
        cursor = cursor if line.cursor is None else len(text) + line.cursor
        text += line.text
    return BrailleLine(text, tuple(targets), frozenset(bound), cursor)


class Rendered(Data):
    """Words at one verbosity, in one language."""

    speech: str
    braille: BrailleLine
    letters: tuple[tuple[Square, str], ...] = ()  # of the list that was open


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
    braille: BrailleLine  # for a display that the game lays out and pans
    event: Event
    said: Rendered  # the event's own words
    notices: tuple[str, ...]  # these lead the reply's speech and braille
    standing: Standing
    marks: Mapping[Square, Mark]
    language: str  # its code, such as pt_BR
    clipboard: str | None
    on_show: Context | None  # the board, for a braille display of several rows; None if hidden
    long_line: BrailleLine  # the braille laid out for a screen reader

    def in_words(self) -> "Announcement":
        """With the speech that tones have replaced, for when they cannot be heard."""
        return self._replace(
            reply=self.reply._replace(speech=self.reply.speech or self.said.speech)
        )
