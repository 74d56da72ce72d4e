"""The graded puzzles. A level and a number give the same board in every release.

Finding one can take seconds, so tools/puzzles writes them ahead, to a file for each level. A
line is a puzzle. Add lines at the end, and change none.

For easy, medium and hard, a line is the row and column of the opening, then the mines as the bits
of a hexadecimal number, lowest first in reading order.

For the rest it is the rows, with a slash between, then the totals shown, such as r2 and c5. A mine
is *. A safe square is . if covered and o if open, or with its number hidden, a comma and a ?.
"""

from enum import StrEnum, auto
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from minespeak.rules.clues import Span, Total
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout


class Level(StrEnum):
    """Challenge codes number them in this order, so add only at the end."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    SUBSET = auto()
    OVERLAP = auto()
    COUNTING = auto()
    CHAIN = auto()
    TOTALS = auto()
    MASTER = auto()

    @property
    def puzzles(self) -> int:
        return len(_bank(self))


LEVELS = tuple(Level)
# The first three levels open with a flood. The others are drawn square by square.
SIZES = {Level.EASY: Size(8, 8), Level.MEDIUM: Size(9, 9), Level.HARD: Size(9, 9)}


class Puzzle(NamedTuple):
    level: Level
    number: int  # from 1


def deal_puzzle(puzzle: Puzzle) -> Layout:
    fields = _bank(puzzle.level)[puzzle.number - 1].split()
    return _flooded(SIZES[puzzle.level], *fields) if puzzle.level in SIZES else _drawn(*fields)


@cache
def _bank(level: Level) -> list[str]:
    lines = get_data(__name__, f"{level}.txt")
    assert lines
    return lines.decode().splitlines()


def _flooded(size: Size, row: str, column: str, digits: str) -> Layout:
    bits = int(digits, 16)
    mines = frozenset(square for bit, square in enumerate(neighbours(size)) if bits >> bit & 1)
    return Layout(size, mines, Square(int(row), int(column)))


def _drawn(picture: str, *totals: str) -> Layout:
    rows = picture.split("/")
    size = Size(len(rows[0]), len(rows))
    marks = dict(zip(neighbours(size), "".join(rows), strict=True))
    mines, opened, hidden = (
        frozenset(square for square in marks if marks[square] in kinds)
        for kinds in ("*", "o?", ",?")
    )
    lines = (
        Total(Span.ROW if span == "r" else Span.COLUMN, int(n)) for span, n in map(list, totals)
    )
    return Layout(size, mines, None, opened, hidden, frozenset(lines))
