"""Events of winning and losing."""

from minespeak.events import Event
from minespeak.events.records import Result
from minespeak.events.standing import Standing
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.solver.advice import Verdict


class Won(Event):
    kind = "won"
    spot: Spot
    standing: Standing
    result: Result


class Lost(Event):
    kind = "lost"
    spot: Spot
    wrong_flags: tuple[Square, ...]
    verdict: Verdict | None
    can_undo: bool
