"""3BV: the fewest reveals that clear a board. It is how players compare one board with another."""

from collections.abc import Container

from minespeak.rules.grid import Square, neighbours
from minespeak.rules.layout import Layout


def bbbv(layout: Layout, opened: Container[Square]) -> tuple[int, int]:
    """The board's 3BV, and how much of it is solved once `opened` are open."""
    patches = _patches(layout)
    return len(patches), sum(all(square in opened for square in patch) for patch in patches)


def largest_opening(layout: Layout) -> Square | None:
    """The first square among those whose reveal opens the most. None if all are mines."""
    around = neighbours(layout.size)

    def opened_by(patch: list[Square]) -> int:
        return 1 if layout.counts[patch[0]] else len(set(patch).union(*(around[s] for s in patch)))

    return min(((-opened_by(p), min(p)) for p in _patches(layout)), default=(0, None))[1]


def _patches(layout: Layout) -> list[list[Square]]:
    """One reveal clears a patch of zeros with its border. Any other square takes one of its own."""
    around = neighbours(layout.size)
    safe = around.keys() - layout.mines
    zeros = safe - layout.counts.keys()
    patches = [[square] for square in safe - zeros if zeros.isdisjoint(around[square])]
    while zeros:
        patch = [zeros.pop()]
        for square in patch:
            patch += zeros.intersection(around[square])
            zeros.difference_update(around[square])
        patches.append(patch)
    return patches
