"""The size and mines of a board, under the name that saves and records give them."""

from minespeak.base.data import Data
from minespeak.rules.grid import Size

# The first square and its eight neighbours never hold a mine.
SAFE_OPENING = 9


class Mode(Data):
    name: str
    size: Size
    mines: int


FIXED = Mode("fixed", Size(9, 9), 10)
PRACTICE = Mode("practice", Size(6, 6), 5)
CLASSIC = Mode("classic", Size(9, 9), 10)
INTERMEDIATE = Mode("intermediate", Size(16, 16), 40)
EXPERT = Mode("expert", Size(30, 16), 99)
MODES = {mode.name: mode for mode in (FIXED, PRACTICE, CLASSIC, INTERMEDIATE, EXPERT)}

IMPORTED = "imported"
LESSON = "lesson"
DAILY = "daily"
DRILL = "drill"
PUZZLE = "puzzle"
CHALLENGE = "challenge"


def custom(size: Size, mines: int) -> Mode:
    return Mode(f"{size.columns}x{size.rows}/{mines}", size, mines)


def is_dealt(name: str) -> bool:
    """Whether the mode of that name deals boards at random, as a usual or a custom one does."""
    return name in MODES or name[:1].isdigit()
