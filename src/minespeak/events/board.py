"""Events of starting, moving and playing."""

from enum import Enum, auto

from minespeak.base.data import Data
from minespeak.events import Event
from minespeak.rules.board import Board, Clue, Spot
from minespeak.rules.grid import Direction, Square
from minespeak.rules.modes import Mode
from minespeak.rules.moves import Obstacle
from minespeak.solver.advice import Verdict


class Standing(Data):
    """Where a game stands."""

    mode: Mode
    board: Board
    cursor: Square
    seconds: int | None
    flag_mode: bool
    no_guess: bool
    seeded: bool
    assisted: bool


class Welcome(Event):
    """The greeting of a first run."""

    kind = "greeting"
    standing: Standing
    view: str | None


class Greeting(Event):
    kind = "greeting"
    standing: Standing


class Started(Event):
    kind = "started"
    standing: Standing


class Restarted(Event):
    kind = "restarted"
    spot: Spot


class Status(Event):
    kind = "status"
    standing: Standing


class Moved(Event):
    kind = "moved"
    spot: Spot
    origin: Square


class Routed(Event):
    """A move by a routing key, which keeps the row under the fingers."""

    kind = "moved"
    spot: Spot
    origin: Square


class Edge(Event):
    kind = "edge"
    spot: Spot
    side: Direction


class Revealed(Event):
    kind = "revealed"
    spot: Spot
    opened: tuple[Square, ...]
    elsewhere: bool  # the square is not the one the player was on


class FinishOpened(Event):
    kind = "revealed"
    spot: Spot
    opened: tuple[Square, ...]
    flooded: bool


class Flagged(Event):
    kind = "flagged"
    spot: Spot
    flags_left: int
    elsewhere: bool


class FinishFlagged(Event):
    kind = "flagged"
    spot: Spot
    squares: tuple[Square, ...]


class Unflagged(Event):
    kind = "unflagged"
    spot: Spot
    elsewhere: bool


class Won(Event):
    kind = "won"
    spot: Spot
    standing: Standing
    best: bool


class Lost(Event):
    kind = "lost"
    spot: Spot
    wrong_flags: tuple[Square, ...]
    verdict: Verdict | None
    can_undo: bool


class Undone(Event):
    kind = "undone"
    spot: Spot


class FlagMode(Event):
    kind = "flagmode"
    on: bool


class Blocked(Event):
    """The rules do not allow the move."""

    kind = "refused"
    why: Obstacle
    spot: Spot
    clue: Clue | None


class Refusal(Enum):
    OFF_BOARD = auto()
    NO_GUESS_LIMIT = auto()
    UNDO_IS_OFF = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_COVERED = auto()
    NOWHERE_BACK = auto()
    NO_OVERLAP = auto()
    BOOKMARKS_FULL = auto()
    NOT_DEALT = auto()
    NO_SHARED_GAME = auto()
    NOT_LOST = auto()
    TOO_HARD = auto()
    COVERED = auto()
    PAUSED = auto()
    LINE_FULL = auto()
    PASTE = auto()
    CLICK = auto()
    KEY_RESERVED = auto()
    LAST_QUIT_KEY = auto()


class Refused(Event):
    kind = "refused"
    why: Refusal
