"""A latest-wins slot in front of a list of drivers, of which the first that works is used.

Each driver has a thread, so one that hangs holds up nothing else. One that fails is retried in
the background, and takes over again when it returns.
"""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from importlib import import_module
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

CHECK_SECONDS = 2.0
# Patience is counted in ticks, not read from a clock, so a suspended game blames no driver.
_TICK_SECONDS = 0.5
_TICKS_TO_ANSWER = 4
_TICKS_TO_OPEN = 12
_TICKS_TO_LOOK_UP = 24


class Health(Enum):
    UNUSED = auto()
    OPENING = auto()
    UP = auto()
    DOWN = auto()


class Attendant(Generic[M]):
    """The thread, state and faults of one of a channel's drivers. The channel's lock guards it."""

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


class Channel(Generic[M]):
    """A message that no driver can take is dropped, as it would be stale when one returns.

    Until a driver has taken one, though, the latest is kept, or a slow start would cost the player
    the greeting. With `fleeting` it never is. With `persistent`, a driver that comes back is given
    the last message again.
    """

    def __init__(
        self, candidates: Sequence[Candidate[M]], persistent: bool = False, fleeting: bool = False
    ) -> None:
        self._attendants = [Attendant(candidate) for candidate in candidates]
        self._persistent, self._fleeting = persistent, fleeting
        self._changed = threading.Condition()
        self._pending: M | None = None
        self._latest: M | None = None
        self._in_use = len(self._attendants)  # the rank of the attendant that took the last message
        self._closing = self._draining = False
        with self._changed:
            self._reroute()
        threading.Thread(target=self._watch, daemon=True).start()

    def send(self, message: M) -> None:
        with self._changed:
            if not self._closing:
                self._pending = self._latest = message
                self._reroute()

    def settle(self, seconds: float | None = None) -> str | None:
        """Wait until nothing is left to open or deliver. Gives the name of what works.

        This ends without `seconds` too, since every call to a driver has a limit.
        """

        def settled() -> bool:
            attendant = self._current()
            return not attendant or (
                attendant.state is Health.UP and self._pending is attendant.in_hand is None
            )

        with self._changed:
            self._changed.wait_for(settled, seconds)
            attendant = self._current()
            return attendant.candidate.name if attendant and attendant.state is Health.UP else None

    @property
    def down(self) -> bool:
        """No driver works at the moment, and none is left to try."""
        return self._current() is None

    @property
    def silent(self) -> bool:
        """Whether no driver works now, and none ever has."""
        return self.down and all(attendant.problem for attendant in self._attendants)

    @property
    def problems(self) -> list[Problem | None]:
        """For each driver that has been tried and has never worked, why."""
        return [attendant.problem for attendant in self._attendants]

    def take_notices(self) -> list[Notice]:
        with self._changed:
            return [notice for attendant in self._attendants for notice in attendant.take_notices()]

    def close(self, drain: bool = False) -> None:
        """Returns at once. With `drain`, the last message is still delivered and heard out."""
        with self._changed:
            self._closing, self._draining = True, drain
            self._pending = self._pending if drain else None
            self._changed.notify_all()

    def join(self, seconds: float) -> bool:
        """False if a driver is stuck. One that had already stopped answering gets little time."""
        deadline = time.monotonic() + seconds
        for attendant in self._attendants:
            if attendant.thread:
                left = deadline - time.monotonic()
                attendant.thread.join(min(left, 0.2) if attendant.state is Health.DOWN else left)
        return not any(
            attendant.thread and attendant.thread.is_alive() for attendant in self._attendants
        )

    def _current(self) -> Attendant[M] | None:
        return next(
            (attendant for attendant in self._attendants if attendant.state is not Health.DOWN),
            None,
        )

    def _reroute(self) -> None:
        attendant = self._current()
        if attendant is None:
            if self._fleeting or self._in_use < len(self._attendants):
                self._pending = None
        elif attendant.state is Health.UNUSED and (self._pending or not self._closing):
            attendant.state = Health.OPENING
            attendant.thread = threading.Thread(target=self._run, args=(attendant,), daemon=True)
            attendant.thread.name = attendant.candidate.name  # for the log
            attendant.thread.start()
        self._changed.notify_all()

    def _wanted(self, attendant: Attendant[M]) -> bool:
        """Whether its thread should run on: until closing, or until a better driver takes over."""
        if self._closing:
            return self._pending is not None and attendant is self._current()
        rank = self._attendants.index(attendant)
        return rank <= self._in_use or self._attendants[self._in_use].state is not Health.UP

    def _load(self, attendant: Attendant[M]) -> None:
        """Import a driver's libraries. This has no time limit, as a busy machine is slow at it."""
        for library in attendant.candidate.libraries:
            with suppress(Exception):  # opening will report it
                import_module(library)
        with self._changed:
            attendant.patience = _TICKS_TO_OPEN

    def _run(self, attendant: Attendant[M]) -> None:
        self._load(attendant)
        while True:
            driver = None
            try:
                driver = attendant.candidate.open()
                self._serve(attendant, driver)
            except Exception as error:  # whatever a driver raises, the game goes on
                with self._changed:
                    self._fail(attendant, error)
                if isinstance(error, OutputError) and error.lasting:
                    return
            finally:
                if driver:
                    with suppress(Exception):
                        driver.close()
            with self._changed:
                if attendant.state is Health.DOWN:
                    self._changed.wait_for(lambda: not self._wanted(attendant), CHECK_SECONDS)
                if not self._wanted(attendant):
                    if not self._closing:
                        attendant.state = Health.UNUSED
                        self._reroute()
                    return

    def _serve(self, attendant: Attendant[M], driver: Driver[M]) -> None:
        with self._changed:
            attendant.come_up(driver)
            if self._persistent and attendant is self._current() and not self._closing:
                self._pending = self._latest
        check_at = time.monotonic() + CHECK_SECONDS
        while (message := self._next(attendant, check_at)) or self._still_serving(attendant):
            if message:
                self._send(attendant, driver, message)
            if time.monotonic() >= check_at:
                with self._changed:
                    attendant.in_hand = None
                driver.check()
                check_at = time.monotonic() + CHECK_SECONDS
        if self._draining and attendant.state is Health.UP:
            driver.drain()

    def _send(self, attendant: Attendant[M], driver: Driver[M], message: M) -> None:
        if driver.must_look_up(message):
            with self._changed:
                attendant.patience = _TICKS_TO_LOOK_UP
        driver.send(message)

    def _next(self, attendant: Attendant[M], until: float) -> M | None:
        def mine() -> bool:
            return self._pending is not None and attendant is self._current()

        with self._changed:
            attendant.in_hand = attendant.patience = None
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: mine() or not self._still_serving(attendant), until - time.monotonic()
            )
            if mine():
                attendant.in_hand, self._pending = self._pending, None
                if self._in_use != (rank := self._attendants.index(attendant)):
                    self._in_use = rank
                    note("%s is in use", attendant.candidate.name)
                self._changed.notify_all()
            if attendant.in_hand or self._still_serving(attendant):
                attendant.patience = _TICKS_TO_ANSWER
            return attendant.in_hand

    def _still_serving(self, attendant: Attendant[M]) -> bool:
        return attendant.state is Health.UP and self._wanted(attendant)

    def _fail(self, attendant: Attendant[M], error: Exception) -> None:
        self._pending = self._pending or attendant.in_hand
        attendant.go_down(error)
        self._reroute()

    def _watch(self) -> None:
        while not self._closing or any(attendant.patience for attendant in self._attendants):
            time.sleep(_TICK_SECONDS)
            with self._changed:
                for attendant in self._attendants:
                    if attendant.patience:
                        attendant.patience -= 1
                        if not attendant.patience:
                            self._fail(attendant, OutputError(Fault.NO_ANSWER))
