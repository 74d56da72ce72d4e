"""The fixed board. Row 1 column 1 opens 24 squares, and one clue at a time solves the rest."""

from minespeak.rules.grid import Square
from minespeak.rules.layout import Layout
from minespeak.rules.modes import FIXED

_MINES = ((3, 1), (3, 3), (3, 5), (3, 9), (4, 9), (5, 4), (5, 7), (7, 5), (7, 8), (8, 8))

FIXED_LAYOUT = Layout(FIXED.size, frozenset(Square(*mine) for mine in _MINES), Square(1, 1))
