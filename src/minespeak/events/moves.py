"""Events of moving and playing."""

from minespeak.events import Event
from minespeak.rules.board import Spot
from minespeak.rules.grid import Direction, Square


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


class Undone(Event):
    kind = "undone"
    spot: Spot


class FlagMode(Event):
    kind = "flagmode"
    on: bool
