"""Events of hints, odds and the review of a loss."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from minespeak.events import Event
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.solver.advice import Advice, Verdict

if TYPE_CHECKING:
    from fractions import Fraction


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
