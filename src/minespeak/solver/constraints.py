"""What the clues say, and the limit on how long the solver may think about it."""

from collections.abc import Set
from typing import NamedTuple

from minespeak.rules.board import Board
from minespeak.rules.grid import Square, neighbours

# Steps of about a microsecond. Counted, not timed, so a position always gets the same answer.
WORK_LIMIT = 800_000


class TooHard(Exception):
    """The work limit was reached."""


class Impossible(Exception):
    """No layout fits. `clue` is where that shows, or None if it is the mine total."""

    def __init__(self, clue: Square | None) -> None:
        super().__init__(clue)
        self.clue = clue


class Budget:
    def __init__(self, steps: int = WORK_LIMIT) -> None:
        self._left = steps

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise TooHard


class Constraint(NamedTuple):
    """Exactly `mines` of `squares` are mines."""

    clue: Square
    squares: frozenset[Square]
    mines: int

    def without(self, mines: Set[Square]) -> "Constraint":
        rest = self.squares.difference(mines)
        return Constraint(self.clue, rest, self.mines - len(self.squares) + len(rest))


def constraints(board: Board) -> list[Constraint]:
    around, numbers = neighbours(board.size), board.numbers
    found = []
    for clue, number in numbers.items():
        squares = [square for square in around[clue] if square not in numbers]
        if number > len(squares):
            raise Impossible(clue)
        if squares:
            found.append(Constraint(clue, frozenset(squares), number))
    return found


def by_square(rules: list[Constraint]) -> dict[Square, list[int]]:
    """For each square, the positions in `rules` of the constraints on it."""
    touching: dict[Square, list[int]] = {}
    for index, rule in enumerate(rules):
        for square in rule.squares:
            touching.setdefault(square, []).append(index)
    return touching


def settle(rules: list[Constraint]) -> tuple[set[Square], set[Square], list[Constraint]]:
    """The safe squares and mines that follow from one clue at a time, and what is left over."""
    safe: set[Square] = set()
    mines: set[Square] = set()
    rules = list(rules)
    touching = by_square(rules)
    pending = list(range(len(rules)))
    while pending:
        index = pending.pop()
        clue, squares, count = rules[index]
        if not 0 <= count <= len(squares):
            raise Impossible(clue)
        if squares and count in (0, len(squares)):
            (mines if count else safe).update(squares)
            for other in {other for square in squares for other in touching[square]}:
                rule = rules[other]
                rest = rule.squares - squares
                taken = len(rule.squares) - len(rest) if count else 0
                rules[other] = Constraint(rule.clue, rest, rule.mines - taken)
                pending.append(other)
    return safe, mines, [rule for rule in rules if rule.squares]
