"""What follows from one clue at a time, asked of every clue at once.

The board is held in integers with a byte for each square, so a few shifts and additions count
the neighbours of all the squares together. A set of squares has a 1 in the byte of each.
"""

from collections.abc import Iterable, Set
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from minespeak.rules.board import Board
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.solver.constraints import Budget, Constraint, Impossible

_OPEN = 16  # the bit above any count
_SQUARES_PER_STEP = 50


class Settled(NamedTuple):
    safe: list[Square]
    mines: list[Square]
    rules: list[Constraint]  # on the other squares beside clues
    untouched: list[Square]


class _Bytes:
    """Where each square's byte is. Spare bytes lie all round, so that no count wraps."""

    def __init__(self, size: Size) -> None:
        self.stride = size.columns + 1
        self.length = (size.rows + 2) * self.stride + 1
        self.index = {s: s.row * self.stride + s.column for s in neighbours(size)}
        self._squares = [Square(*divmod(index, self.stride)) for index in range(self.length)]
        for square, index in self.index.items():
            self._squares[index] = square  # the board's own, which a dict finds by identity
        self.ones = int.from_bytes(b"\1" * self.length, "little")
        self.fifteens = 15 * self.ones
        self.board = self.pack(self.index)

    def pack(self, squares: Iterable[Square]) -> int:
        cells, index = bytearray(self.length), self.index
        for square in squares:
            cells[index[square]] = 1
        return int.from_bytes(cells, "little")

    def unpack(self, squares: int) -> list[Square]:
        return list(compress(self._squares, squares.to_bytes(self.length, "little")))

    def around(self, squares: int) -> int:
        """For each square, how many of it and its neighbours are in `squares`."""
        wide = squares + (squares << 8) + (squares >> 8)
        return wide + (wide << 8 * self.stride) + (wide >> 8 * self.stride)

    def beside(self, squares: int) -> int:
        """`squares` and their neighbours."""
        return self.exceeds(self.around(squares), 0)

    def exceeds(self, counts: int, others: int) -> int:
        """The squares whose count is higher in `counts`."""
        return (counts + self.fifteens - others) >> 4 & self.ones


_bytes_for = lru_cache(maxsize=4)(_Bytes)


class Field:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._grid = grid = _bytes_for(board.size)
        cells, index = bytearray(grid.length), grid.index
        for square, number in board.numbers.items():
            cells[index[square]] = _OPEN + number
        packed = int.from_bytes(cells, "little")
        self._numbers = packed & grid.fifteens
        self._clues = packed >> 4 & grid.ones
        self._covered = grid.board ^ self._clues

    def settle(self, budget: Budget) -> Settled:
        """Raises Impossible or TooHard."""
        grid, numbers, clues = self._grid, self._numbers, self._clues
        mines, unknown = 0, self._covered
        while True:
            budget.spend(1 + grid.length // _SQUARES_PER_STEP)
            least, most = grid.around(mines), grid.around(mines | unknown)
            if broken := clues & (grid.exceeds(least, numbers) | grid.exceeds(numbers, most)):
                raise Impossible(grid.unpack(broken)[0])
            mined = unknown & grid.beside(clues & ~grid.exceeds(most, numbers))
            safe = unknown & grid.beside(clues & ~grid.exceeds(numbers, least))
            if not (mined or safe):
                break
            mines |= mined
            unknown ^= mined | safe
        return Settled(
            grid.unpack(self._covered ^ unknown ^ mines),
            grid.unpack(mines),
            self._constraints(unknown, mines),
            grid.unpack(unknown & ~grid.beside(clues)),
        )

    def constraints(self, mines: Set[Square]) -> list[Constraint]:
        """What the clues say of the covered squares other than `mines`, in reading order."""
        packed = self._grid.pack(mines)
        return self._constraints(self._covered ^ packed, packed)

    def plain_mines(self) -> set[Square]:
        """Those beside a clue with only as many covered neighbours as its number."""
        grid = self._grid
        full = self._clues & ~grid.exceeds(grid.around(self._covered), self._numbers)
        return set(grid.unpack(self._covered & grid.beside(full)))

    def witnesses(self, mine: Square) -> list[Square]:
        """The clues that each prove `mine` alone."""
        around, numbers = neighbours(self.board.size), self.board.numbers
        return [
            clue
            for clue in around[mine]
            if clue in numbers
            and numbers[clue] == len([s for s in around[clue] if s not in numbers])
        ]

    def crowded(self, flags: Set[Square]) -> list[Square]:
        """The clues with more flags around them than their number."""
        grid = self._grid
        return grid.unpack(self._clues & grid.exceeds(grid.around(grid.pack(flags)), self._numbers))

    def _constraints(self, unknown: int, mines: int) -> list[Constraint]:
        grid, around, numbers = self._grid, neighbours(self.board.size), self.board.numbers
        among = frozenset(grid.unpack(unknown & grid.beside(self._clues))).intersection
        found = grid.around(mines).to_bytes(grid.length, "little")
        return [
            Constraint(clue, among(around[clue]), numbers[clue] - found[grid.index[clue]])
            for clue in grid.unpack(self._clues & grid.beside(unknown))
        ]
