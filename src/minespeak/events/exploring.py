"""Events of hearing a clue, jumping and bookmarks."""

from enum import Enum, auto

from minespeak.events import Event
from minespeak.rules.board import Clue, Spot


class Where(Event):
    kind = "where"
    spot: Spot
    clue: Clue | None


class Found(Enum):
    CHANGE = auto()
    PAIRS_HEARD = auto()  # no change, and the last pair has just been passed
    NO_PAIRS = auto()
    NOTHING = auto()  # and the player has been told why


class Jumped(Event):
    kind = "jumped"
    clue: Clue
    found: Found


class JumpedToCovered(Event):
    """No clue is unfinished."""

    kind = "jumped"
    spot: Spot


class Marking(Enum):
    SET = auto()
    VISITED = auto()
    REMOVED = auto()


class Bookmark(Event):
    kind = "bookmark"
    what: Marking
    name: str
    spot: Spot
