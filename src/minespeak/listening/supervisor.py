"""Keeping the listening process alive. Nothing here waits for it."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any

from minespeak.events.inputs import Heard
from minespeak.events.listening import Grammar
from minespeak.wording.listening import NotHearing

_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 1.0, 8.0

Order = dict[str, Any]


class Supervisor:
    """`on_heard` and `on_state` are called on its thread. A state of None means that it works."""

    def __init__(
        self, on_heard: Callable[[Heard], None], on_state: Callable[[NotHearing | None], None]
    ) -> None:
        self._on_heard, self._on_state = on_heard, on_state
        self._lock = threading.Lock()
        self._standing: Order = {}  # what a new process must be told
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_alive, daemon=True)

    def listen(self, grammar: Grammar, is_open: bool, once: bool) -> None:
        wanted = {**grammar._asdict(), "open": is_open, "once": once}
        with self._lock:
            if wanted != self._standing:
                self._standing = wanted
                self._orders.put(wanted)
        if not self._thread.ident:
            self._thread.start()

    def announced(self, clauses: Sequence[str]) -> None:
        self._orders.put({"announced": clauses})

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            if self._process:
                self._process.kill()

    def _keep_alive(self) -> None:
        delay = _FIRST_RETRY_SECONDS
        while process := self._start():
            worked = self._follow(process)
            delay = _FIRST_RETRY_SECONDS if worked else min(2 * delay, _LAST_RETRY_SECONDS)
            self._closed.wait(delay)

    def _start(self) -> subprocess.Popen[bytes] | None:
        with self._lock:
            if self._closed.is_set():
                return None
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "minespeak.listening.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # so that Ctrl+C reaches only the game
            )
            self._orders = SimpleQueue()
            self._orders.put(self._standing)
            pipe = self._process.stdin
            threading.Thread(target=_send, args=(self._orders, pipe), daemon=True).start()
            return self._process

    def _follow(self, process: subprocess.Popen[bytes]) -> bool:
        """Pass on what the worker reports until it ends. True if it ever worked."""
        assert process.stdout
        worked, trouble = False, None
        with process.stdout:
            for report in map(json.loads, process.stdout):
                if "text" in report:
                    self._on_heard(Heard(**report))
                else:
                    trouble = NotHearing[report["trouble"]] if report["trouble"] else None
                    worked |= trouble is None
                    self._on_state(trouble)
        process.wait()
        self._orders.put(None)
        if not (trouble or self._closed.is_set()):
            self._on_state(NotHearing.RECOGNISER)
        return worked


def _send(orders: "SimpleQueue[Order | None]", pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:
        for order in iter(orders.get, None):
            pipe.write(json.dumps(order).encode() + b"\n")
            pipe.flush()
