"""A sign of life while an input takes long."""

import threading
import time
from collections.abc import Callable

SLOW_SECONDS = 0.2


class WorkingSign:
    """Calls `sign` once, on a thread of its own, for each `with` block that turns out slow.

    A timer for each block would start a thread for every key.
    """

    def __init__(self, sign: Callable[[], object]) -> None:
        self._sign = sign
        self._due: float | None = None
        self._begun = threading.Event()
        self._thread: threading.Thread | None = None

    def __enter__(self) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._watch, name="working", daemon=True)
            self._thread.start()
        self._due = time.monotonic() + SLOW_SECONDS
        self._begun.set()

    def __exit__(self, *error: object) -> None:
        self._due = None

    def _watch(self) -> None:
        while self._begun.wait():
            self._begun.clear()
            if (due := self._due) is not None:
                time.sleep(max(0.0, due - time.monotonic()))
                if self._due == due:
                    self._sign()
