"""Events of the lessons."""

from minespeak.events import Event
from minespeak.rules.board import Spot
from minespeak.solver.advice import Verdict


class LessonBegan(Event):
    kind = "lesson"
    number: int
    count: int
    title: str
    task: str
    view: str | None = None  # named on a first run


class Coached(Event):
    """A move in a lesson, and what the lesson says about it."""

    event: Event
    remark: str

    def reported_as(self) -> str:
        return self.event.reported_as()


class LessonSlip(Event):
    """A square that the lesson did not let the player open, since nothing proves it safe."""

    kind = "refused"
    spot: Spot
    verdict: Verdict
    task: str
