"""Layouts that can be won from the first square by deduction alone.

The dealer plays a random layout, and moves a mine whenever it is stuck. A layout is accepted
once it has been played from the start with nothing moved.

It has deductions of its own, apart from solver/, because a seed must deal the same board however
much the hints improve. Sets of squares are the bits of an integer, so one shift asks the same
question of every clue at once.
"""

from minespeak.boards.deal import Chance, deal
from minespeak.rules.grid import Direction, Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import Mode

# Counted, not timed, so that a seed gives the same answer on every machine.
WORK_LIMIT = 200_000
_PAIR_COST = 25
_SQUARES_PER_UNIT = 1200


def deal_no_guess(mode: Mode, first: Square, chance: Chance) -> Layout | None:
    """None when the work limit is reached first."""
    dealer = _Dealer(deal(mode, first, chance), first, chance)
    while dealer.work_left > 0:
        if dealer.play():
            mines = (s for s in neighbours(mode.size) if dealer.mines >> dealer.bit(s) & 1)
            return Layout(mode.size, frozenset(mines), first)
    return None


class _Dealer:
    def __init__(self, layout: Layout, first: Square, chance: Chance) -> None:
        size = layout.size
        self.chance = chance
        self.stride = size.columns + 2  # two spare bits keep rows apart at a distance of two
        self.work_left = WORK_LIMIT // (1 + size.area // _SQUARES_PER_UNIT)
        row = (1 << size.columns) - 1
        self.board = sum(row << self.bit(start) for start in size.column(1))
        self.mines = sum(1 << self.bit(mine) for mine in layout.mines)
        self.opening = self.spread(1 << self.bit(first)) & self.board
        self.steps = [down * self.stride + across for down, across in (d.value for d in Direction)]
        self.pairs = self._overlapping_pairs()

    def bit(self, square: Square) -> int:
        return (square.row + 1) * self.stride + square.column

    def spread(self, squares: int) -> int:
        """`squares` and their neighbours."""
        wide = squares | squares << 1 | squares >> 1
        return wide | wide << self.stride | wide >> self.stride

    def play(self) -> bool:
        """Play to the end, or until a moved mine spoils the game. True if no mine was moved."""
        unknown, untouched = self.board & ~self.opening, True
        # With no mine left unknown, the mine total clears the rest.
        while (mines := unknown & self.mines) and (safe := unknown ^ mines):
            if self.work_left <= 0:
                return False
            clues = self.board & ~unknown & ~self.mines
            found = self._by_one_clue(clues, mines, safe) or self._by_two_clues(clues, mines, safe)
            unknown &= ~found
            if not found:
                untouched = False
                if not self._move_a_mine(clues, mines, safe):
                    return False
        return untouched

    def _by_one_clue(self, clues: int, mines: int, safe: int) -> int:
        """A clue settles its unknown neighbours exactly when they are all of one kind."""
        self.work_left -= 1
        return self.spread(clues & ~(self.spread(mines) & self.spread(safe))) & (mines | safe)

    def _by_two_clues(self, clues: int, mines: int, safe: int) -> int:
        """Two clues settle what they do not share when one's part is safe, the other's mined."""
        self.work_left -= _PAIR_COST
        unknown = mines | safe
        clues &= self.spread(unknown)
        mine_at = {step: _shift(mines, -step) for step in self.steps}
        safe_at = {step: _shift(safe, -step) for step in self.steps}
        found = 0
        for gap, own_steps in self.pairs:
            spoiled_here = spoiled_there = 0
            for step in own_steps:
                spoiled_here |= mine_at[step]
                spoiled_there |= safe_at[-step]
            if settled := clues & ~spoiled_here & _shift(clues & ~spoiled_there, -gap):
                for step in own_steps:
                    found |= _shift(settled, step) | _shift(settled, gap - step)
        return found & unknown

    def _overlapping_pairs(self) -> list[tuple[int, list[int]]]:
        """For each gap to a second clue, the steps to neighbours that only the first one has."""
        centre = Square(0, 0)
        ring = dict(zip((centre.step(d) for d in Direction), self.steps, strict=True))
        others = [Square(down, across) for down in range(-2, 3) for across in range(-2, 3)]
        return [
            (o.row * self.stride + o.column, [ring[s] for s in ring if s.distance(o) > 1])
            for o in others
            if o != centre
        ]

    def _move_a_mine(self, clues: int, mines: int, safe: int) -> bool:
        """Take a mine from where play is stuck. False if it had to land on ground already won."""
        seen = self.spread(clues)
        source = self._pick(mines & seen or self.spread(safe) & self.mines)
        unseen = safe & ~seen
        self.mines ^= source | self._pick(unseen or self.board & ~self.mines & ~self.opening)
        return bool(unseen and source & mines)

    def _pick(self, squares: int) -> int:
        rank = int(self.chance() * squares.bit_count())
        low, high = 0, squares.bit_length()
        while high - low > 1:
            middle = (low + high) // 2
            if (squares >> middle).bit_count() > rank:
                low = middle
            else:
                high = middle
        return 1 << low


def _shift(squares: int, step: int) -> int:
    return squares << step if step >= 0 else squares >> -step
