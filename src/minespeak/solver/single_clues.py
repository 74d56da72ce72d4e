"""What the clues of a board say, and what follows from them one at a time.

The board is packed into integers with a byte for each square, so a few shifts and additions count
the neighbours of all the squares together. A set of squares has a 1 in the byte of each.
This encoding is kept because benchmarks/solver.py finds the odds five times slower on plain sets.
"""

from collections.abc import Iterable, Set
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from minespeak.rules.board import Board
from minespeak.rules.clues import MINES_LEFT, squares_of
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.solver.constraints import Budget, Constraint, Impossible

_SHOWN, _HIDDEN = 1 << 4, 1 << 5  # in an open square's byte, above its number
_SQUARES_PER_STEP = 50


class Settled(NamedTuple):
    safe: list[Square]
    mines: list[Square]
    rules: list[Constraint]  # on the other squares that clues count
    untouched: list[Square]


class _Packing:
    """Where each square's byte is. Spare bytes lie all round, so that no count wraps."""

    def __init__(self, size: Size) -> None:
        self.stride = size.columns + 1
        self.length = (size.rows + 2) * self.stride + 1
        self.index = {s: s.row * self.stride + s.column for s in neighbours(size)}
        self._squares = [Square(0, 0)] * self.length
        for square, index in self.index.items():
            self._squares[index] = square
        self.ones = int.from_bytes(b"\1" * self.length, "little")
        self.fifteens, self.sixteens = 15 * self.ones, 16 * self.ones
        self.board = self.pack(self.index)

    def pack(self, squares: Iterable[Square]) -> int:
        cells = bytearray(self.length)
        for square in squares:
            cells[self.index[square]] = 1
        return int.from_bytes(cells, "little")

    def unpack(self, squares: int) -> list[Square]:
        return list(compress(self._squares, squares.to_bytes(self.length, "little")))

    def around(self, squares: int) -> int:
        """For each square, how many of it and its neighbours are in `squares`."""
        wide = squares + (squares << 8) + (squares >> 8)
        return wide + (wide << 8 * self.stride) + (wide >> 8 * self.stride)

    def beside(self, squares: int) -> int:
        """`squares` and their neighbours."""
        wide = squares | squares << 8 | squares >> 8
        return wide | wide << 8 * self.stride | wide >> 8 * self.stride

    def exceeds(self, counts: int, others: int) -> int:
        """The squares whose count is higher in `counts`."""
        return (counts + self.fifteens - others) >> 4 & self.ones

    def reaches(self, counts: int, others: int) -> int:
        """The squares whose count is at least as high in `counts`."""
        return (counts + self.sixteens - others) >> 4 & self.ones


_packing_for = lru_cache(maxsize=4)(_Packing)


class _PackedBoard:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.grid = grid = _packing_for(board.size)
        cells, index = bytearray(grid.length), grid.index
        for square, number in board.numbers.items():
            cells[index[square]] = _HIDDEN if number is None else _SHOWN + number
        packed = int.from_bytes(cells, "little")
        self.numbers, self.shown = packed & grid.fifteens, packed >> 4 & grid.ones
        self.unopened = grid.board & ~(self.shown | packed >> 5)
        self.totals = {t: grid.pack(squares_of(t, board.size)) for t in sorted(board.totals)}

    def forced(self, unknown: int, mines: int) -> tuple[int, int]:
        """Of `unknown`, the mines and the safe squares that one clue shows. Raises Impossible."""
        grid, numbers, shown = self.grid, self.numbers, self.shown
        least, most = grid.around(mines), grid.around(mines | unknown)
        if broken := shown & (grid.exceeds(least, numbers) | grid.exceeds(numbers, most)):
            raise Impossible(grid.unpack(broken)[0])
        mined = grid.beside(shown & grid.reaches(numbers, most))
        safe = grid.beside(shown & grid.reaches(least, numbers))
        for total, line in self.totals.items():
            needs = self.board.totals[total] - (line & mines).bit_count()
            room = (line & unknown).bit_count()
            if not 0 <= needs <= room:
                raise Impossible(total)
            mined |= line if needs == room else 0
            safe |= line if needs == 0 else 0
        return unknown & mined, unknown & safe

    def constraints(self, unknown: int, mines: int) -> list[Constraint]:
        """Numbers in reading order, and then totals. One with no `unknown` square is left out."""
        grid, index, around = self.grid, self.grid.index, neighbours(self.board.size)
        among = frozenset(grid.unpack(unknown & grid.beside(self.shown))).intersection
        numbers = self.numbers.to_bytes(grid.length, "little")
        found = grid.around(mines).to_bytes(grid.length, "little")
        rules = [
            Constraint(clue, among(around[clue]), numbers[index[clue]] - found[index[clue]])
            for clue in grid.unpack(self.shown & grid.beside(unknown))
        ]
        for total, line in self.totals.items():
            if squares := frozenset(grid.unpack(line & unknown)):
                left = self.board.totals[total] - (line & mines).bit_count()
                rules.append(Constraint(total, squares, left))
        return rules


def constraints(board: Board, mines: Set[Square] = frozenset()) -> list[Constraint]:
    """What the numbers and totals say of the unopened squares other than `mines`.

    No flag is trusted unless it is among `mines`, or was given.
    """
    packed = _PackedBoard(board)
    known = packed.grid.pack(board.given_flags | mines)
    return packed.constraints(packed.unopened & ~known, known)


def mines_left(board: Board, mines: Set[Square]) -> Constraint:
    """What the count of mines says of the unopened squares other than `mines`."""
    unopened = frozenset(neighbours(board.size).keys() - board.numbers.keys())
    return Constraint(MINES_LEFT, unopened, board.mine_count).without(mines)


def settle(board: Board, budget: Budget) -> Settled:
    """Raises Impossible or TooHard."""
    packed = _PackedBoard(board)
    grid, mines = packed.grid, packed.grid.pack(board.given_flags)
    unknown = packed.unopened & ~mines
    while True:
        budget.spend((1 + len(packed.totals)) * (1 + grid.length // _SQUARES_PER_STEP))
        mined, safe = packed.forced(unknown, mines)
        if not (mined or safe):
            break
        mines |= mined
        unknown ^= mined | safe
    untouched = unknown & ~grid.beside(packed.shown)
    for line in packed.totals.values():
        untouched &= ~line
    safe, rules = packed.unopened ^ unknown ^ mines, packed.constraints(unknown, mines)
    return Settled(grid.unpack(safe), grid.unpack(mines), rules, grid.unpack(untouched))


def plain_mines(board: Board) -> dict[Square, list[Square]]:
    """Each mine that a number proves by having just that many unopened neighbours, with those."""
    packed, around = _PackedBoard(board), neighbours(board.size)
    grid, unopened = packed.grid, packed.unopened
    full = packed.shown & grid.reaches(packed.numbers, grid.around(unopened))
    mines = grid.unpack(unopened & grid.beside(full))
    among = frozenset(grid.unpack(full & grid.beside(unopened))).intersection
    return {mine: sorted(among(around[mine])) for mine in mines}
