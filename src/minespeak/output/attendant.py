"""The thread, state and faults of one of a channel's drivers. The channel's lock guards it."""

import threading
from enum import Enum, auto
from typing import Generic

from minespeak.base.log import note
from minespeak.events.notices import Notice
from minespeak.output.driver import Candidate, Driver, M, OutputError
from minespeak.wording.outputs import (
    Fault,
    NoVoiceForLanguage,
    OutputLost,
    OutputRecovered,
    Problem,
)


class Health(Enum):
    UNUSED = auto()
    OPENING = auto()
    UP = auto()
    DOWN = auto()


class Attendant(Generic[M]):
    def __init__(self, candidate: Candidate[M]) -> None:
        self.candidate = candidate
        self.state = Health.UNUSED
        self.thread: threading.Thread | None = None
        self.in_hand: M | None = None
        self.patience: int | None = None  # ticks left for the call under way
        self.problem: Problem | None = None  # why it has never worked
        self._driver: Driver[M] | None = None
        self._loss_untold = False
        self._language_told: str | None = None
        self._logged: Problem | None = None

    def come_up(self, driver: Driver[M]) -> None:
        note("%s is open", self.candidate.name)
        self.state, self._driver = Health.UP, driver
        self.problem = self._logged = None

    def go_down(self, error: Exception) -> None:
        problem = _problem(error)
        if problem != self._logged:  # or every retry would add a line
            traced = error if problem.fault is Fault.UNEXPECTED else error.__cause__
            note("%s failed: %r", self.candidate.name, error, error=traced)
            self._logged = problem
        if self.state is Health.UP:
            self._loss_untold = True
        elif self.state is Health.OPENING or self.problem:
            self.problem = problem
        self.state, self.in_hand, self.patience = Health.DOWN, None, None

    def take_notices(self) -> list[Notice]:
        notices = self._driver.take_notices() if self._driver else []
        if self._loss_untold:
            kind = OutputRecovered if self.state is Health.UP else OutputLost
            notices.append(kind(self.candidate.name))
            self._loss_untold = False
        language = self._driver.lacks_language if self._driver else None
        if language and language != self._language_told:
            note("%s has no voice for %s", self.candidate.name, language)
            notices.append(NoVoiceForLanguage(language))
            self._language_told = language
        return notices


def _problem(error: Exception) -> Problem:
    """The error as the player is told it. A library's own wording goes only to the log."""
    match error:
        case OutputError():
            return error.problem
        case TimeoutError():
            return Problem(Fault.NO_ANSWER)
        case ConnectionError():
            return Problem(Fault.NOT_RUNNING)
        case OSError(strerror=str(reason)):
            return Problem(Fault.REFUSED, reason)
    return Problem(Fault.UNEXPECTED)
