"""A latest-wins slot in front of a list of drivers, of which the first that works is used.

Each driver has a thread, so one that hangs holds up nothing else. One that fails is retried in
the background, and takes over again when it returns.
"""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Generic

from minespeak.base.log import note
from minespeak.events.notices import Notice
from minespeak.output.driver import Candidate, Driver, M, OutputError
from minespeak.output.link import Link, State
from minespeak.wording.outputs import Fault, Problem

CHECK_SECONDS = 2.0
# Patience is counted in ticks, not read from a clock, so a suspended game blames no driver.
_TICK_SECONDS = 0.5
_TICKS_TO_ANSWER = 4
_TICKS_TO_OPEN = 12
_TICKS_TO_LOOK_UP = 24


class Channel(Generic[M]):
    """A message that no driver can take is dropped, as it would be stale when one returns.

    Until a driver has taken one, though, the latest is kept, or a slow start would cost the player
    the greeting. With `fleeting` it never is. With `persistent`, a driver that comes back is given
    the last message again.
    """

    def __init__(
        self, candidates: Sequence[Candidate[M]], persistent: bool = False, fleeting: bool = False
    ) -> None:
        self._links = [Link(candidate) for candidate in candidates]
        self._persistent, self._fleeting = persistent, fleeting
        self._changed = threading.Condition()
        self._pending: M | None = None
        self._latest: M | None = None
        self._in_use = len(self._links)  # the rank of the link that took the last message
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
            link = self._current()
            return not link or (link.state is State.UP and self._pending is link.in_hand is None)

        with self._changed:
            self._changed.wait_for(settled, seconds)
            link = self._current()
            return link.candidate.name if link and link.state is State.UP else None

    @property
    def silent(self) -> bool:
        """No driver has ever worked, and none is left to try."""
        return self._current() is None and all(link.problem for link in self._links)

    @property
    def problems(self) -> list[Problem | None]:
        """For each driver that has been tried and has never worked, why."""
        return [link.problem for link in self._links]

    def take_notices(self) -> list[Notice]:
        with self._changed:
            return [notice for link in self._links for notice in link.take_notices()]

    def close(self, drain: bool = False) -> None:
        """Returns at once. With `drain`, the last message is still delivered and heard out."""
        with self._changed:
            self._closing, self._draining = True, drain
            self._pending = self._pending if drain else None
            self._changed.notify_all()

    def join(self, seconds: float) -> bool:
        """False if a driver is stuck. One that had already stopped answering gets little time."""
        deadline = time.monotonic() + seconds
        for link in self._links:
            if link.thread:
                left = deadline - time.monotonic()
                link.thread.join(min(left, 0.2) if link.state is State.DOWN else left)
        return not any(link.thread and link.thread.is_alive() for link in self._links)

    def _current(self) -> Link[M] | None:
        return next((link for link in self._links if link.state is not State.DOWN), None)

    def _reroute(self) -> None:
        link = self._current()
        if link is None:
            if self._fleeting or self._in_use < len(self._links):
                self._pending = None
        elif link.state is State.UNUSED and (self._pending or not self._closing):
            link.state = State.OPENING
            link.thread = threading.Thread(target=self._run, args=(link,), daemon=True)
            link.thread.name = link.candidate.name  # for the log
            link.thread.start()
        self._changed.notify_all()

    def _wanted(self, link: Link[M]) -> bool:
        """Until the channel closes, or a better driver has taken over."""
        if self._closing:
            return self._pending is not None and link is self._current()
        rank = self._links.index(link)
        return rank <= self._in_use or self._links[self._in_use].state is not State.UP

    def _load(self, link: Link[M]) -> None:
        """On a busy machine this takes longer than any wait for an answer, so it is not timed."""
        for library in link.candidate.libraries:
            with suppress(Exception):  # opening will report it
                import_module(library)
        with self._changed:
            link.patience = _TICKS_TO_OPEN

    def _run(self, link: Link[M]) -> None:
        self._load(link)
        while True:
            driver = None
            try:
                driver = link.candidate.open()
                self._serve(link, driver)
            except Exception as error:  # whatever a driver raises, the game goes on
                with self._changed:
                    self._fail(link, error)
                if isinstance(error, OutputError) and error.lasting:
                    return
            finally:
                if driver:
                    with suppress(Exception):
                        driver.close()
            with self._changed:
                if link.state is State.DOWN:
                    self._changed.wait_for(lambda: not self._wanted(link), CHECK_SECONDS)
                if not self._wanted(link):
                    if not self._closing:
                        link.state = State.UNUSED
                        self._reroute()
                    return

    def _serve(self, link: Link[M], driver: Driver[M]) -> None:
        with self._changed:
            link.come_up(driver)
            if self._persistent and link is self._current() and not self._closing:
                self._pending = self._latest
        check_at = time.monotonic() + CHECK_SECONDS
        while (message := self._next(link, check_at)) or self._still_serving(link):
            if message:
                self._send(link, driver, message)
            if time.monotonic() >= check_at:
                with self._changed:
                    link.in_hand = None
                driver.check()
                check_at = time.monotonic() + CHECK_SECONDS
        if self._draining and link.state is State.UP:
            driver.drain()

    def _send(self, link: Link[M], driver: Driver[M], message: M) -> None:
        if driver.must_look_up(message):
            with self._changed:
                link.patience = _TICKS_TO_LOOK_UP
        driver.send(message)

    def _next(self, link: Link[M], until: float) -> M | None:
        def mine() -> bool:
            return self._pending is not None and link is self._current()

        with self._changed:
            link.in_hand = link.patience = None
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: mine() or not self._still_serving(link), until - time.monotonic()
            )
            if mine():
                link.in_hand, self._pending = self._pending, None
                if self._in_use != (rank := self._links.index(link)):
                    self._in_use = rank
                    note("%s is in use", link.candidate.name)
                self._changed.notify_all()
            if link.in_hand or self._still_serving(link):
                link.patience = _TICKS_TO_ANSWER
            return link.in_hand

    def _still_serving(self, link: Link[M]) -> bool:
        return link.state is State.UP and self._wanted(link)

    def _fail(self, link: Link[M], error: Exception) -> None:
        self._pending = self._pending or link.in_hand
        link.go_down(error)
        self._reroute()

    def _watch(self) -> None:
        while not self._closing or any(link.patience for link in self._links):
            time.sleep(_TICK_SECONDS)
            with self._changed:
                for link in self._links:
                    if link.patience:
                        link.patience -= 1
                        if not link.patience:
                            self._fail(link, OutputError(Fault.NO_ANSWER))
