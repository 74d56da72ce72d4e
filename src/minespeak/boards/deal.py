"""The fixed layout and random ones. Every release must deal the same, so change nothing here."""

from collections.abc import Callable
from random import Random

from minespeak.rules.grid import Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import FIXED, Mode

Chance = Callable[[], float]

# Row 1 column 1 opens 24 squares, and one clue at a time solves the rest.
_MINES = ((3, 1), (3, 3), (3, 5), (3, 9), (4, 9), (5, 4), (5, 7), (7, 5), (7, 8), (8, 8))
FIXED_LAYOUT = Layout(FIXED.size, frozenset(Square(*mine) for mine in _MINES), Square(1, 1))


def chance_from(seed: int) -> Chance:
    """Of the random module, only this method promises the same sequence on every Python."""
    return Random(seed if seed >= 0 else str(seed)).random  # it ignores a number's sign


def deal(mode: Mode, first: Square, chance: Chance) -> Layout:
    """Mines anywhere but on `first` and its neighbours."""
    around = neighbours(mode.size)
    spared = {first, *around[first]}
    pool = [square for square in around if square not in spared]
    for index in range(mode.mines):
        pick = index + int(chance() * (len(pool) - index))
        pool[index], pool[pick] = pool[pick], pool[index]
    return Layout(mode.size, frozenset(pool[: mode.mines]), first)
