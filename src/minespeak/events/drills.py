"""Events of the drills."""

from collections.abc import Mapping
from enum import Enum, auto

from minespeak.base.data import Data
from minespeak.boards.drills import Pattern, Position
from minespeak.events import Event, Mark
from minespeak.events.dialogs import Quit
from minespeak.rules.grid import Square


class Solution(Data):
    """All that a position proves."""

    position: Position
    mines: tuple[Square, ...]
    safe: tuple[Square, ...]

    def marks(self) -> Mapping[Square, Mark]:
        named = dict.fromkeys(self.mines + self.safe, Mark.NAMED)
        return named | {clue.square: Mark.CLUE for clue in self.position.clues}


class DrillSet(Event):
    kind = "drill"
    number: int
    position: Position
    with_task: bool
    view: str | None = None  # named on a first run


class DrillSolved(Event):
    kind = "right"
    pattern: Pattern
    following: DrillSet


class Slip(Enum):
    OPENED_A_MINE = auto()
    FLAGGED_A_SAFE_SQUARE = auto()
    GUESSED = auto()


class DrillMissed(Event):
    kind = "missed"
    slip: Slip
    square: Square
    solution: Solution

    def marks(self) -> Mapping[Square, Mark]:
        return self.solution.marks()


class DrillHint(Event):
    kind = "hint"
    solution: Solution
    whole: bool  # or only where to look

    def marks(self) -> Mapping[Square, Mark]:
        marks = self.solution.marks()
        return {s: mark for s, mark in marks.items() if self.whole or mark is Mark.CLUE}


class FlagIsGiven(Event):
    kind = "refused"


class DrillsOver(Quit):
    right: int = 0  # first time and with no hint
    tried: int = 0
