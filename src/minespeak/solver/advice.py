"""What the solver can tell a player. Plain data, cheap to import."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from minespeak.base.data import Data
from minespeak.rules.board import Clue, Spot
from minespeak.rules.grid import Square

if TYPE_CHECKING:
    from fractions import Fraction


class Advice(Data):
    square: Square


class Proof(Advice):
    """Why `square` is safe."""


class OneClue(Proof):
    """The clue's mines are all proven, so its other neighbours are safe."""

    clue: Spot
    mines: tuple[Square, ...]
    witnesses: tuple[Spot, ...]  # the clues that prove those of the mines that have no flag
    each_alone: bool  # every witness has only as many covered neighbours as its number


class TwoClues(Proof):
    """`source` puts at least `needs` mines where the two overlap: all that `clue` still needs."""

    clue: Spot
    needs: int
    source: Spot
    source_needs: int
    source_alone: int  # how many squares `source` has outside the overlap


class SeveralClues(Proof):
    clues: tuple[Spot, ...]  # nearest first


class MineTotal(Proof):
    unproven: int  # mines whose place is not yet proven
    untouched: bool  # no clue touches the square


class Opening(Advice):
    """The square is safe by the rules of the first move."""


class TooManyFlags(Advice):
    clue: Clue


class Guess(Advice):
    """Nothing is provably safe, and this square is the safest."""

    chance: "Fraction"


class Fault(Enum):
    PROVABLE_MINE = auto()
    NEEDLESS_RISK = auto()
    FORCED_GUESS = auto()


class Verdict(Data):
    """On opening a square that was not provably safe."""

    fault: Fault
    chance: "Fraction"
    best: Square
    best_chance: "Fraction"
