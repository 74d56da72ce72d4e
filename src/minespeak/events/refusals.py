"""Events of saying no."""

from enum import Enum, auto

from minespeak.base.messages import Text
from minespeak.events import Event
from minespeak.rules.board import Clue, Spot
from minespeak.rules.moves import Obstacle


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
    NO_PAIR = auto()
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


class NothingEarlier(Event):
    kind = "refused"
    kept = False


class NotShared(Event):
    kind = "refused"
    reason: Text


class Unbound(Event):
    kind = "error"
    key: str
    in_dialog: bool


class NotUnderstood(Event):
    kind = "error"
    message: Text
