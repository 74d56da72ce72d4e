"""One game in progress: the layout, the moves, and the player's place in it."""

import os
from collections import deque
from itertools import islice
from typing import TYPE_CHECKING

from minespeak.boards.challenge import Challenge, Dealt
from minespeak.boards.deal import FIXED_LAYOUT
from minespeak.events.standing import Standing
from minespeak.play.state.memory import Memory
from minespeak.rules.bbbv import largest_opening
from minespeak.rules.board import POINTS_PER_SQUARE, Board
from minespeak.rules.grid import Square
from minespeak.rules.layout import Layout
from minespeak.rules.modes import FIXED, IMPORTED, Mode
from minespeak.rules.moves import Move, apply, swept
from minespeak.rules.records import Finished, Outcome

if TYPE_CHECKING:
    from minespeak.play.state.activity import Activity

HOME = Square(1, 1)
_TRAIL_LENGTH = 100


class Round:
    def __init__(
        self, activity: "Activity", mode: Mode, seed: int = 0, layout: Layout | None = None
    ) -> None:
        self.activity = activity
        self.mode = mode
        self.seed = seed
        self.seeded = False  # the player chose the seed
        self.no_guess = False
        self.assisted = False
        self.hints = 0  # steps of one hint count once
        self.mistakes = 0
        self.flag_mode = False
        self.on_the_day = False  # a daily board, begun on its own day
        self.rival: Challenge | None = None  # the friend's code, if this board came as one
        self.layout = FIXED_LAYOUT if mode == FIXED else layout
        self.opening_board = (
            activity.opening(layout) if layout else Board(mode.size, mode.mines, {})
        )
        # A file may name no square to open first, and then its first reveal would be a guess.
        self._offered = largest_opening(layout) if layout and mode.name == IMPORTED else None
        self.bookmarks: dict[str, Square] = {}
        self.id = _new_id()  # the same in every window and on every device that has this game
        self.memory = Memory({})
        if activity.lettered and layout and layout.opened:
            self.memory.worksheet.letter_every_square(self.opening_board)
        self._begin()

    def cover(self) -> None:
        """Back to the start, on the same layout."""
        self._renew_id()
        self._begin()

    def _begin(self) -> None:
        self.board = self.opening_board
        self.moves: list[Move] = []
        # For each move, how many squares were open before it, and the flags that it changed.
        self._undoing: list[tuple[int, frozenset[Square]]] = []
        self.milliseconds = 0
        self.actions: int | None = 0  # refused ones too; None if the save did not keep them
        self.counted = False  # whether the store has counted it as a game played
        self.memory = Memory(self.memory.worksheet.letters)  # only the letters survive a restart
        self.trail: deque[Square] = deque(maxlen=_TRAIL_LENGTH)
        given = self.activity.makes_opening or self._offered
        first_clue = next(iter(self.board.unfinished()), HOME) if self.board.numbers else HOME
        self.cursor = (given and self.safe_start) or first_clue

    @property
    def slot(self) -> str | None:
        return self.activity.slot

    @property
    def timed(self) -> bool:
        return self.activity.timed and self.mode != FIXED

    @property
    def before(self) -> Board:
        """The board before the last move."""
        board, (opened, changed) = self.board, self._undoing[-1]
        numbers = board.numbers
        if len(numbers) > opened:
            numbers = dict(islice(numbers.items(), opened))
        flags = board.flags ^ changed
        return board._replace(numbers=numbers, flags=flags, exposed=frozenset(), exploded=None)

    @property
    def safe_start(self) -> Square | None:
        return (self.layout.start or self._offered) if self.layout else None

    @property
    def in_play(self) -> bool:
        return bool(self.moves) and not self.board.ended

    @property
    def has_opened(self) -> bool:
        """Whether a move has shown anything that the start did not."""
        return bool(self.board.exploded) or self.board.numbers != self.opening_board.numbers

    def percent_at(self, score: int) -> int:
        """How much of what the opening left is cleared at that score."""
        given = self.opening_board.score
        whole = POINTS_PER_SQUARE * self.board.safe_count
        return max(0, 100 * (score - given) // (whole - given)) if whole > given else 100

    def outcome(self, game: Finished | None = None) -> Outcome:
        """Of this game so far, or of another on the same board."""
        if game:
            seconds = None if game.milliseconds is None else game.milliseconds // 1000
            mistakes = (game.mistakes or 0) if self.activity.proved else None
            return Outcome(self.percent_at(game.score), seconds, game.assisted, mistakes)
        now = self.standing()
        return Outcome(self.percent_at(self.board.score), now.seconds, now.assisted, now.mistakes)

    def standing(self) -> Standing:
        seconds = self.milliseconds // 1000 if self.timed else None
        return Standing(
            self.mode,
            self.board,
            self.cursor,
            seconds,
            self.flag_mode,
            self.no_guess,
            self.seeded,
            self.assisted,
            self.safe_start if self._offered and not self.board.numbers else None,
            self.hints,
            self.mistakes if self.activity.proved else None,
        )

    def leap(self, square: Square) -> None:
        """Move the cursor in a way that `back` can reverse."""
        if square != self.cursor:
            self.trail.append(self.cursor)
            self.cursor = square

    def deal(self, first: Square) -> bool:
        """Place the mines, if they are not yet placed. False if no-guess dealing gave up."""
        if self.layout is None:
            dealt = Dealt(self.mode.size, self.mode.mines, first, self.seed, self.no_guess)
            self.layout = dealt.layout()
            if self.layout:  # another first square is another game
                self.id += f"-{first.row}-{first.column}"
        return self.layout is not None

    def make(self, move: Move) -> None:
        before, self.board = self.board, self._after(self.board, move)
        self.moves.append(move)
        same = self.board.flags is before.flags
        changed = frozenset() if same else self.board.flags ^ before.flags
        self._undoing.append((len(before.numbers), changed))

    def undo(self) -> Move:
        if self.board.ended:
            self._renew_id()  # that ending stays in the records, and the next has its own
        self.board = self.before
        self._undoing.pop()
        return self.moves.pop()

    def _renew_id(self) -> None:
        """The ID keeps its first word, so that help taken in a retry counts in the original too."""
        self.id = f"{self.id.partition(' ')[0]} {_new_id()}" if self.layout else _new_id()

    def _after(self, board: Board, move: Move) -> Board:
        board = apply(board, self.layout, move)
        return swept(board, self.layout) if self.activity.swept and self.layout else board


def _new_id() -> str:
    """It is never announced, so chance here does not stop a recording from replaying."""
    return os.urandom(6).hex()
