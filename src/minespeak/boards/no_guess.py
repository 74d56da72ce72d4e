"""Layouts that can be won from the first square by deduction alone.

The dealer plays a random layout, and moves a mine whenever it is stuck. A layout is accepted
once it has been played from the start with nothing moved.
"""

from minespeak.boards.deal import Chance, deal
from minespeak.boards.deductions import Bitboard
from minespeak.rules.grid import Square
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
            return Layout(mode.size, frozenset(dealer.squares_in(dealer.mines)), first)
    return None


class _Dealer(Bitboard):
    def __init__(self, layout: Layout, first: Square, chance: Chance) -> None:
        size = layout.size
        super().__init__(size)
        self.chance = chance
        self.work_left = WORK_LIMIT // (1 + size.area // _SQUARES_PER_UNIT)
        self.mines = self.of(layout.mines)
        self.opening = self.spread(1 << self.bit(first)) & self.board

    def play(self) -> bool:
        """Play to the end, or until a moved mine spoils the game. True if no mine was moved."""
        unknown, untouched = self.board & ~self.opening, True
        # With no mine left unknown, the mine total clears the rest.
        while (mines := unknown & self.mines) and (safe := unknown ^ mines):
            if self.work_left <= 0:
                return False
            clues = self.board & ~unknown & ~self.mines
            self.work_left -= 1
            if not (found := self.by_one_clue(clues, mines, safe)):
                self.work_left -= _PAIR_COST
                found = self.by_two_clues(clues, mines, safe)
            unknown &= ~found
            if not found:
                untouched = False
                if not self._move_a_mine(clues, mines, safe):
                    return False
        return untouched

    def _move_a_mine(self, clues: int, mines: int, safe: int) -> bool:
        """Take a mine from where play is stuck. False if it had to land on ground already won."""
        seen = self.spread(clues)
        source = self.pick(mines & seen or self.spread(safe) & self.mines, self.chance)
        unseen = safe & ~seen
        free = unseen or self.board & ~self.mines & ~self.opening
        self.mines ^= source | self.pick(free, self.chance)
        return bool(unseen and source & mines)
