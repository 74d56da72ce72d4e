"""What the clues say, and the limit on how long the solver may think about it."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from minespeak.rules.clues import Source
from minespeak.rules.grid import Square

# Steps of about a microsecond. Counted, not timed, so a position always gets the same answer.
WORK_LIMIT = 800_000


class TooHard(Exception):
    """The work limit was reached."""


class Impossible(Exception):
    """No layout fits. `clue` is where that shows, or None if it is the mine total."""

    def __init__(self, clue: Source | None) -> None:
        super().__init__(clue)
        self.clue = clue


class Budget:
    def __init__(self, steps: int = WORK_LIMIT) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooHard


class Constraint(NamedTuple):
    """A clue as the solver works on it: exactly `mines` of `squares` are mines."""

    clue: Source
    squares: frozenset[Square]
    mines: int

    def distance(self, square: Square) -> int:
        """To its number, or to the nearest square that a total counts."""
        places = [self.clue] if isinstance(self.clue, Square) else self.squares
        return min(map(square.distance, places))

    def without(self, mines: Set[Square]) -> "Constraint":
        rest = self.squares.difference(mines)
        return Constraint(self.clue, rest, self.mines - len(self.squares) + len(rest))

    def without_safe(self, safe: Set[Square]) -> "Constraint":
        return Constraint(self.clue, self.squares.difference(safe), self.mines)


def by_square(rules: Sequence[Constraint]) -> dict[Square, list[int]]:
    """For each square, the positions in `rules` of the constraints on it."""
    touching: dict[Square, list[int]] = {}
    for index, rule in enumerate(rules):
        for square in rule.squares:
            touching.setdefault(square, []).append(index)
    return touching
