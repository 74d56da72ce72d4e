"""Where the mines are: the one secret in the game."""

from collections import Counter
from functools import cached_property

from minespeak.base.data import Data
from minespeak.rules.grid import Size, Square, neighbours


class Layout(Data):
    size: Size
    mines: frozenset[Square]
    start: Square | None = None  # a safe square to open first, which the player may know

    @cached_property
    def counts(self) -> Counter[Square]:
        """The number of mines around each square."""
        around = neighbours(self.size)
        return Counter(square for mine in self.mines for square in around[mine])
