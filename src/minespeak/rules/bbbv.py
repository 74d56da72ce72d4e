"""3BV: the fewest reveals that clear a board. It is how players compare one board with another."""

from collections.abc import Container

from minespeak.rules.grid import Size, Square
from minespeak.rules.layout import Layout


def bbbv(layout: Layout, opened: Container[Square]) -> tuple[int, int]:
    """The board's 3BV, and how much of it is solved once `opened` are open.

    Sets of squares are the bits of an integer, since the winning key waits for this.
    """
    size = layout.size
    stride = size.columns + 1

    def with_neighbours(squares: int) -> int:
        wide = squares | squares << 1 | squares >> 1
        return wide | wide << stride | wide >> stride

    board = int(("0" + "1" * size.columns) * size.rows, 2)
    mines, done = _bits(size, layout.mines), _bits(size, opened)
    zeros = board & ~with_neighbours(mines)
    lone_clues = board & ~mines & ~with_neighbours(zeros)
    whole, solved = lone_clues.bit_count(), (lone_clues & done).bit_count()
    while zeros:
        flood = zeros & -zeros  # any one of them
        while (grown := with_neighbours(flood) & zeros) != flood:
            flood = grown
        zeros ^= flood
        whole, solved = whole + 1, solved + (flood & done == flood)
    return whole, solved


def _bits(size: Size, squares: Container[Square]) -> int:
    """A spare bit before each row keeps it apart from the last."""
    rows = map(size.row, range(1, size.rows + 1))
    return int("".join("0" + "".join("01"[s in squares] for s in row) for row in rows), 2)
