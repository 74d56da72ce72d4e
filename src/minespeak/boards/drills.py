"""Small positions that each turn on one idea.

A position is a line of clues along one side of a board three squares deep. Its flags are right,
and are given as facts.
"""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple, TypeVar

from minespeak.base.data import Data
from minespeak.boards.deal import Chance
from minespeak.rules.board import Board
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout

T = TypeVar("T")
_DEPTH = 3
_MINED = 0.35  # of the squares beside a clue
_FLAGGED = 0.4  # of those mines, where there are flags
# Out of the clues' reach, so that the total tells nothing except where it is the idea.
_SPARE_MINES = 2
_CROWDED = 0.4  # of the counting positions: every square out of reach is a mine


class Idea(StrEnum):
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    COUNTING = "counting"


class Pattern(NamedTuple):
    idea: Idea
    flagged: bool = False  # the idea shows only after subtracting flags

    @property
    def name(self) -> str:
        return f"{self.idea} flagged" if self.flagged else str(self.idea)


PATTERNS = (
    *(Pattern(idea) for idea in Idea),
    *(Pattern(idea, flagged=True) for idea in Idea if idea is not Idea.COUNTING),
)


class _Recipe(NamedTuple):
    lines: tuple[str, ...]  # o is a clue, and a dot is covered
    needs: tuple[int, ...] = ()  # of the first clues
    pairs: tuple[tuple[int, int], ...] = ()  # the clues that settle something, and no others do


_RECIPES = {
    Idea.ONE_ONE: _Recipe(("ooo.", "ooo..", ".ooo."), (1, 1), ((0, 1),)),
    Idea.ONE_TWO: _Recipe((".ooo.", "..ooo.", ".ooo.."), (1, 2), ((0, 1),)),
    Idea.ONE_TWO_ONE: _Recipe((".ooo.", "ooo.", "..ooo."), (1, 2, 1), ((0, 1), (1, 2))),
    Idea.ONE_TWO_TWO_ONE: _Recipe((".oooo.", "oooo."), (1, 2, 2, 1), ((0, 1), (2, 3))),
    Idea.COUNTING: _Recipe((".oo.", ".oo..", "o..o", "o...o", ".o..o")),
}


class Position(Data):
    pattern: Pattern
    board: Board
    line: tuple[Square, ...]  # the row or column that holds the clues


def deal_drill(pattern: Pattern, chance: Chance) -> tuple[Position, Layout]:
    recipe = _RECIPES[pattern.idea]
    while True:
        marks = _any_of(recipe.lines, chance)
        size, line = _lay_out(len(marks), chance)
        opened = [square for square, mark in zip(line, marks, strict=True) if mark == "o"]
        layout, flags = _scatter(size, opened, pattern, chance)
        board = layout.first_board()._replace(flags=flags, given_flags=flags)
        clues = [board.clue(square) for square in opened]
        if any(clue.decided for clue in clues) or _settling_pairs(clues) != recipe.pairs:
            continue
        if _shows(pattern, clues, board.flags_left):
            return Position(pattern, board, tuple(sorted(line))), layout


def _lay_out(length: int, chance: Chance) -> tuple[Size, Sequence[Square]]:
    """Any side of the board, read from either end."""
    side = _any_of((1, _DEPTH), chance)
    if chance() < 0.5:
        size = Size(length, _DEPTH)
        line = size.row(side)
    else:
        size = Size(_DEPTH, length)
        line = size.column(side)
    return size, _any_of((line, line[::-1]), chance)


def _scatter(
    size: Size, opened: list[Square], pattern: Pattern, chance: Chance
) -> tuple[Layout, frozenset[Square]]:
    around = neighbours(size)
    touched = {square for clue in opened for square in around[clue]}.union(opened)
    mines = [s for s in sorted(touched.difference(opened)) if chance() < _MINED]
    flags = frozenset(mine for mine in mines if pattern.flagged and chance() < _FLAGGED)
    beyond = sorted((s for s in around if s not in touched), key=lambda _: chance())
    if pattern.idea is not Idea.COUNTING:
        mines += beyond[:_SPARE_MINES]
    elif chance() < _CROWDED:
        mines += beyond
    return Layout(size, frozenset(mines), opened=frozenset(opened)), flags


def _settling_pairs(clues: list[Clue]) -> tuple[tuple[int, int], ...]:
    def settles(more: Clue, fewer: Clue) -> bool:
        own = set(more.covered).difference(fewer.covered)
        return more.covered != fewer.covered and more.needs - fewer.needs == len(own)

    return tuple(
        (index, other_index)
        for (index, clue), (other_index, other) in combinations(enumerate(clues), 2)
        if settles(clue, other) or settles(other, clue)
    )


def _shows(pattern: Pattern, clues: list[Clue], mines_left: int) -> bool:
    if pattern.idea is Idea.COUNTING:
        apart = set(clues[0].covered).isdisjoint(clues[1].covered)
        return apart or any(clue.needs == mines_left for clue in clues)
    needs = _RECIPES[pattern.idea].needs
    key = clues[: len(needs)]
    shown = tuple(clue.needs for clue in key) == needs
    return shown and any(clue.flags for clue in key) == pattern.flagged


def _any_of(choices: Sequence[T], chance: Chance) -> T:
    return choices[int(chance() * len(choices))]
