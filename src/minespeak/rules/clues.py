"""A clue is a set of squares, and how many of them are mines. It need not sit on a square."""

from enum import IntEnum
from typing import NamedTuple

from minespeak.base.data import Data
from minespeak.rules.grid import MAX_SIDE, Size, Square, neighbours


class Span(IntEnum):
    """What a total is taken over. Each is above any row's number, so totals sort after squares."""

    ROW = MAX_SIDE + 1
    COLUMN = MAX_SIDE + 2
    BOARD = MAX_SIDE + 3
    NOTE = MAX_SIDE + 4  # squares that the player chose


class Total(NamedTuple):
    """The source of a clue that has no square of its own."""

    span: Span
    number: int = 0  # which row, column or note


MINES_LEFT = Total(Span.BOARD)
Source = Square | Total


class Clue(Data):
    source: Source
    number: int  # its mines, flagged or not
    flags: int
    covered: tuple[Square, ...]  # without a flag

    @property
    def square(self) -> Square:
        """Where it is on the board. A total is at the first of its covered squares."""
        return self.source if isinstance(self.source, Square) else self.covered[0]

    @property
    def needs(self) -> int:
        """Below zero when there are too many flags."""
        return self.number - self.flags

    @property
    def gist(self) -> tuple[tuple[Square, ...], int]:
        """Equal for clues that now say the same."""
        return self.covered, self.needs

    @property
    def decided(self) -> bool:
        """If the flags are right, the covered squares are all safe or all mines."""
        return self.needs in (0, len(self.covered))


def is_note(clue: Clue) -> bool:
    return isinstance(clue.source, Total) and clue.source.span is Span.NOTE


def squares_of(source: Source, size: Size) -> tuple[Square, ...]:
    """Those that a clue of the board counts, open or not, in reading order."""
    if isinstance(source, Square):
        return neighbours(size)[source]
    if source.span is Span.ROW:
        return size.row(source.number)
    return size.column(source.number) if source.span is Span.COLUMN else tuple(neighbours(size))
