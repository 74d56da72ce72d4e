"""What one clue or two can settle, for dealers that know where the mines are.

This is apart from solver/ and frozen, because a seed or a date must deal the same board however
much the hints improve. Sets of squares are the bits of an integer, so one shift asks the same
question of every clue at once.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from minespeak.boards.deal import Chance
from minespeak.rules.grid import Direction, Size, Square


class Bitboard:
    """`clues` are the open squares. `mines` and `safe` are those that are still unknown."""

    def __init__(self, size: Size) -> None:
        self._stride = size.columns + 2  # two spare bits keep rows apart at a distance of two
        row = (1 << size.columns) - 1
        self.board = sum(row << self.bit(start) for start in size.column(1))
        self._steps = [d.value[0] * self._stride + d.value[1] for d in Direction]
        self._pairs = _overlapping_pairs(self._stride)

    def bit(self, square: Square) -> int:
        return (square.row + 1) * self._stride + square.column

    def of(self, squares: Iterable[Square]) -> int:
        return sum(1 << self.bit(square) for square in squares)

    def squares_in(self, bits: int) -> Iterator[Square]:
        while bits:
            last = bits.bit_length() - 1
            row, column = divmod(last, self._stride)
            yield Square(row - 1, column)
            bits ^= 1 << last

    def spread(self, squares: int) -> int:
        """`squares` and their neighbours."""
        wide = squares | squares << 1 | squares >> 1
        return wide | wide << self._stride | wide >> self._stride

    def by_one_clue(self, clues: int, mines: int, safe: int) -> int:
        """A clue settles its unknown neighbours exactly when they are all of one kind."""
        return self.spread(clues & ~(self.spread(mines) & self.spread(safe))) & (mines | safe)

    def by_two_clues(self, clues: int, mines: int, safe: int) -> int:
        """Two clues settle what they do not share when one's part is safe, the other's mined."""
        unknown = mines | safe
        clues &= self.spread(unknown)
        mine_at = {step: _shift(mines, -step) for step in self._steps}
        safe_at = {step: _shift(safe, -step) for step in self._steps}
        found = 0
        for gap, own_steps in self._pairs:
            spoiled_here = spoiled_there = 0
            for step in own_steps:
                spoiled_here |= mine_at[step]
                spoiled_there |= safe_at[-step]
            if settled := clues & ~spoiled_here & _shift(clues & ~spoiled_there, -gap):
                for step in own_steps:
                    found |= _shift(settled, step) | _shift(settled, gap - step)
        return found & unknown

    @staticmethod
    def pick(squares: int, chance: Chance) -> int:
        rank = int(chance() * squares.bit_count())
        low, high = 0, squares.bit_length()
        while high - low > 1:
            middle = (low + high) // 2
            if (squares >> middle).bit_count() > rank:
                low = middle
            else:
                high = middle
        return 1 << low


@cache
def _overlapping_pairs(stride: int) -> list[tuple[int, list[int]]]:
    """For each gap to a second clue, the steps to neighbours that only the first one has."""

    def step_to(square: Square) -> int:
        return square.row * stride + square.column

    centre = Square(0, 0)
    ring = [centre.step(direction) for direction in Direction]
    others = [Square(down, across) for down in range(-2, 3) for across in range(-2, 3)]
    return [
        (step_to(other), [step_to(square) for square in ring if square.distance(other) > 1])
        for other in others
        if other != centre
    ]


def _shift(squares: int, step: int) -> int:
    return squares << step if step >= 0 else squares >> -step
