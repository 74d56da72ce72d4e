"""Where the mines are: the one secret in the game."""

from collections import Counter
from functools import cached_property
from hashlib import sha256

from minespeak.base.data import Data
from minespeak.rules.board import Board
from minespeak.rules.clues import Total, squares_of
from minespeak.rules.grid import Size, Square, neighbours


class Layout(Data):
    size: Size
    mines: frozenset[Square]
    start: Square | None = None  # a safe square to open first, which the player may know
    opened: frozenset[Square] = frozenset()  # safe squares that are open from the start
    hidden: frozenset[Square] = frozenset()  # safe squares that show no number when open
    totals: frozenset[Total] = frozenset()  # rows and columns that show their count of mines

    @cached_property
    def digest(self) -> str:
        """The same for the same mines, however the game was named or opened. It is stored.

        Squares that are given make a puzzle of its own, since small boards can share their mines.
        """
        listed = [*sorted(self.mines), *sorted(self.opened)]
        squares = " ".join(f"{row},{column}" for row, column in listed)
        return sha256(f"{self.size.columns}x{self.size.rows} {squares}".encode()).hexdigest()[:12]

    @cached_property
    def counts(self) -> Counter[Square]:
        """The number of mines around each square."""
        around = neighbours(self.size)
        return Counter(square for mine in self.mines for square in around[mine])

    def number_on(self, square: Square) -> int | None:
        """What a safe square shows when it is open."""
        return None if square in self.hidden else self.counts.get(square, 0)

    def first_board(self) -> Board:
        """What the player has before any move. The squares that are given start no flood."""
        numbers = {square: self.number_on(square) for square in sorted(self.opened)}
        totals = {t: len(self.mines.intersection(squares_of(t, self.size))) for t in self.totals}
        return Board(self.size, len(self.mines), numbers, totals=totals)
