"""Counting the layouts of a region: a set of clues joined by the squares they share.

Squares that touch the same clues form a box. Boxes are filled in turn, and partial layouts that
leave the open clues with the same needs are merged, so the cost grows with the region's width,
not its length. A tally of layouts by mine count is packed into one integer, a slot for each
count, which makes adding and multiplying tallies single operations.
"""

from math import comb
from typing import NamedTuple

from minespeak.rules.grid import Square
from minespeak.solver.constraints import Budget, Constraint, Impossible, by_square

_NEED_BITS = 4
_NEED_MASK = (1 << _NEED_BITS) - 1


class Box(NamedTuple):
    squares: list[Square]
    rules: tuple[int, ...]


class _Step(NamedTuple):
    """One way to fill a box: from the clues' needs `before` to those `after`."""

    before: int
    after: int
    mines: int
    ways: int


class Region:
    def __init__(self, boxes: list[Box], rules: list[Constraint], budget: Budget) -> None:
        self.boxes = boxes
        self._budget = budget
        self._steps, layouts = _steps(boxes, rules, budget)
        self._slot = (8 * layouts).bit_length()  # a box holds at most 8 mines
        self._reaching: list[dict[int, int]] = [{0: 1}]
        for steps in self._steps:
            before, after = self._reaching[-1], dict[int, int]()
            budget.spend(len(steps) * (1 + max(before.values()).bit_length() // 2000))
            for source, target, mines, ways in steps:
                after[target] = after.get(target, 0) + (before[source] * ways << mines * self._slot)
            self._reaching.append(after)
        self.layouts = self._unpack(self._reaching[-1][0])
        """The number of layouts for each count of mines that is possible."""

    def mines_by_box(self) -> list[dict[int, int]]:
        """For each box and each count of mines in the region, the box's mines over all layouts."""
        tallies = []
        finishing = {0: 1}
        multiplication = 1 + int((self._reaching[-1][0].bit_length() / 1500) ** 1.6)
        for steps, reaching in zip(self._steps[::-1], self._reaching[-2::-1], strict=True):
            self._budget.spend(len(steps) * multiplication + len(self.layouts))
            earlier, tally = dict[int, int](), 0
            for source, target, mines, ways in steps:
                onward = finishing[target] * ways << mines * self._slot
                earlier[source] = earlier.get(source, 0) + onward
                if mines:
                    tally += reaching[source] * onward * mines
            tallies.append(self._unpack(tally))
            finishing = earlier
        return tallies[::-1]

    def _unpack(self, tally: int) -> dict[int, int]:
        counts, mask = {}, (1 << self._slot) - 1
        mines = ((tally & -tally).bit_length() - 1) // self._slot if tally else 0
        tally >>= mines * self._slot
        while tally:
            if tally & mask:
                counts[mines] = tally & mask
            tally >>= self._slot
            mines += 1
        return counts


def regions(rules: list[Constraint], budget: Budget) -> list[Region]:
    grouped: dict[tuple[int, ...], list[Square]] = {}
    for square, touching in sorted(by_square(rules).items()):
        grouped.setdefault(tuple(touching), []).append(square)
    boxes_of: list[list[Box]] = [[] for _ in rules]
    for indexes, squares in grouped.items():
        for index in indexes:
            boxes_of[index].append(Box(squares, indexes))
    found, done = [], set[int]()
    for start in range(len(rules)):
        if start not in done:
            boxes = _walk(start, boxes_of, budget)
            done.update(index for box in boxes for index in box.rules)
            found.append(Region(boxes, rules, budget))
    return found


def _walk(start: int, boxes_of: list[list[Box]], budget: Budget) -> list[Box]:
    """A region's boxes, always completing the clue nearest to complete, to keep few open."""
    order: dict[tuple[int, ...], Box] = {}
    boxes_left = {start: len(boxes_of[start])}
    while boxes_left:
        budget.spend(1 + len(boxes_left) // 8)
        for box in boxes_of[min(boxes_left, key=boxes_left.__getitem__)]:
            if box.rules not in order:
                order[box.rules] = box
                for index in box.rules:
                    boxes_left[index] = boxes_left.get(index, len(boxes_of[index])) - 1
                    if not boxes_left[index]:
                        del boxes_left[index]
    return list(order.values())


def _steps(
    boxes: list[Box], rules: list[Constraint], budget: Budget
) -> tuple[list[list[_Step]], int]:
    """For each box, the steps that lie on some complete layout; and how many layouts there are."""
    position: dict[int, int] = {}  # where each open clue's need is kept in a state
    room: dict[int, int] = {}
    free: list[int] = []
    layers, states = [], {0: 1}
    for box in boxes:
        size, opened, one_mine = len(box.squares), 0, 0
        for index in box.rules:
            if index not in room:
                position[index] = free.pop() if free else len(position) * _NEED_BITS
                room[index] = len(rules[index].squares)
                opened += rules[index].mines << position[index]
            room[index] -= size
            one_mine += 1 << position[index]
        limits = [(position[index], room[index]) for index in box.rules]
        free += [position.pop(index) for index in box.rules if not room[index]]
        budget.spend(len(states) * (3 + size))
        steps, following = [], dict[int, int]()
        for before, layouts in states.items():
            needs, fewest, most = before + opened, 0, size
            for shift, space in limits:
                need = needs >> shift & _NEED_MASK
                fewest = need - space if need - space > fewest else fewest
                most = need if need < most else most
            for mines in range(fewest, most + 1):
                after, ways = needs - mines * one_mine, comb(size, mines)
                following[after] = following.get(after, 0) + layouts * ways
                steps.append(_Step(before, after, mines, ways))
        if not following:
            raise Impossible(rules[box.rules[0]].clue)
        layers.append(steps)
        states = following
    alive = {0}
    for steps in reversed(layers):
        steps[:] = [step for step in steps if step.after in alive]
        alive = {step.before for step in steps}
    return layers, states[0]
