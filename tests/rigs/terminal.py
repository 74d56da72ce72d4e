"""The installed command in a real pty, with a terminal emulator reading its screen."""

import os
import select
import termios
from contextlib import suppress

import pexpect
import psutil
import pyte

from tests.rigs import COMMAND, eventually

KEYS = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "enter": "\r",
    "space": " ",
    "escape": "\x1b",
    "focus lost": "\x1b[O",
    "focus gained": "\x1b[I",
}


class _Screen(pyte.Screen):
    """Adds what curses sends an xterm and pyte lacks: repeating a character, and scrolling."""

    def draw(self, data):
        super().draw(data)
        self._last = data[-1]

    def repeat(self, count=1):
        self.draw(self._last * count)

    def scroll_up(self, count=1):
        self._scroll(count, self.margins.bottom if self.margins else self.lines - 1, self.index)

    def scroll_down(self, count=1):
        self._scroll(count, self.margins.top if self.margins else 0, self.reverse_index)

    def _scroll(self, count, edge, step):
        y, self.cursor.y = self.cursor.y, edge
        for _ in range(count or 1):
            step()
        self.cursor.y = y


class _Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class Terminal:
    def __init__(self, arguments, environment, size=(80, 24), command=COMMAND):
        columns, lines = size
        self.screen = _Screen(columns, lines)
        self.output = b""
        self._stream = _Stream(self.screen)
        self.child = pexpect.spawn(
            command, [str(word) for word in arguments], env=environment, dimensions=(lines, columns)
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = 0
        self.pid = self.child.pid

    def read(self, emulate=True):
        while select.select([self.child.child_fd], [], [], 0)[0]:
            try:
                chunk = os.read(self.child.child_fd, 65536)
            except OSError:
                break
            if not chunk:
                break
            if emulate:
                self.output += chunk
                self._stream.feed(chunk)

    @property
    def lines(self):
        self.read()
        return [line.rstrip() for line in self.screen.display]

    @property
    def text(self):
        return " ".join(" ".join(self.lines).split())

    @property
    def caret(self):
        self.read()
        return self.screen.cursor.y, self.screen.cursor.x

    @property
    def modes(self):
        return termios.tcgetattr(self.child.child_fd)

    def send(self, *keys):
        self.child.send("".join(KEYS.get(key, key) for key in keys))

    def shows(self, text):
        """Returns once the redraw that brought `text` is whole, with the caret in its place."""
        try:
            eventually(lambda: text in self.text)
        except AssertionError:
            raise AssertionError("\n".join([f"never showed {text!r}:", *self.lines])) from None
        eventually(self._has_drawn)
        return self

    def _has_drawn(self):
        """A program that is blocked on a full pty rests too, but then there is more to read."""
        resting = True
        with suppress(psutil.NoSuchProcess):
            busy = psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP
            resting = psutil.Process(self.pid).status() not in busy
        before = len(self.output)
        self.read()
        return resting and len(self.output) == before

    def press(self, key, expected):
        self.send(key)
        return self.shows(expected)

    def click(self, y, x, button=0):
        self.send(*(f"\x1b[<{button};{x + 1};{y + 1}{edge}" for edge in "Mm"))

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)

    def exit_status(self):
        eventually(lambda: self.read() or not self.child.isalive())
        self.read()
        return self.child.exitstatus

    def close(self):
        if self.child.isalive():
            self.child.kill(9)
            self.child.wait()
        self.child.close()
