"""What the loop needs from a terminal on any platform."""

import curses
import os
import signal
import sys
from collections import deque
from contextlib import suppress
from enum import Enum, auto

from minespeak.events.inputs import Input
from minespeak.settings import Settings
from minespeak.terminal.painter import Painter
from minespeak.terminal.picture import Picture, Pointer


class Signal(Enum):
    RESIZED = auto()
    SUSPEND = auto()
    CONTINUED = auto()
    INTERRUPTED = auto()
    TERMINATED = auto()


Happening = Input | Pointer | Signal


class Console:
    """Between `enter` and `leave` it owns the terminal, as a page of lines or a curses screen."""

    def __init__(self) -> None:
        self._signals: deque[Signal] = deque()
        self._window: curses.window | None = None
        self._painter = Painter()
        self._on_screen = False
        self.line_is_open = False
        self._way_to_the_end = 0, 0  # from the caret, in the open line
        self.can_draw = True
        self.is_ending = False

    def wake(self) -> None:
        """Make `read` return. Safe from any thread."""
        raise NotImplementedError

    def read(self, seconds: float) -> list[Happening]:
        raise NotImplementedError

    def enter(self) -> bool:
        """Take over the terminal. False if the game was ended before it could."""
        raise NotImplementedError

    def leave(self) -> None:
        self.show_cover_title(None)
        self.use_mouse(False)
        self._leave_screen()
        if self.line_is_open:
            self.line_is_open = False
            self._return_caret()
            self._write("\r\n")

    def suspend(self) -> None:
        """Stop the process, and return when it is continued."""

    def resize(self) -> None:
        raise NotImplementedError

    def use_mouse(self, wanted: bool) -> None:
        raise NotImplementedError

    def show_cover_title(self, title: str | None) -> None:
        raise NotImplementedError

    def screen(self) -> curses.window:
        if self._window is None:
            self._window = curses.initscr()
        self._on_screen = True
        return self._window

    def paint(self, picture: Picture, settings: Settings) -> None:
        self._painter.paint(self.screen(), picture, settings)

    def write_text(self, text: str) -> None:
        """Write outside the curses screen, where the text scrolls and stays after the game."""
        self._leave_screen()
        self._return_caret()
        self.line_is_open = True
        self._write(text)

    def place_caret(self, offset: int, length: int) -> None:
        """Move the caret within the line just written, which the terminal may have wrapped."""
        width = self.size().columns
        self._way_to_the_end = length // width - offset // width, length % width - offset % width
        self._move_caret(*(-step for step in self._way_to_the_end))

    def size(self) -> os.terminal_size:
        with suppress(OSError):
            size = os.get_terminal_size()
            if size.columns and size.lines:
                return size
        return os.terminal_size((80, 24))

    def _return_caret(self) -> None:
        if any(self._way_to_the_end):
            self._move_caret(*self._way_to_the_end)
            self._way_to_the_end = 0, 0

    def _move_caret(self, down: int, right: int) -> None:
        raise NotImplementedError

    def _leave_screen(self) -> None:
        if self._on_screen:
            self._on_screen = False
            with suppress(curses.error):  # the terminal may be gone
                curses.endwin()

    def _write(self, text: str) -> None:
        with suppress(OSError):  # the terminal is gone, which `read` reports
            sys.stdout.write(text)
            sys.stdout.flush()

    def _note(self, happened: Signal) -> None:
        self.is_ending |= happened in (Signal.INTERRUPTED, Signal.TERMINATED)
        self._signals.append(happened)

    def _take_signals(self) -> list[Happening]:
        return [self._signals.popleft() for _ in range(len(self._signals))]

    def _forward(self, number: int, meaning: Signal) -> None:
        signal.signal(number, lambda *_: self._note(meaning))
