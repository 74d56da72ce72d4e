"""Regions solved, and kept, since a move leaves most of them as they were.

A region that was kept costs its budget what it cost to solve, so the work limit falls in the same
place whatever was asked before.
"""

from typing import NamedTuple

from minespeak.rules.grid import Square
from minespeak.solver.constraints import Budget, Constraint
from minespeak.solver.regions import Region

# Memory is reckoned in steps of work, which also grow with the size of a region's tallies.
ROOM = 200_000
_ROOM_PER_CLUE = 30


class Solved(NamedTuple):
    """Each list of numbers has one for `fewest` mines in the region, then one more, and so on."""

    fewest: int
    layouts: list[int]
    boxes: list[tuple[list[Square], list[int]]]  # with the box's mines over all those layouts
    safe: list[Square]
    mines: list[Square]
    cost: int


class _Kept:
    """Emptied when full, since one position refills it. lru_cache cannot weigh what it holds."""

    def __init__(self) -> None:
        self.regions: dict[tuple[Constraint, ...], Solved] = {}
        self._used = 0

    def add(self, rules: tuple[Constraint, ...], region: Solved) -> None:
        size = region.cost + _ROOM_PER_CLUE * len(rules)
        if size <= ROOM:
            if self._used + size > ROOM:
                self.clear()
            self.regions[rules] = region
            self._used += size

    def clear(self) -> None:
        self.regions, self._used = {}, 0


kept = _Kept()


def solved(rules: tuple[Constraint, ...], budget: Budget) -> Solved:
    """Raises Impossible or TooHard."""
    if region := kept.regions.get(rules):
        budget.spend(region.cost)
    else:
        kept.add(rules, region := _solve(rules, budget))
    return region


def _solve(rules: tuple[Constraint, ...], budget: Budget) -> Solved:
    before, region = budget.left, Region(rules, budget)
    counts = range(min(region.layouts), max(region.layouts) + 1)
    layouts = [region.layouts.get(count, 0) for count in counts]
    boxes, safe, mines, total = [], [], [], sum(layouts)
    for box, tally in zip(region.boxes, region.mines_by_box(), strict=True):
        boxes.append((box.squares, [tally.get(count, 0) for count in counts]))
        if not tally:
            safe += box.squares
        elif sum(tally.values()) == total * len(box.squares):
            mines += box.squares
    return Solved(counts[0], layouts, boxes, safe, mines, before - budget.left)
