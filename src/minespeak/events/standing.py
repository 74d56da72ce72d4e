"""Events of starting a game, and of saying where it stands."""

from minespeak.base.data import Data
from minespeak.events import Event
from minespeak.rules.board import Board, Spot
from minespeak.rules.grid import Square
from minespeak.rules.modes import Mode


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
    by_voice: bool = False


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
