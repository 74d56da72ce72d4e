"""Events of hints, odds and the review of a loss."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING

from minespeak.events import Event, Mark
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.rules.pairs import Pair
from minespeak.solver import advice as solver
from minespeak.solver.advice import Advice, PlainMine, Verdict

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
    simpler: PlainMine | None = None  # told before anything else

    def marks(self) -> Mapping[Square, Mark]:
        advice = self.advice
        if isinstance(advice, solver.TooManyFlags):
            return {advice.square: Mark.CLUE}
        if self.step is Step.REASON:
            return _reason_marks(advice)
        if self.step is Step.WHERE:
            marks = {clue.square: Mark.CLUE for clue in solver.clues_to_look_at(advice)}
        else:
            marks = {advice.square: Mark.NAMED}
        if self.simpler:
            marks |= {self.simpler.clue.square: Mark.CLUE, self.simpler.square: Mark.NAMED}
        return marks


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
    safe: Advice | None = None  # why the verdict's best square was safe, if it was
    pair: Pair | None = None  # two clues that proved the mine, which only the second touches

    def marks(self) -> Mapping[Square, Mark]:
        marks = _reason_marks(self.safe) if self.safe else {}
        if self.witness:
            marks[self.witness.square] = Mark.CLUE
        elif self.pair:
            marks |= dict.fromkeys((self.pair.first.square, self.pair.second.square), Mark.CLUE)
        named = [self.exploded, *self.wrong_flags]
        if self.verdict and self.verdict.best_chance < self.verdict.chance:
            named.append(self.verdict.best)
        return marks | dict.fromkeys(named, Mark.NAMED)


def _reason_marks(advice: Advice) -> dict[Square, Mark]:
    """The answer is left for the player to work out."""
    clues, mines, shared = (
        solver.clues_to_look_at(advice),
        tuple[Square, ...](),
        tuple[Square, ...](),
    )
    match advice:
        case solver.OneClue():
            clues, mines = clues + advice.grounds.clues, advice.completed.mines
        case solver.TwoClues():
            clues, shared = clues + advice.grounds.clues, advice.shared
            mines = advice.completed.mines + advice.source.mines
        case solver.SeveralClues():
            mines = advice.flags
    marks = dict.fromkeys(shared, Mark.SHARED) | dict.fromkeys(mines, Mark.NAMED)
    return marks | {clue.square: Mark.CLUE for clue in clues}
