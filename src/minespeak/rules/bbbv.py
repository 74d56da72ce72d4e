"""3BV: the fewest reveals that clear a board. It is how players compare one board with another."""

from collections.abc import Container

from minespeak.rules.grid import Square, neighbours
from minespeak.rules.layout import Layout


def bbbv(layout: Layout, opened: Container[Square]) -> tuple[int, int]:
    """The board's 3BV, and how much of it is solved once `opened` are open."""
    around, counts = neighbours(layout.size), layout.counts
    safe = around.keys() - layout.mines
    zeros = {square for square in safe if not counts.get(square)}
    solved = [square in opened for square in safe - zeros if zeros.isdisjoint(around[square])]
    while zeros:
        flood = [zeros.pop()]
        for square in flood:
            beside = zeros.intersection(around[square])
            zeros -= beside
            flood += beside
        solved.append(all(square in opened for square in flood))
    return len(solved), sum(solved)
