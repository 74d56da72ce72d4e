"""Where a game stands."""

from minespeak.base.data import Data
from minespeak.rules.board import Board, Phase
from minespeak.rules.grid import Square
from minespeak.rules.modes import Mode


class Standing(Data):
    mode: Mode
    board: Board
    cursor: Square
    seconds: int | None
    flag_mode: bool
    no_guess: bool
    seeded: bool
    assisted: bool
    safe_start: Square | None = None  # until a board from a file has had its first reveal
    hints: int = 0
    mistakes: int | None = None  # None unless this is a puzzle

    @property
    def perfect(self) -> bool:
        return self.board.phase is Phase.WON and self.mistakes == self.hints == 0
