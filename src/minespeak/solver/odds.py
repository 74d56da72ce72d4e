"""The exact chance of a mine on every covered square."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import repeat
from math import comb, prod
from operator import add, mul

from minespeak.base.data import Data
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.solver.constraints import Budget, Impossible
from minespeak.solver.regions import split
from minespeak.solver.single_clues import settle
from minespeak.solver.solved import Solved, solved

_PRODUCTS_PER_STEP = 6


class Odds(Data):
    """Of all the layouts that fit the board, how many put a mine on each covered square."""

    layouts: int
    mined: dict[Square, int]
    safe_by_clues: frozenset[Square]  # safe whatever the mine total
    mines_by_clues: frozenset[Square]
    fewest_mines: int  # that the clues alone would allow

    def chance(self, square: Square) -> Fraction:
        return Fraction(self.mined[square], self.layouts)

    @property
    def safe(self) -> set[Square]:
        return {square for square, count in self.mined.items() if not count}

    @property
    def mines(self) -> set[Square]:
        return {square for square, count in self.mined.items() if count == self.layouts}


def odds(board: Board, budget: Budget) -> Odds:
    """Raises Impossible or TooHard. It never estimates."""
    safe, mines, rules, untouched = settle(board, budget)
    parts = [solved(region, budget) for region in split(rules)]
    left = board.mine_count - len(mines)
    fewest = sum(part.fewest for part in parts)

    # A region with one possible count of mines is independent of all the others.
    fixed = [part for part in parts if len(part.layouts) == 1]
    loose = [part for part in parts if len(part.layouts) > 1]
    ways = _ways_to_place_the_rest(len(untouched), left - fewest, _spread(loose), budget)
    budget.spend(_cost_of_weights(loose) * _cost_of_a_product(max(ways)))
    weights = list(_weights(loose, ways))
    factor = prod(part.layouts[0] for part in fixed)
    layouts = factor * (_dot(loose[0].layouts, weights[0]) if loose else ways[0])
    if not layouts:
        raise Impossible(None)

    weights = [[factor * weight for weight in some] for some in weights]
    weights += [[layouts // part.layouts[0]] for part in fixed]
    mined = dict.fromkeys(safe, 0) | dict.fromkeys(mines, layouts)
    elsewhere = left * layouts
    for part, some in zip(loose + fixed, weights, strict=True):
        budget.spend(len(part.boxes) * len(some) * _cost_of_a_product(layouts))
        for squares, tally in part.boxes:
            in_box = _dot(tally, some)
            mined |= dict.fromkeys(squares, in_box // len(squares))
            elsewhere -= in_box
        safe += part.safe
        mines += part.mines
    if untouched:
        mined |= dict.fromkeys(untouched, elsewhere // len(untouched))
    return Odds(layouts, mined, frozenset(safe), frozenset(mines), board.mine_count - left + fewest)


def _ways_to_place_the_rest(squares: int, mines: int, spread: int, budget: Budget) -> list[int]:
    """The ways to put `mines` on untouched squares, then one fewer, down to `spread` fewer."""
    ways, previous = [0] * (spread + 1), 0
    for rest in range(max(0, mines - spread), min(squares, mines) + 1):
        previous = previous * (squares - rest + 1) // rest if previous else comb(squares, rest)
        budget.spend(_cost_of_a_product(previous))
        ways[mines - rest] = previous
    return ways


def _weights(parts: list[Solved], ways: list[int]) -> Iterator[list[int]]:
    """For each region and each count of mines in it, the ways to fill everything else.

    `ways` is the same for `parts` taken as one. Each half is weighed with the other folded in,
    so a long number is only ever multiplied by a short one.
    """
    if len(parts) == 1:
        yield ways
    elif parts:
        first, second = _halves(parts)
        yield from _weights(first, _fold(second, ways))
        yield from _weights(second, _fold(first, ways))


def _fold(parts: list[Solved], ways: list[int]) -> list[int]:
    for part in parts:
        folded: Iterator[int] = map(mul, ways, repeat(part.layouts[0]))
        for extra, layouts in enumerate(part.layouts[1:], 1):
            folded = map(add, folded, map(mul, ways[extra:], repeat(layouts)))
        ways = list(folded)
    return ways


def _cost_of_weights(parts: list[Solved]) -> int:
    """Known beforehand, so that a hopeless position is given up at once."""
    if len(parts) < 2:
        return 0
    products = sum(len(part.layouts) for part in parts) * _spread(parts) * 3 // 4
    return products // _PRODUCTS_PER_STEP + sum(map(_cost_of_weights, _halves(parts)))


def _halves(parts: list[Solved]) -> tuple[list[Solved], list[Solved]]:
    return parts[: len(parts) // 2], parts[len(parts) // 2 :]


def _spread(parts: list[Solved]) -> int:
    """How many more mines than their fewest the regions can hold."""
    return sum(len(part.layouts) - 1 for part in parts)


def _dot(tally: list[int], weights: list[int]) -> int:
    return sum(map(mul, tally, weights))


def _cost_of_a_product(operand: int) -> int:
    return 1 + operand.bit_length() // 1500
