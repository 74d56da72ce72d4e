"""Geometry. Rows and columns count from 1."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

MAX_SIDE = 99


class Direction(Enum):
    """In reading order."""

    TOP_LEFT = (-1, -1)
    ABOVE = (-1, 0)
    TOP_RIGHT = (-1, 1)
    LEFT = (0, -1)
    RIGHT = (0, 1)
    BOTTOM_LEFT = (1, -1)
    BELOW = (1, 0)
    BOTTOM_RIGHT = (1, 1)


class Square(NamedTuple):
    row: int
    column: int

    def step(self, direction: Direction) -> "Square":
        down, across = direction.value
        return Square(self.row + down, self.column + across)

    def direction_to(self, neighbour: "Square") -> Direction:
        return Direction((neighbour.row - self.row, neighbour.column - self.column))

    def distance(self, other: "Square") -> int:
        """In moves, a diagonal counting as one."""
        return max(abs(self.row - other.row), abs(self.column - other.column))


class Size(NamedTuple):
    columns: int
    rows: int

    @property
    def area(self) -> int:
        return self.columns * self.rows

    @property
    def centre(self) -> Square:
        return Square((self.rows + 1) // 2, (self.columns + 1) // 2)

    def holds(self, square: Square) -> bool:
        return 1 <= square.row <= self.rows and 1 <= square.column <= self.columns

    def each_row(self) -> Sequence[tuple[Square, ...]]:
        return _rows(self)

    def row(self, number: int) -> tuple[Square, ...]:
        return _rows(self)[number - 1]

    def column(self, number: int) -> tuple[Square, ...]:
        return tuple(row[number - 1] for row in _rows(self))


@lru_cache(maxsize=4)
def _rows(size: Size) -> list[tuple[Square, ...]]:
    columns = range(1, size.columns + 1)
    return [tuple(Square(row, column) for column in columns) for row in range(1, size.rows + 1)]


@lru_cache(maxsize=4)
def neighbours(size: Size) -> dict[Square, tuple[Square, ...]]:
    """Every square with its neighbours, both in reading order."""
    rows = [(), *_rows(size), ()]
    table = {}
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        for x, square in enumerate(row):
            left = x - 1 if x else 0
            beside = row[left:x] + row[x + 1 : x + 2]
            table[square] = above[left : x + 2] + beside + below[left : x + 2]
    return table
