"""The board of a date. A date must deal the same board in every release, so change nothing here.

A board is graded by its stalls: the times when no single clue settles a square, even for a player
who has drawn every conclusion so far, and a pair of clues does.
"""

from datetime import date
from typing import NamedTuple

from minespeak.boards.deal import chance_from, deal
from minespeak.boards.deductions import Bitboard
from minespeak.rules.grid import Size, Square
from minespeak.rules.layout import Layout
from minespeak.rules.modes import DAILY, Mode


class Difficulty(NamedTuple):
    size: Size
    mines: int
    stalls: int


WEEK = (  # from Monday
    Difficulty(Size(8, 8), 10, 1),
    Difficulty(Size(9, 9), 13, 2),
    Difficulty(Size(9, 9), 15, 3),
    Difficulty(Size(10, 10), 19, 4),
    Difficulty(Size(10, 10), 21, 5),
    Difficulty(Size(11, 11), 26, 6),
    Difficulty(Size(12, 12), 32, 7),
)
_SETBACKS = 0.05  # how often a worse board is kept, so that the search cannot be trapped


def deal_daily(day: date) -> Layout:
    """Its `start` is the opening."""
    size, mines, stalls = WEEK[day.weekday()]
    chance = chance_from(day.toordinal())
    start = Square(2 + int(chance() * (size.rows - 2)), 2 + int(chance() * (size.columns - 2)))
    bits = Bitboard(size)
    opening = bits.spread(bits.of([start]))
    layout = bits.of(deal(Mode(DAILY, size, mines), start, chance).mines)
    best = _grade(bits, layout, opening, stalls)
    while best.distance:
        # Moving one mine at a time finds a hard board many times sooner than dealing afresh.
        source = bits.pick(best.stuck & layout or layout, chance)
        moved = layout ^ source | bits.pick(bits.board & ~layout & ~opening, chance)
        grade = _grade(bits, moved, opening, stalls)
        if grade.distance <= best.distance or chance() < _SETBACKS:
            layout, best = moved, grade
    return Layout(size, frozenset(bits.squares_in(layout)), start)


class _Grade(NamedTuple):
    distance: int  # 0 for a board that will do
    stuck: int  # the unknown squares beside a clue, where play could not go on


def _grade(bits: Bitboard, layout: int, opening: int, wanted: int) -> _Grade:
    """Play the board, to see how far it is from needing `wanted` stalls and no guess."""
    unknown, stalls = bits.board & ~opening, 0
    while safe := unknown & ~layout:
        clues, mines = bits.board & ~unknown & ~layout, unknown & layout
        if not (found := bits.by_one_clue(clues, mines, safe)):
            if not (found := bits.by_two_clues(clues, mines, safe)):
                return _Grade(abs(wanted - stalls) + 1, bits.spread(clues) & unknown)
            stalls += 1
        unknown &= ~found
    return _Grade(abs(wanted - stalls), 0)
