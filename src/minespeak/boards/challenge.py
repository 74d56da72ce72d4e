"""Challenge codes. A code must mean the same in every release, so only add to the kinds.

A code is one number in base 29. Its fields are digits of mixed bases, lowest first, and the last
takes all that is left. Its final four characters are a check.
"""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from enum import IntEnum
from functools import lru_cache
from itertools import islice
from math import comb
from typing import NamedTuple

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg
from minespeak.boards.deal import chance_from, deal
from minespeak.boards.no_guess import deal_no_guess
from minespeak.boards.puzzles import LEVELS, SIZES, Puzzle
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import CLASSIC, EXPERT, INTERMEDIATE, PRACTICE, SAFE_OPENING, custom
from minespeak.rules.records import Outcome

_DIGITS = "0123456789ACDEFGHJKMNPQRTVWXY"
# What the alphabet leaves out is read as the digit that it looks like. So are Cyrillic letters.
_LOOK_ALIKES = str.maketrans("OILZSBUАВСЕНКМОРТХУЗ", "011258VA8CEHKM0PTXY3")
_GROUP = 4  # a code is whole groups, so a dropped or doubled character always shows
_CHECK_PRIME = 707_279  # the largest below 29 ** 4; any one wrong character changes the remainder
LONGEST_TEXT = 10_000
_MOST_TRIED = 20
_USUAL = (PRACTICE, CLASSIC, INTERMEDIATE, EXPERT)
_SIDES = 99
# In place of one of the first three levels, this says that the mistakes and any level follow.
_LATER_LEVEL, _MISTAKES_BASE, _LEVELS_BASE = 7, 128, 32
_TIME_BASES = (2**10, 2**17)

MISTYPED = msg("That challenge code has a mistake. Check each character")


class Dealt(NamedTuple):
    """A board that its seed deals."""

    size: Size
    mines: int
    start: Square
    seed: int
    no_guess: bool

    def layout(self) -> Layout | None:
        dealer = deal_no_guess if self.no_guess else deal
        return dealer(custom(self.size, self.mines), self.start, chance_from(self.seed))


class Challenge(NamedTuple):
    board: Dealt | Layout | date | Puzzle  # a layout has a start; a date is a daily board's
    outcome: Outcome
    ties: int = 0  # an answer with the same outcome adds one, so that its code is another


class _Kind(IntEnum):
    SEED = 0  # to 3: add 1 for no guessing, and 2 for a negative seed
    LAYOUT = 4
    DAILY = 5
    PUZZLE = 6
    PREFIX = 7  # then 0 for a tie, and another kind; or 1, which is kept for later releases


@lru_cache(maxsize=4)  # every input saves the code of the challenge in play
def write(challenge: Challenge) -> str:
    *fields, (number, _) = _fields(challenge)
    for value, base in reversed(fields):
        number = number * base + value
    body = _in_digits(number)
    groups = re.findall("." * _GROUP, body + _check(number, len(body)))
    return "-".join(["MS", *groups])


def find(text: str) -> Challenge | None:
    """The first whole code in `text`. Raises MinespeakError if that is from a later release."""
    plain = unicodedata.normalize("NFKC", text[:LONGEST_TEXT]).upper().translate(_LOOK_ALIKES)
    for start in islice(re.finditer(r"(?<![0-9A-Z])M[\W_]*5", plain), _MOST_TRIED):
        # Spaces may stand anywhere, so the code may end after any word.
        ends, digits, number = [], "", 0
        for word in re.findall(r"[0-9A-Z]+", plain[start.end() :]):
            digits += word
            for character in word:
                number = number * len(_DIGITS) + _DIGITS.index(character)
            body, length = number // len(_DIGITS) ** _GROUP, len(digits) - _GROUP
            if length > 0 and length % _GROUP == 0 and digits.endswith(_check(body, length)):
                ends.append(body)
        if ends:
            return _Reader(ends[-1]).challenge()
    return None


def resembles_code(text: str) -> bool:
    """So it is called mistyped, and not an unknown mode or a missing file."""
    pattern = r"(?i)\bM[S5](?:-\w{1,4}\b){2}|\bMS-\w|^(?:\S+ +)?M[S5](?:[ -]*[0-9A-Z]){6,}\W*$"
    return bool(re.search(pattern, text[:LONGEST_TEXT]))


def _in_digits(number: int) -> str:
    digits = ""
    while number or not digits or len(digits) % _GROUP:
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return digits


def _check(number: int, length: int) -> str:
    return _in_digits((7919 * number + length) % _CHECK_PRIME)


def _fields(challenge: Challenge) -> Iterator[tuple[int, int]]:
    """Each value with its base, which the last has no need of."""
    board, (percent, seconds, assisted, mistakes), ties = challenge
    yield assisted, 2
    if percent < 100:
        yield from ((0, 4), (percent, 100))
    elif seconds is None:
        yield 1, 4
    else:
        long = seconds >= _TIME_BASES[0]
        yield from ((2 + long, 4), (min(seconds, _TIME_BASES[1] - 1), _TIME_BASES[long]))
    yield from ((_Kind.PREFIX, 8), (0, 2)) * ties
    match board:
        case date():
            yield from ((_Kind.DAILY, 8), (board.toordinal(), 0))
        case Puzzle(level, number) if level in SIZES and not mistakes:
            yield from ((_Kind.PUZZLE, 8), (LEVELS.index(level), 8), (number, 0))
        case Puzzle(level, number):
            yield from ((_Kind.PUZZLE, 8), (_LATER_LEVEL, 8))
            yield min(mistakes or 0, _MISTAKES_BASE - 1), _MISTAKES_BASE
            yield from ((LEVELS.index(level), _LEVELS_BASE), (number, 0))
        case Dealt(size, mines, start, seed, no_guess):
            yield _Kind.SEED + no_guess + 2 * (seed < 0), 8
            yield from (*_shape(size, mines, start), (abs(seed), 0))
        case Layout(size=size, mines=squares, start=Square() as start):
            yield _Kind.LAYOUT, 8
            yield from (*_shape(size, len(squares), start), (_rank(size, squares), 0))


def _shape(size: Size, mines: int, start: Square) -> Iterator[tuple[int, int]]:
    usual = [(mode.size, mode.mines) for mode in _USUAL]
    if (size, mines) in usual:
        yield usual.index((size, mines)), 5
    else:
        yield from ((4, 5), (size.columns - 1, _SIDES), (size.rows - 1, _SIDES), (mines, size.area))
    yield (start.row - 1) * size.columns + start.column - 1, size.area


def _rank(size: Size, mines: frozenset[Square]) -> int:
    """The layout's place among all that have as many mines."""
    rank, left, ways = 0, len(mines), comb(size.area, len(mines))
    for index, square in enumerate(neighbours(size)):
        with_mine = ways * left // (size.area - index)
        if square in mines:
            ways, left = with_mine, left - 1
        else:
            rank, ways = rank + with_mine, ways - with_mine
    return rank


def _unrank(size: Size, left: int, rank: int) -> frozenset[Square]:
    mines, ways = [], comb(size.area, left)
    _require(rank < ways)
    for index, square in enumerate(neighbours(size)):
        with_mine = ways * left // (size.area - index)
        if rank < with_mine:
            mines.append(square)
            ways, left = with_mine, left - 1
        else:
            rank, ways = rank - with_mine, ways - with_mine
    return frozenset(mines)


class _Reader:
    def __init__(self, number: int) -> None:
        self._rest = number
        self._mistakes: int | None = None

    def challenge(self) -> Challenge:
        assisted, form = bool(self._take(2)), self._take(4)
        percent = 100 if form else self._take(100)
        seconds = self._take(_TIME_BASES[form - 2]) if form > 1 else None
        ties = 0
        while (kind := self._take(8)) == _Kind.PREFIX and not self._take(2):
            ties += 1
        board = self._board(kind)
        return Challenge(board, Outcome(percent, seconds, assisted, self._mistakes), ties)

    def _board(self, kind: int) -> Dealt | Layout | date | Puzzle:
        if kind == _Kind.DAILY:
            _require(1 <= self._rest <= date.max.toordinal())
            return date.fromordinal(self._rest)
        if kind == _Kind.PUZZLE and (puzzle := self._puzzle()):
            return puzzle
        if kind >= _Kind.PUZZLE:
            raise MinespeakError(msg("That challenge needs a newer version of Minespeak"))
        if (usual := self._take(5)) < len(_USUAL):
            size, mines = _USUAL[usual].size, _USUAL[usual].mines
        else:
            size = Size(self._take(_SIDES) + 1, self._take(_SIDES) + 1)
            mines = self._take(size.area)
        start = Square(*(n + 1 for n in divmod(self._take(size.area), size.columns)))
        if kind == _Kind.LAYOUT:
            layout = Layout(size, _unrank(size, mines, self._rest), start)
            _require(mines > 0 and start not in layout.mines)
            return layout
        _require(0 < mines <= size.area - SAFE_OPENING)
        return Dealt(size, mines, start, -self._rest if kind & 2 else self._rest, bool(kind & 1))

    def _puzzle(self) -> Puzzle | None:
        """None for a level or a number that only a later release has."""
        index, known = self._take(8), len(SIZES)
        self._mistakes = 0
        if index == _LATER_LEVEL:
            self._mistakes = self._take(_MISTAKES_BASE)
            index, known = self._take(_LEVELS_BASE), len(LEVELS)
        if index < known and 1 <= self._rest <= LEVELS[index].puzzles:
            return Puzzle(LEVELS[index], self._rest)
        return None

    def _take(self, base: int) -> int:
        self._rest, value = divmod(self._rest, base)
        return value


def _require(condition: bool) -> None:
    if not condition:
        raise MinespeakError(MISTYPED)
