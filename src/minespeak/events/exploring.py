"""Events of reading the board and of the coach."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from minespeak.events import Event
from minespeak.rules.board import Clue, Spot
from minespeak.rules.grid import Square
from minespeak.solver.advice import Advice, Verdict

if TYPE_CHECKING:
    from fractions import Fraction


class Where(Event):
    kind = "where"
    spot: Spot
    clue: Clue | None


class Jumped(Event):
    kind = "jumped"
    clue: Clue
    changed: bool


class JumpedToCovered(Event):
    """No clue is unfinished."""

    kind = "jumped"
    spot: Spot


class Around(Event):
    kind = "around"
    spot: Spot
    neighbours: tuple[Spot, ...]


class Compared(Event):
    kind = "compare"
    clue: Clue
    other: Clue


class RowRead(Event):
    kind = "row"
    number: int


class ColumnRead(Event):
    kind = "column"
    number: int


class Overview(Event):
    kind = "overview"


class Marking(Enum):
    SET = auto()
    VISITED = auto()
    REMOVED = auto()


class Bookmark(Event):
    kind = "bookmark"
    what: Marking
    name: str
    spot: Spot


class Step(Enum):
    WHERE = auto()
    REASON = auto()
    ANSWER = auto()


class Hint(Event):
    kind = "hint"
    step: Step
    advice: Advice


class Chance(Event):
    kind = "odds"
    spot: Spot
    chance: "Fraction"


class Review(Event):
    kind = "review"
    exploded: Square
    verdict: Verdict | None
    wrong_flags: tuple[Square, ...]
    witness: Spot | None  # a clue that proved the mine by itself


class LessonBegan(Event):
    kind = "lesson"
    number: int
    count: int
    title: str
    task: str
    view: str | None = None  # named on a first run


class Coached(Event):
    """A move in a lesson, and what the lesson says about it."""

    event: Event
    remark: str

    def reported_as(self) -> str:
        return self.event.reported_as()


class LessonSlip(Event):
    """A square that the lesson did not let the player open, since nothing proves it safe."""

    kind = "refused"
    spot: Spot
    verdict: Verdict
    task: str
