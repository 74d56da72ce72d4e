"""What the solver can tell a player. Plain data, cheap to import."""

from enum import Enum, auto
from fractions import Fraction

from minespeak.base.data import Data
from minespeak.rules.board import Clue, Spot
from minespeak.rules.grid import Square


class Advice(Data):
    square: Square


class PlainMine(Data):
    """A mine without a flag, beside a clue with only as many covered neighbours as its number."""

    square: Square
    clue: Spot


class Proof(Advice):
    """Why `square` is safe."""


class Grounds(Data):
    """The clues that prove the mines a proof counts on. A proven flag needs none."""

    clues: tuple[Spot, ...]
    each_alone: bool  # every clue has only as many covered neighbours as its number


class Counted(Data):
    """A clue and the mines that are proven around it."""

    clue: Spot
    mines: tuple[Square, ...]
    as_flagged: bool  # the flags around the clue are on those mines and nowhere else

    @property
    def needs(self) -> int:
        return self.clue.number - len(self.mines)


class OneClue(Proof):
    """The clue's mines are all proven, so its other neighbours are safe."""

    completed: Counted
    grounds: Grounds


class TwoClues(Proof):
    """`source` puts so many mines on the `shared` squares that `completed` needs no more."""

    completed: Counted
    source: Counted
    shared: tuple[Square, ...]
    grounds: Grounds


class SeveralClues(Proof):
    clues: tuple[Spot, ...]  # nearest first
    flags: tuple[Square, ...]  # the proven flags around them


class MineTotal(Proof):
    unproven: int  # mines whose place the clues alone do not prove
    untouched: bool  # the clues need all of those, and none of them touches the square


def clues_to_look_at(advice: Advice) -> tuple[Spot, ...]:
    match advice:
        case OneClue():
            return (advice.completed.clue,)
        case TwoClues():
            return advice.completed.clue, advice.source.clue
        case SeveralClues():
            return advice.clues
    return ()


class Opening(Advice):
    """The square is safe by the rules of the first move."""


class TooManyFlags(Advice):
    clue: Clue


class Guess(Advice):
    """Nothing is provably safe, and this square is the safest."""

    chance: Fraction


class Fault(Enum):
    PROVABLE_MINE = auto()
    NEEDLESS_RISK = auto()
    FORCED_GUESS = auto()


class Verdict(Data):
    """On opening a square that was not provably safe."""

    fault: Fault
    chance: Fraction
    best: Square
    best_chance: Fraction
