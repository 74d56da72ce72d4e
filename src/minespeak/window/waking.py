"""Getting Tk's attention from outside its loop: from another thread, or on a signal."""

import os
import signal
import sys
import tkinter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from minespeak.live.host import IDLE_SECONDS

# On Windows Tk cannot watch a pipe, so there it looks more often.
_TICK_MS = 20 if sys.platform == "win32" else round(1000 * IDLE_SECONDS)


class Bell:
    """Wakes Tk from another thread. It uses a pipe, since a direct call to Tk would block."""

    def __init__(self) -> None:
        self._rope: int | None = None

    def ring(self) -> None:
        if (rope := self._rope) is not None:
            with suppress(OSError):  # full, so already ringing; or closed
                os.write(rope, b"!")

    @contextmanager
    def answered(self, root: tkinter.Tk, answer: Callable[[], None]) -> Iterator[None]:
        """`answer` runs soon after each ring, and now and then without one."""

        def tick() -> None:
            root.after(_TICK_MS, tick)
            answer()

        root.after(_TICK_MS, tick)
        if sys.platform == "win32":
            yield
            return

        def rung(*_: object) -> None:
            os.read(ear, 4096)
            answer()

        ear, self._rope = ends = os.pipe()
        os.set_blocking(self._rope, False)
        root.tk.createfilehandler(ear, tkinter.READABLE, rung)
        try:
            yield
        finally:
            self._rope = None
            root.tk.deletefilehandler(ear)
            for end in ends:
                os.close(end)


@contextmanager
def ending_signals(answer: Callable[[int], None]) -> Iterator[None]:
    before = {
        number: signal.signal(number, lambda caught, _: answer(caught))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
