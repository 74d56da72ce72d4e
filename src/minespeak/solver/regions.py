"""Counting the layouts of a region: a set of clues joined by the squares they share.

Squares that touch the same clues form a box. Boxes are filled in turn, and partial layouts that
leave the open clues with the same needs are merged, so the cost grows with the region's width,
not its length. A tally of layouts by mine count is packed into one integer, a slot for each
count, which makes adding and multiplying tallies single operations.
"""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from minespeak.rules.grid import Square
from minespeak.solver.constraints import Budget, Constraint, Impossible, by_square


class AlikeSquares(NamedTuple):
    """A box: squares that touch the same clues."""

    squares: list[Square]
    rules: tuple[int, ...]


# One way to fill a box: the state before, the state after, the mines, and their arrangements.
_Step = tuple[int, int, int, int]


class Region:
    def __init__(self, rules: Sequence[Constraint], budget: Budget) -> None:
        self.boxes = boxes = _boxes(rules, budget)
        self._budget = budget
        self._steps, layouts = _steps(boxes, rules, budget)
        self._slot = (max(len(box.squares) for box in boxes) * layouts).bit_length()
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


def split(rules: Sequence[Constraint]) -> Iterator[tuple[Constraint, ...]]:
    """The constraints of each region, in the order given."""
    touching, done = by_square(rules), set[int]()
    for start in range(len(rules)):
        if start not in done:
            group = [start]
            done.add(start)
            for index in group:
                for square in rules[index].squares:
                    for other in touching.pop(square, ()):
                        if other not in done:
                            done.add(other)
                            group.append(other)
            yield tuple([rules[index] for index in sorted(group)])


def _boxes(rules: Sequence[Constraint], budget: Budget) -> list[AlikeSquares]:
    grouped: dict[tuple[int, ...], list[Square]] = {}
    for square, touching in sorted(by_square(rules).items()):
        grouped.setdefault(tuple(touching), []).append(square)
    boxes_of: list[list[AlikeSquares]] = [[] for _ in rules]
    for indexes, squares in grouped.items():
        for index in indexes:
            boxes_of[index].append(AlikeSquares(squares, indexes))
    return _walk(0, boxes_of, budget)


def _walk(start: int, boxes_of: list[list[AlikeSquares]], budget: Budget) -> list[AlikeSquares]:
    """A region's boxes, always completing the clue nearest to complete, to keep few open."""
    order: dict[tuple[int, ...], AlikeSquares] = {}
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
    boxes: list[AlikeSquares], rules: Sequence[Constraint], budget: Budget
) -> tuple[list[list[_Step]], int]:
    """For each box, the steps that lie on some complete layout; and how many layouts there are."""
    # A state packs the needs of the open clues. A guard bit above each shows a need out of range.
    width = max(len(rule.squares) for rule in rules).bit_length() + 1
    guard = 1 << width - 1
    shifts: dict[int, int] = {}  # where each open clue's need is kept in a state
    free: list[int] = []
    layers, states = [], {0}
    guards = rooms = 0  # rooms packs, as a state does, how many squares each clue has left
    for box in boxes:
        size, opened, one_mine = len(box.squares), 0, 0
        for index in box.rules:
            if index not in shifts:
                shift = shifts[index] = free.pop() if free else len(shifts) * width
                guards |= guard << shift
                rooms += len(rules[index].squares) << shift
                opened += rules[index].mines << shift
            one_mine += 1 << shifts[index]
        rooms -= size * one_mine
        free += [shifts.pop(i) for i in box.rules if not rooms >> shifts[i] & guard - 1]
        budget.spend(len(states) * (3 + size))
        changes, limit = [opened - mines * one_mine for mines in range(size + 1)], rooms + guards
        layers.append((states, changes))
        states = {
            after
            for change in changes
            for before in states
            if ((after := before + change) + guards) & (limit - after) & guards == guards
        }
        if not states:
            raise Impossible(rules[box.rules[0]].clue)
    # Backwards from the one final state, so that dead ends are never counted.
    steps, finishing = [], {0: 1}
    for states, changes in reversed(layers):
        layer, earlier = [], dict[int, int]()
        for mines, change in enumerate(changes):
            ways = comb(len(changes) - 1, mines)
            for after, layouts in finishing.items():
                if (before := after - change) in states:
                    earlier[before] = earlier.get(before, 0) + layouts * ways
                    layer.append((before, after, mines, ways))
        steps.append(layer)
        finishing = earlier
    return steps[::-1], finishing[0]
