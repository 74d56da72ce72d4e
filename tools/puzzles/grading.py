"""Playing a board as a perfect thinker would, to see what each stall asks for.

A stall is a position where no single clue settles a square. Sets of squares are the bits of an
integer, as in boards/deductions.py.
"""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from minespeak.boards.deductions import Bitboard

MOST_CLUES = 4
# espeak-ng at 175 words a minute, saying a list of clues.
_SECONDS_PER_CLUE, _SECONDS_PER_LETTER = 0.3, 0.37
_MOST_LETTERS = 16  # a table of every way to fill them has 2 to this power bits

Rules = dict[int, int]  # for each clue's unknown squares, the mines among them


class Stall(NamedTuple):
    clues: int  # the fewest that settle a square. 0 if four do not, or the list is far too long
    settled: int  # by that many
    seconds: float  # to hear every clue on the board
    edge: int  # the unknown squares that touch a clue
    unknown: int
    rules: Rules


def stalls(bits: Bitboard, layout: int, opening: int) -> Iterator[Stall]:
    """Each step draws every conclusion of the simplest kind that is left."""
    unknown = bits.board & ~opening
    while safe := unknown & ~layout:
        clues, mines = bits.board & ~unknown & ~layout, unknown & layout
        if not (found := bits.by_one_clue(clues, mines, safe)):
            touched = (bits.spread(clue) & unknown for clue in each(clues & bits.spread(unknown)))
            rules = {squares: (squares & mines).bit_count() for squares in touched}
            seconds = sum(_SECONDS_PER_CLUE + _SECONDS_PER_LETTER * s.bit_count() for s in rules)
            edge = bits.spread(clues) & unknown
            needed, found = _simplest(rules, edge)
            yield Stall(needed, found, seconds, edge, unknown, rules)
            if not found:
                return
        unknown &= ~found


def each(squares: int) -> Iterator[int]:
    while squares:
        yield (lowest := squares & -squares)
        squares ^= lowest


def _simplest(rules: Rules, edge: int) -> tuple[int, int]:
    """The fewest clues that settle a square, and all that so many settle."""
    found = 0
    for (one, few), (other, many) in combinations(sorted(rules.items(), key=lambda r: r[1]), 2):
        if one & other and many - few in ((other & ~one).bit_count(), -(one & ~other).bit_count()):
            found |= one ^ other
    if found:
        return 2, found
    if not rules or edge.bit_count() > _MOST_LETTERS:
        return 0, 0
    mined_in = dict(zip(each(edge), _columns(edge.bit_count()), strict=True))
    tables = {squares: _fillings(squares, mines, mined_in) for squares, mines in rules.items()}
    # Clues that do not touch settle no more together than apart, so any few may be tried.
    if provable := _settled(reduce(and_, tables.values()), edge, mined_in):
        for count in range(3, MOST_CLUES + 1):
            for some in combinations(tables, count):
                if wanted := reduce(or_, some) & provable & ~found:
                    found |= _settled(reduce(and_, map(tables.__getitem__, some)), wanted, mined_in)
            if found:
                return count, found
    return 0, 0


@cache
def _columns(count: int) -> list[int]:
    """Bit n of a table stands for the filling n. For each square, the fillings that mine it."""
    return [sum(1 << n for n in range(1 << count) if n >> square & 1) for square in range(count)]


def _fillings(squares: int, mines: int, mined_in: dict[int, int]) -> int:
    """The table of those that put just `mines` on `squares`."""
    having = [(1 << (1 << len(mined_in))) - 1] + [0] * mines
    for square in each(squares):
        mined, fewer = mined_in[square], [0, *having]
        having = [same ^ (same ^ less) & mined for same, less in zip(having, fewer, strict=False)]
    return having[mines]


def _settled(table: int, squares: int, mined_in: dict[int, int]) -> int:
    return sum(square for square in each(squares) if table & mined_in[square] in (0, table))
