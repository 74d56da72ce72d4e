"""The maker of easy, medium and hard: it moves one mine at a time until a board will do."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp
from typing import NamedTuple

from minespeak.boards.deal import Chance, chance_from, deal
from minespeak.boards.deductions import Bitboard
from minespeak.boards.puzzles import LEVELS, SIZES, Level, Puzzle
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import custom
from minespeak.solver.chains import Chain, chains
from minespeak.solver.constraints import Budget, Constraint
from tools.puzzles.grading import Stall, each, stalls


class Goal(NamedTuple):
    mines: int
    clues: int  # that the hardest steps need
    hardest_steps: int  # at least
    steps: range  # of two clues or more
    seconds: float  # at most, to hear every clue at any stall


COUNT = 1000  # of each level
GOALS = {
    Level.EASY: Goal(13, 2, 3, range(3, 4), 8),
    Level.MEDIUM: Goal(17, 3, 2, range(2, 5), 11.5),
    Level.HARD: Goal(18, 4, 1, range(3, 5), 12),
}
_PATIENCE = 1500  # moves before starting afresh
_TOLERANCE = 0.2  # a board that is this much further off is kept about one time in three
_NEAR_A_STALL = 0.7  # how often a mine is taken from, or put, where it changes a stall
_SECONDS_PER_FAULT = 5
# How many squares each of four clues touches, when they stand round one revealed square in a wall.
# Left alone, the search would build most of the hard puzzles on this one trick.
_COMMONEST = ([2, 2, 5, 6], [2, 3, 5, 6])
_COMMONEST_EVERY = 5  # puzzles


def find(puzzle: Puzzle) -> Layout:
    """The same every time."""
    chance = chance_from(puzzle.number * len(SIZES) + LEVELS.index(puzzle.level))
    while not (layout := _climb(puzzle, chance)):
        pass
    return layout


def bank_line(layout: Layout) -> str:
    assert layout.start
    squares = enumerate(neighbours(layout.size))
    bits = sum(1 << bit for bit, square in squares if square in layout.mines)
    return f"{layout.start.row} {layout.start.column} {bits:x}"


def _climb(puzzle: Puzzle, chance: Chance) -> Layout | None:
    size, goal = SIZES[puzzle.level], GOALS[puzzle.level]
    start = Square(2 + int(chance() * (size.rows - 2)), 2 + int(chance() * (size.columns - 2)))
    bits = Bitboard(size)
    opening = bits.spread(bits.of([start]))
    layout = bits.of(deal(custom(size, goal.mines), start, chance).mines)
    squares = {bits.of([square]): square for square in neighbours(size)}
    best, focus = float("inf"), 0

    def one_of(choices: int) -> int:
        near = choices & focus if chance() < _NEAR_A_STALL else 0
        return bits.pick(near or choices, chance)

    for _ in range(_PATIENCE):
        moved = layout ^ one_of(layout) | one_of(bits.board & ~layout & ~opening)
        played = list(stalls(bits, moved, opening))
        distance = _distance(played, moved, goal)
        if not distance and all(_can_be_told(stall, squares) for stall in played):
            if puzzle.number % _COMMONEST_EVERY and _is_commonest(played, squares):
                return None
            return Layout(size, frozenset(squares[mine] for mine in each(moved)), start)
        if distance and (distance <= best or chance() < exp((best - distance) / _TOLERANCE)):
            layout, best = moved, distance
            focus = bits.spread(played[-1].edge) if played else 0
    return None


def _distance(played: Sequence[Stall], layout: int, goal: Goal) -> float:
    """0 for a board that will do."""
    steps = [stall.clues for stall in played if 0 < stall.clues <= goal.clues]
    # The player should be rewarded for each deduction with a square that opens.
    barren = sum(a.unknown & ~layout == b.unknown & ~layout for a, b in pairwise(played))
    longest = max((stall.seconds for stall in played), default=0)
    return (
        2 * max(0, goal.hardest_steps - steps.count(goal.clues))
        + (len(played) - len(steps))
        + max(0, goal.steps[0] - len(steps), len(steps) - goal.steps[-1]) / 2
        + barren / 2
        + max(0, longest - goal.seconds) / _SECONDS_PER_FAULT
    )


def _can_be_told(stall: Stall, squares: dict[int, Square]) -> bool:
    """Whether a hint has a chain for each square that it settles."""
    told = {square for chain in _chains(stall, squares) for square in chain.squares}
    return told == {squares[bit] for bit in each(stall.settled)}


def _is_commonest(played: Sequence[Stall], squares: dict[int, Square]) -> bool:
    shortest = (_chains(stall, squares)[0] for stall in played)
    return any(sorted(len(rule.squares) for rule in c.rules) in _COMMONEST for c in shortest)


def _chains(stall: Stall, squares: dict[int, Square]) -> list[Chain]:
    rules = [
        Constraint(Square(0, 0), frozenset(squares[bit] for bit in each(among)), mines)
        for among, mines in stall.rules.items()
    ]
    return chains(rules, stall.clues, Budget())
