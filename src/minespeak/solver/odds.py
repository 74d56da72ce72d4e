"""The exact chance of a mine on every covered square."""

from fractions import Fraction
from math import comb

from minespeak.base.data import Data
from minespeak.rules.board import Board
from minespeak.rules.grid import Square, neighbours
from minespeak.solver.constraints import Budget, Impossible, constraints, settle
from minespeak.solver.regions import regions

Tally = dict[int, int]  # layouts, by count of mines


class Odds(Data):
    """Of all the layouts that fit the board, how many put a mine on each covered square."""

    layouts: int
    mined: dict[Square, int]
    safe_by_clues: frozenset[Square]  # safe whatever the mine total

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
    safe, mines, rules = settle(constraints(board))
    parts = regions(rules, budget)
    touched = safe.union(mines, *(rule.squares for rule in rules))
    untouched = [s for s in neighbours(board.size) if s not in board.numbers and s not in touched]
    left = board.mine_count - len(mines)

    # Working inwards from both ends gives each region the weight of everything but itself.
    earlier: list[Tally] = [{0: 1}]
    for part in parts:
        earlier.append(_combine(earlier[-1], part.layouts, budget))
    later = _ways_to_place_the_rest(len(untouched), left, earlier[-1], budget)
    layouts = _dot(earlier[-1], later)
    if not layouts:
        raise Impossible(None)
    mined = dict.fromkeys(safe, 0) | dict.fromkeys(mines, layouts)
    if untouched:
        placed = sum(ways * later[count] * (left - count) for count, ways in earlier[-1].items())
        mined |= dict.fromkeys(untouched, placed // len(untouched))
    cost = _multiplication_cost(layouts)
    for part, before in zip(parts[::-1], earlier[-2::-1], strict=True):
        budget.spend((2 * len(before) + len(part.boxes)) * len(part.layouts) * cost)
        weights = {count: _dot(before, later, count) for count in part.layouts}
        for box, tally in zip(part.boxes, part.mines_by_box(), strict=True):
            mined |= dict.fromkeys(box.squares, _dot(tally, weights) // len(box.squares))
            if not tally:
                safe.update(box.squares)
        later = {count: _dot(part.layouts, later, count) for count in before}
    return Odds(layouts, mined, frozenset(safe))


def _combine(first: Tally, second: Tally, budget: Budget) -> Tally:
    budget.spend(len(first) * len(second) * _multiplication_cost(max(first.values())))
    both: Tally = {}
    for count, ways in first.items():
        for more, more_ways in second.items():
            both[count + more] = both.get(count + more, 0) + ways * more_ways
    return both


def _ways_to_place_the_rest(squares: int, mines: int, beside_clues: Tally, budget: Budget) -> Tally:
    """For each count of mines beside clues, the ways to put the others on untouched squares."""
    ways, previous = dict.fromkeys(beside_clues, 0), 0
    for rest in range(max(0, mines - max(ways)), min(squares, mines - min(ways)) + 1):
        previous = previous * (squares - rest + 1) // rest if previous else comb(squares, rest)
        budget.spend(_multiplication_cost(previous))
        ways[mines - rest] = previous
    return ways


def _dot(tally: Tally, weights: Tally, offset: int = 0) -> int:
    return sum(ways * weights[count + offset] for count, ways in tally.items())


def _multiplication_cost(operand: int) -> int:
    return 1 + operand.bit_length() // 1500
