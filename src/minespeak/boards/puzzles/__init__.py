"""The graded puzzles. A level and a number give the same board in every release.

Finding one can take seconds, so tools/puzzles writes them ahead, to a file for each level. A
line is a puzzle: the row and column of its opening, then its mines as the bits of a hexadecimal
number, lowest first in reading order. Add lines at the end, and change none.
"""

import re
from enum import StrEnum, auto
from pkgutil import get_data
from typing import NamedTuple

from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import PUZZLE

COUNT = 1000  # of each level


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


LEVELS = tuple(Level)
SIZES = {Level.EASY: Size(8, 8), Level.MEDIUM: Size(9, 9), Level.HARD: Size(9, 9)}


class Puzzle(NamedTuple):
    level: Level
    number: int  # from 1 to COUNT

    @property
    def name(self) -> str:
        """Of its save, and in the records."""
        return f"{PUZZLE} {self.level} {self.number}"


def puzzle_named(name: str) -> Puzzle | None:
    found = re.fullmatch(rf"{PUZZLE} ({'|'.join(Level)}) ([1-9][0-9]{{0,5}})", name)
    return Puzzle(Level(found[1]), int(found[2])) if found else None


def deal_puzzle(puzzle: Puzzle) -> Layout:
    """Its `start` is the opening."""
    bank = get_data(__name__, f"{puzzle.level}.txt")
    assert bank
    row, column, digits = bank.splitlines()[puzzle.number - 1].split()
    size, bits = SIZES[puzzle.level], int(digits, 16)
    mines = frozenset(square for bit, square in enumerate(neighbours(size)) if bits >> bit & 1)
    return Layout(size, mines, Square(int(row), int(column)))


def bank_line(layout: Layout) -> str:
    assert layout.start
    squares = enumerate(neighbours(layout.size))
    bits = sum(1 << bit for bit, square in squares if square in layout.mines)
    return f"{layout.start.row} {layout.start.column} {bits:x}"
