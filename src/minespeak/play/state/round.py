"""One game in progress: the layout, the moves, and the player's place in it."""

from collections import deque
from itertools import islice

from minespeak.boards.deal import chance_from, deal
from minespeak.boards.fixed import FIXED_LAYOUT
from minespeak.boards.no_guess import deal_no_guess
from minespeak.events.standing import Standing
from minespeak.play.state.memory import Memory
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.rules.layout import Layout
from minespeak.rules.modes import DAILY, FIXED, IMPORTED, Mode
from minespeak.rules.moves import Action, Move, apply, targets

HOME = Square(1, 1)
_TRAIL_LENGTH = 100


class Round:
    def __init__(
        self, mode: Mode, slot: str | None, seed: int, layout: Layout | None = None
    ) -> None:
        self.mode = mode
        self.slot = slot  # None for a game that is never saved
        self.seed = seed
        self.seeded = False  # the player chose the seed
        self.no_guess = False
        self.assisted = False
        self.flag_mode = False
        self.day: str | None = None  # the date of a daily board
        self.layout = FIXED_LAYOUT if mode == FIXED else layout
        self.opening_board = Board(mode.size, mode.mines, {})
        self.bookmarks: dict[str, Square] = {}
        self.cover()

    def make_opening(self) -> None:
        """Open the layout's start. It is no move, so undo and restart leave it open."""
        if self.safe_start is None:
            raise ValueError("the layout has no start")
        opening = Move(Action.REVEAL, self.safe_start)
        self.board = self.opening_board = apply(self.opening_board, self.layout, opening)

    def cover(self) -> None:
        """Back to the start, on the same layout."""
        self.board = self.opening_board
        self.moves: list[Move] = []
        # For each move, how many squares were open before it, and the flags that it changed.
        self._undoing: list[tuple[int, tuple[Square, ...]]] = []
        self.milliseconds = 0
        self.actions: int | None = 0  # refused ones too; None if the save did not keep them
        self.counted = False  # among the games played
        self.memory = Memory()
        self.trail: deque[Square] = deque(maxlen=_TRAIL_LENGTH)
        self.cursor = (self.mode.name in (IMPORTED, DAILY) and self.safe_start) or HOME

    @property
    def safe_start(self) -> Square | None:
        return self.layout.start if self.layout else None

    @property
    def in_play(self) -> bool:
        return bool(self.moves) and not self.board.ended

    @property
    def has_opened(self) -> bool:
        """Whether a move has shown anything that the start did not."""
        return bool(self.board.exploded) or self.board.numbers != self.opening_board.numbers

    def standing(self) -> Standing:
        seconds = self.milliseconds // 1000 if self.mode.timed else None
        return Standing(
            self.mode,
            self.board,
            self.cursor,
            seconds,
            self.flag_mode,
            self.no_guess,
            self.seeded,
            self.assisted,
        )

    def leap(self, square: Square) -> None:
        """Move the cursor in a way that `back` can reverse."""
        if square != self.cursor:
            self.trail.append(self.cursor)
            self.cursor = square

    def deal(self, first: Square) -> bool:
        """Place the mines, if they are not yet placed. False if no-guess dealing gave up."""
        if self.layout is None and self.no_guess:
            self.layout = deal_no_guess(self.mode, first, chance_from(self.seed))
        elif self.layout is None:
            self.layout = deal(self.mode, first, chance_from(self.seed))
        return self.layout is not None

    def make(self, move: Move) -> None:
        before, self.board = self.board, apply(self.board, self.layout, move)
        self.moves.append(move)
        changed = () if self.board.flags is before.flags else targets(before, move)
        self._undoing.append((len(before.numbers), changed))

    def undo(self) -> Move:
        board, (opened, changed) = self.board, self._undoing.pop()
        numbers = board.numbers if changed else dict(islice(board.numbers.items(), opened))
        self.board = Board(board.size, board.mine_count, numbers, board.flags ^ set(changed))
        return self.moves.pop()
