"""What a player who holds only so many clues at once can work out on a small board.

Sets of squares are the bits of an integer, lowest first in reading order.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

SIDE = 5
BOARD = (1 << SIDE * SIDE) - 1
MOST_UNKNOWN = 14  # a table of every way to fill them has 2 to this power bits
EVERY = 99  # as a number of clues

_PLACES = {1 << bit: divmod(bit, SIDE) for bit in range(SIDE * SIDE)}
AROUND = {
    square: sum(s for s, (r, c) in _PLACES.items() if max(abs(r - row), abs(c - column)) == 1)
    for square, (row, column) in _PLACES.items()
}
# The rows, and then the columns. A set of totals is a bit for each of these.
LINES = {
    1 << axis * SIDE + index: sum(s for s, place in _PLACES.items() if place[axis] == index)
    for axis in (0, 1)
    for index in range(SIDE)
}

Rule = tuple[int, int]  # unknown squares, and the mines among them


class Draft(NamedTuple):
    mines: int
    opened: int  # at the start
    hidden: int  # safe squares that show no number
    totals: int


class Reach(NamedTuple):
    """A kind of step: how much a player holds in mind at once."""

    clues: int
    with_count: int | None = None  # clues held together with the count of mines, if it is used
    totals: bool = True
    nested: bool = False  # of two clues, one must lie inside the other


class Stall(NamedTuple):
    """A position where no single clue settles a square."""

    unknown: int
    mines_left: int
    numbers: frozenset[Rule]
    rules: frozenset[Rule]  # the numbers and the totals

    @property
    def count(self) -> Rule:
        return self.unknown, self.mines_left


@lru_cache(maxsize=50_000)
def each(squares: int) -> tuple[int, ...]:
    return (squares & -squares, *each(squares & squares - 1)) if squares else ()


def turned(draft: Draft) -> Draft:
    """By a quarter."""

    def turn(squares: int) -> int:
        places = map(_PLACES.__getitem__, each(squares))
        return sum(1 << column * SIDE + SIDE - 1 - row for row, column in places)

    lines = {turn(LINES[line]) for line in each(draft.totals)}
    return Draft(*map(turn, draft[:3]), sum(line for line in LINES if LINES[line] in lines))


@lru_cache(maxsize=256)
def swept(draft: Draft, unknown: int) -> Stall:
    mines, before = draft.mines, None
    numbered, lines = each(BOARD & ~mines & ~draft.hidden), [LINES[n] for n in each(draft.totals)]
    while unknown != before:
        before, shown = unknown, [AROUND[square] for square in numbered if not square & unknown]
        for area in shown + lines:
            if (squares := area & unknown) & mines in (0, squares):
                unknown ^= squares
    numbers = frozenset([(s, (s & mines).bit_count()) for area in shown if (s := area & unknown)])
    totals = [(s, (s & mines).bit_count()) for area in lines if (s := area & unknown)]
    return Stall(unknown, (unknown & mines).bit_count(), numbers, numbers.union(totals))


def play(draft: Draft, kinds: Sequence[Reach]) -> tuple[list[tuple[Stall, Reach]], int]:
    """The steps of a player who draws every conclusion of the first kind that has any.

    Also the safe squares that stay covered.
    """
    steps, stall = [], swept(draft, BOARD & ~draft.opened)
    while stall.unknown & ~draft.mines:
        kind = next((kind for kind in kinds if settled(stall, kind)), None)
        if kind is None:
            break
        steps.append((stall, kind))
        stall = swept(draft, stall.unknown & ~settled(stall, kind))
    return steps, stall.unknown & ~draft.mines


@lru_cache(maxsize=20_000)
def settled(stall: Stall, reach: Reach) -> int:
    rules = stall.rules if reach.totals else stall.numbers
    if reach.clues > 2:
        found = _by_tables(stall.unknown, rules, reach.clues, None)
    else:
        pairs = combinations(rules, 2) if reach.clues == 2 else ()
        found = reduce(or_, (_by_pair(*pair, reach.nested) for pair in pairs), 0)
    if reach.with_count is None:
        return found
    if not stall.mines_left:
        return stall.unknown
    if reach.with_count > 1:
        return found | _by_tables(stall.unknown, rules, reach.with_count, stall.count)
    return reduce(or_, (_by_pair(rule, stall.count) for rule in rules if reach.with_count), found)


def proofs(stall: Stall, reach: Reach) -> list[tuple[Rule, ...]]:
    """Each set of clues that settles a square, at a stall where no smaller set does."""
    sets = list(combinations(sorted(stall.rules), reach.clues))
    if reach.with_count is not None:
        sets += [(*s, stall.count) for s in combinations(sorted(stall.rules), reach.with_count)]
    return [some for some in sets if _by_tables(stall.unknown, frozenset(some), EVERY, None)]


def _by_pair(one: Rule, other: Rule, nested: bool = False) -> int:
    only_one, only_other, more = one[0] & ~other[0], other[0] & ~one[0], one[1] - other[1]
    if nested and only_one and only_other:
        return 0
    return only_one | only_other if more in (only_one.bit_count(), -only_other.bit_count()) else 0


@lru_cache(maxsize=20_000)
def _by_tables(unknown: int, rules: frozenset[Rule], most: int, count: Rule | None) -> int:
    """What any `most` of the rules settle, with the `count` if there is one."""
    if not rules:
        return 0
    mined_in = dict(zip(each(unknown), _columns(unknown.bit_count()), strict=True))
    counted = _fillings(unknown, count or (0, 0))
    tables = {rule: _fillings(unknown, rule) & counted for rule in rules}

    def fixed(some: Sequence[Rule], squares: int) -> int:
        table = reduce(and_, map(tables.__getitem__, some))
        return sum(s for s in each(squares) if table & mined_in[s] in (0, table))

    if most >= len(rules):
        return fixed(list(rules), unknown)
    provable, found = _by_tables(unknown, rules, EVERY, count), 0
    for some in combinations(rules, most) if provable else ():
        touched = unknown if count else reduce(or_, (squares for squares, _ in some))
        if wanted := touched & provable & ~found:
            found |= fixed(some, wanted)
    return found


@cache
def _columns(count: int) -> list[int]:
    """Bit n of a table stands for the filling n. For each square, the fillings that mine it."""
    if not count:
        return []
    half = 1 << count - 1
    return [*(table | table << half for table in _columns(count - 1)), (1 << half) - 1 << half]


@lru_cache(maxsize=4000)
def _fillings(unknown: int, rule: Rule) -> int:
    """The table of those that meet the rule."""
    squares, mines = rule
    places = sum(1 << index for index, square in enumerate(each(unknown)) if square & squares)
    return _having(unknown.bit_count(), places, mines)


@cache
def _having(count: int, places: int, mines: int) -> int:
    """Of the fillings of `count` squares, those with so many mines in these places."""
    if not count or not 0 <= mines <= places.bit_count():
        return int(mines == 0)
    half = 1 << count - 1
    rest, last = places & ~half, bool(places & half)
    return _having(count - 1, rest, mines) | _having(count - 1, rest, mines - last) << half
