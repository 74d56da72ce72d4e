"""Plain play: a typed line in, one line out."""

import json
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from io import TextIOWrapper
from queue import Queue
from typing import TextIO

from minespeak.base.files import encoding_of
from minespeak.events.inputs import LINE_LIMIT, Input, Line
from minespeak.events.reply import Announcement
from minespeak.live.host import IDLE_SECONDS, FrontEnd, Host
from minespeak.settings.views import View


def run(host: Host, as_json: bool) -> int:
    if sys.platform != "win32":
        _stop_the_timer_while_suspended(host)
    plain = _Plain(host, as_json)
    host.start(plain)
    typed = _typed_lines()
    while not host.finished and not host.has_other_sources:
        if (line := next(typed, None)) is None:
            return 0
        host.handle(Line(line))
    if not host.finished:
        plain.take_turns(typed)
    return 0


class _Plain(FrontEnd):
    view = View.PLAIN

    def __init__(self, host: Host, as_json: bool) -> None:
        self._host = host
        self._as_json = as_json
        self._woken = threading.Event()

    def wake(self) -> None:
        self._woken.set()

    def show(self, announcement: Announcement, cause: Input | None) -> None:
        reply = announcement.reply
        if self._as_json:
            print(json.dumps(reply._asdict()), flush=True)
        elif reply.speech or reply.braille:  # else it is only a sound
            in_braille = self._host.settings.braille == "text"
            print(announcement.long_line.text if in_braille else reply.speech, flush=True)

    def take_turns(self, typed: Iterator[str]) -> None:
        """Reads on a thread, so that the microphone is answered while nothing is typed."""
        lines: Queue[str | None] = Queue(1)

        def read() -> None:
            with suppress(OSError):  # the terminal is gone
                for line in typed:
                    lines.put(line)
                    self.wake()
            lines.put(None)
            self.wake()

        threading.Thread(target=read, daemon=True).start()
        while not self._host.finished:
            self._woken.wait(IDLE_SECONDS)
            self._woken.clear()
            self._host.pump()
            if not lines.empty():
                if (line := lines.get()) is None:
                    return
                self._host.handle(Line(line))


def _own_stdin() -> TextIO:
    """Python cannot exit while a thread is reading sys.stdin itself."""
    raw = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115 - open for the whole game
    # A byte order mark and no more, or a stray zero byte would pass for UTF-16.
    encoding = sys.stdin.encoding if raw.isatty() else encoding_of(raw.peek()[:3])
    return TextIOWrapper(raw, encoding, sys.stdin.errors, newline="\n")


def _typed_lines() -> Iterator[str]:
    """A line past the limit is answered once it is seen not to be empty, and is never kept."""
    stream = _own_stdin()
    while start := stream.readline(LINE_LIMIT + 2):
        piece, answered = start, False
        while piece:
            if not answered and piece.strip():
                answered = True
                yield (start if piece is start else start + piece).rstrip("\r\n")
            piece = "" if piece.endswith("\n") else stream.readline(1 << 16)


def _stop_the_timer_while_suspended(host: Host) -> None:
    def suspend(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        host.sleep_through(lambda: signal.raise_signal(number))
        signal.signal(number, suspend)

    signal.signal(signal.SIGTSTP, suspend)
