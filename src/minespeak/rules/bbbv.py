"""3BV: the fewest reveals that clear a board. It is how players compare one board with another."""

from collections.abc import Container

from minespeak.rules.grid import Square, neighbours
from minespeak.rules.layout import Layout


def bbbv(layout: Layout, opened: Container[Square]) -> tuple[int, int]:
    """The board's 3BV, and how much of it is solved once `opened` are open."""
    around = neighbours(layout.size)
    safe = around.keys() - layout.mines
    zeros = safe - layout.counts.keys()
    # One reveal clears a patch of zeros with its border. Any other square takes one of its own.
    patches = [[square] for square in safe - zeros if zeros.isdisjoint(around[square])]
    while zeros:
        patch = [zeros.pop()]
        for square in patch:
            patch += zeros.intersection(around[square])
            zeros.difference_update(around[square])
        patches.append(patch)
    return len(patches), sum(all(square in opened for square in patch) for patch in patches)
