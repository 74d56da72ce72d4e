"""Clues that touch through their covered squares, and the order in which those get letters.

Everything here comes from shape alone, so no order is a hint.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from string import ascii_uppercase

from minespeak.base.data import Data
from minespeak.rules.board import Board
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square

LETTERS = ascii_uppercase
_OVERLAP = 3  # clues that a part repeats, so that any four in a row are heard together

_Mates = dict[Square, set[Square]]  # for each covered square, the others that share a clue with it


class Group(Data):
    clues: tuple[Clue, ...]

    @cached_property
    def covered(self) -> set[Square]:
        return _covered_by(self.clues)

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """Of the walks along the edge, the one that keeps each clue's squares closest."""
        mates = _mates(self.clues)
        walks = (_walk(mates, start) for start in sorted(mates))
        return tuple(min(walks, key=self._scatter, default=[]))

    def _scatter(self, walk: list[Square]) -> int:
        rank = {square: index for index, square in enumerate(walk)}
        spans = ([rank[square] for square in clue.covered] for clue in self.clues)
        return sum(max(span) - min(span) for span in spans) + sum(
            _steps(*pair) for pair in pairwise(walk)
        )


def groups(board: Board) -> list[Group]:
    """A group with more squares than there are letters comes in overlapping parts."""
    every = distinct(board.clues())
    mates = _mates(every)
    found: list[Group] = []
    starting_at: dict[Square, list[Clue]] = {}
    for clue in every:
        starting_at.setdefault(clue.covered[0], []).append(clue)
    placed: set[Square] = set()
    for first in sorted(mates):
        if first not in placed:
            placed.update(joined := list(_reached(mates, first, set())))
            end = min(joined, key=lambda square: (len(mates[square]), square))
            clues = [clue for square in joined for clue in starting_at.get(square, ())]
            found += _parts(in_order(clues, list(_reached(mates, end, set()))))
    return found


def distinct(clues: Iterable[Clue]) -> list[Clue]:
    """Of clues that say the same, the first is kept."""
    found: dict[object, Clue] = {}
    for clue in clues:
        found.setdefault(clue.gist, clue)
    return list(found.values())


def _parts(clues: list[Clue]) -> Iterator[Group]:
    """A clue brings along the earlier ones that it touches, so that no pair is split."""
    part: list[Clue] = []
    earlier: dict[Square, list[Clue]] = {}
    for clue in clues:
        wanted = [*(other for s in clue.covered for other in earlier.get(s, ())), clue]
        if len(_covered_by(part + wanted)) > len(LETTERS):
            yield Group(tuple(part))
            part = part[-_OVERLAP:]
        part = list({member.source: member for member in part + wanted}.values())
        while len(_covered_by(part)) > len(LETTERS):
            del part[0]
        for square in clue.covered:
            earlier.setdefault(square, []).append(clue)
    yield Group(tuple(part))


def in_order(clues: Iterable[Clue], squares: Sequence[Square]) -> list[Clue]:
    """As their letters would be in a dictionary, if `squares` had the letters from A."""
    rank = {square: index for index, square in enumerate(squares)}
    return sorted(
        clues, key=lambda c: (sorted(rank.get(s, len(rank)) for s in c.covered), c.source)
    )


def _walk(mates: _Mates, start: Square) -> list[Square]:
    """Every square. A part may be in pieces, which are taken in reading order."""
    seen: set[Square] = set()
    return [square for first in (start, *sorted(mates)) for square in _reached(mates, first, seen)]


def _reached(mates: _Mates, start: Square, seen: set[Square]) -> Iterator[Square]:
    """Always on to the nearest square, and into a dead end before passing it."""
    path = [start]
    while path:
        if (here := path[-1]) not in seen:
            seen.add(here)
            yield here
        if onward := [(_steps(here, s), len(mates[s] - seen), s) for s in mates[here] - seen]:
            path.append(min(onward)[-1])
        else:
            path.pop()


def _mates(clues: Collection[Clue]) -> _Mates:
    mates: _Mates = {}
    for clue in clues:
        for square in clue.covered:
            mates.setdefault(square, set()).update(clue.covered)
    return mates


def _covered_by(clues: Iterable[Clue]) -> set[Square]:
    return {square for clue in clues for square in clue.covered}


def _steps(one: Square, other: Square) -> int:
    return abs(one.row - other.row) + abs(one.column - other.column)
