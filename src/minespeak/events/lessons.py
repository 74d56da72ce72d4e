"""Events of the lessons."""

from collections.abc import Mapping

from minespeak.base.data import Data
from minespeak.base.messages import Text
from minespeak.events import Event, Mark
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.solver.advice import Verdict


class Task(Data):
    """What a lesson says, and the commands that would do it from where the player is."""

    about: Text
    commands: tuple[str, ...] = ()
    purpose: Text | None = None  # follows the commands
    flag_mode: bool = False  # so the key for reveal would flag
    by_jumping: bool = False  # so the keys for jump and finish are worth naming


class LessonBegan(Event):
    kind = "lesson"
    number: int
    count: int
    title: Text
    task: Task
    view: str | None = None  # named on a first run


class NextStep(Event):
    kind = "help"
    task: Task


class Coached(Event):
    """A move in a lesson, and what the lesson says about it."""

    event: Event
    task: Task

    def reported_as(self) -> str:
        return self.event.reported_as()

    def marks(self) -> Mapping[Square, Mark]:
        return self.event.marks()

    def other(self) -> Square | None:
        return self.event.other()


class LessonSlip(Event):
    """A square that the lesson did not let the player open, since nothing proves it safe."""

    kind = "refused"
    spot: Spot
    verdict: Verdict
    task: Task
