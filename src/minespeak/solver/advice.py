"""What the solver can tell a player, as plain data."""

from enum import Enum, auto
from fractions import Fraction

from minespeak.base.data import Data
from minespeak.rules.board import Spot
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square
from minespeak.solver.chains import Chain, Link
from minespeak.solver.constraints import Constraint


class Advice(Data):
    square: Square

    @property
    def rules(self) -> list[Constraint]:
        """The clues that are told in letters, in the order that they are told."""
        return []

    @property
    def lettered(self) -> list[Square]:
        """The covered squares of those clues, in the same order."""
        return [square for rule in self.rules for square in sorted(rule.squares)]


class PlainMine(Data):
    """A mine without a flag, beside a clue with only as many covered neighbours as its number."""

    square: Square
    clue: Spot


class Proof(Advice):
    """Why `square` is safe."""


class OneClue(Proof):
    """The clue's mines are all proven, so its other neighbours are safe."""

    clue: Spot
    mines: tuple[Square, ...]
    # Clues with only as many covered neighbours as their number. A proven flag needs none.
    grounds: tuple[Spot, ...]


class InLetters(Proof):
    """It is told in letters. The mines of its rules leave out only the flags that are proven."""

    @property
    def first_rules(self) -> list[Constraint]:
        """Those to think about first."""
        return self.rules


class Reasoning(InLetters):
    """The last chain settles `square`, and the others settle what that one counts on."""

    chains: tuple[Chain, ...]

    @property
    def rules(self) -> list[Constraint]:
        return list(dict.fromkeys(rule for chain in self.chains for rule in chain.rules))

    @property
    def first_rules(self) -> list[Constraint]:
        return next((chain for chain in self.chains if chain.links), self.chains[-1]).rules


class Refutation(InLetters):
    """Were `square` otherwise, the `chains` would follow, and then a rule could not be met."""

    mined: bool  # as it truly is
    chains: tuple[Chain, ...]
    unmet: Constraint
    clash: tuple[Link, ...] = ()  # what other rules leave for its squares

    @property
    def rules(self) -> list[Constraint]:
        last = [*(link.rule for link in self.clash), self.unmet]
        return list(dict.fromkeys([*(r for c in self.chains for r in c.rules), *last]))


class SeveralClues(InLetters):
    """No row of steps was found, so every way to meet the clues has to be tried."""

    clues: tuple[Constraint, ...]  # nearest first

    @property
    def rules(self) -> list[Constraint]:
        return list(self.clues)


class MineTotal(Proof):
    unproven: int  # mines whose place the clues alone do not prove
    untouched: bool  # the clues need all of those, and none of them touches the square


def clues_to_look_at(advice: Advice) -> list[Square]:
    """Those that sit on a square."""
    if isinstance(advice, InLetters):
        return [rule.clue for rule in advice.first_rules if isinstance(rule.clue, Square)]
    return [advice.clue.square] if isinstance(advice, OneClue) else []


class Opening(Advice):
    """The square is safe by the rules of the first move."""


class TooManyFlags(Advice):
    clue: Clue


class Guess(Advice):
    """Nothing is provably safe, and this square is the safest."""

    chance: Fraction


class Cause(Enum):
    PROVABLE_MINE = auto()
    NEEDLESS_RISK = auto()
    FORCED_GUESS = auto()


class Verdict(Data):
    """On opening a square that was not provably safe."""

    fault: Cause
    chance: Fraction
    best: Square
    best_chance: Fraction
