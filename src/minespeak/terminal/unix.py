"""A Unix terminal."""

import codecs
import curses
import errno
import os
import select
import signal
import sys
import termios
import time
from contextlib import suppress
from typing import Any

from minespeak.terminal.console import Console, Happening, Signal
from minespeak.terminal.sequences import Decoder
from minespeak.wording.screen import TITLE

_STDIN = 0
_BACKGROUND_SECONDS = 0.1
_FOCUS_AND_PASTE, _MOUSE = (1004, 2004), (1000, 1006)
_PUSH_TITLE, _POP_TITLE = "\x1b[22;0t", "\x1b[23;0t"
_EIGHT_BIT_CONTROLS = "minespeak-controls"
_SIGNALS = {
    signal.SIGWINCH: Signal.RESIZED,
    signal.SIGTSTP: Signal.SUSPEND,
    signal.SIGCONT: Signal.CONTINUED,
    signal.SIGINT: Signal.INTERRUPTED,
    signal.SIGQUIT: Signal.INTERRUPTED,
    signal.SIGTERM: Signal.TERMINATED,
    signal.SIGHUP: Signal.TERMINATED,
}


def _keep_controls(error: UnicodeError) -> tuple[str, int]:
    """Decoding keeps an 8-bit control, or the rest of its sequence would be taken for keys."""
    assert isinstance(error, UnicodeDecodeError)
    byte = error.object[error.start]
    return chr(byte) if byte < 0xA0 else "\ufffd", error.end


codecs.register_error(_EIGHT_BIT_CONTROLS, _keep_controls)


class UnixConsole(Console):
    def __init__(self) -> None:
        super().__init__()
        self._as_found: list[Any] | None = None  # while the game has the terminal
        self._characters = codecs.getincrementaldecoder(sys.stdin.encoding)(_EIGHT_BIT_CONTROLS)
        self._decoder = Decoder()
        self._woken, self._wake = os.pipe()
        os.set_blocking(self._wake, False)
        signal.set_wakeup_fd(self._wake, warn_on_full_buffer=False)
        for number, meaning in _SIGNALS.items():
            self._forward(number, meaning)
        self.can_draw = can_move_the_cursor()
        self._has_extensions = self.can_draw and not os.environ["TERM"].startswith(("vt", "linux"))
        self._mouse = self._covered = False

    def wake(self) -> None:
        with suppress(BlockingIOError):
            os.write(self._wake, b"!")

    def read(self, seconds: float) -> list[Happening]:
        patience = self._decoder.patience
        ready = select.select([_STDIN, self._woken], [], [], patience or seconds)[0]
        if self._woken in ready:
            os.read(self._woken, 4096)
            return self._take_signals()
        if not ready:
            return [*self._decoder.feed(""), *self._take_signals()]
        try:
            chunk = os.read(_STDIN, 4096)
        except OSError:
            chunk = b""
        if not chunk:
            return [Signal.TERMINATED]
        text = self._characters.decode(chunk)
        return [*self._decoder.feed(text)] if text else []

    def enter(self) -> bool:
        while self._await_foreground():
            try:
                self._read_single_keys()
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    self._note(Signal.TERMINATED)
            else:
                with suppress(ValueError):  # entering is all that being continued calls for
                    while True:
                        self._signals.remove(Signal.CONTINUED)
                self._set_modes(_FOCUS_AND_PASTE, True)
                return True
        self.wake()
        return False

    def leave(self) -> None:
        if self._as_found is None:
            return
        # Or a game that is ended in the background would be stopped again instead.
        handler = signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        super().leave()
        self._set_modes(_FOCUS_AND_PASTE, False)
        with suppress(termios.error):  # the terminal may be gone
            termios.tcsetattr(_STDIN, termios.TCSANOW, self._as_found)
        self._as_found = None
        signal.signal(signal.SIGTTOU, handler)

    def suspend(self) -> None:
        handlers = {n: signal.signal(n, signal.SIG_DFL) for n in (signal.SIGTSTP, signal.SIGCONT)}
        signal.raise_signal(signal.SIGTSTP)
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def screen(self) -> curses.window:
        first = self._window is None
        window = super().screen()
        if first:
            curses.typeahead(-1)  # or curses would stop drawing whenever a key is waiting
        return window

    def resize(self) -> None:
        if self._window:
            columns, lines = self.size()
            with suppress(curses.error):
                curses.resize_term(lines, columns)
            self._window.redrawwin()
            self._window.clearok(True)

    def use_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._set_modes(_MOUSE, wanted)

    def show_cover_title(self, title: str | None) -> None:
        covered = title is not None
        if covered != self._covered and self._has_extensions:
            self._covered = covered
            # The game's own title is for terminals that cannot pop the old one.
            named = f"\x1b]2;{title or TITLE}\x07"
            self._write(_PUSH_TITLE + named if covered else named + _POP_TITLE)

    def _await_foreground(self) -> bool:
        """Poll, since a process that the terminal stops ignores a kill. False if ended first."""
        with suppress(OSError):
            while os.tcgetpgrp(_STDIN) != os.getpgrp() and not self.is_ending:
                time.sleep(_BACKGROUND_SECONDS)
        return not self.is_ending

    def _read_single_keys(self) -> None:
        found, modes = termios.tcgetattr(_STDIN), termios.tcgetattr(_STDIN)
        # Flow control is off so that a stray Ctrl+S cannot freeze the game in silence.
        modes[0] &= ~(termios.IXON | termios.ICRNL)
        modes[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        modes[6][termios.VMIN], modes[6][termios.VTIME] = 1, 0
        termios.tcsetattr(_STDIN, termios.TCSANOW, modes)
        self._as_found = self._as_found or found

    def _move_caret(self, down: int, right: int) -> None:
        if self.can_draw:
            steps = ((down, "B"), (-down, "A"), (right, "C"), (-right, "D"))
            self._write("".join(f"\x1b[{count}{way}" for count, way in steps if count > 0))
        elif not down:
            self._write("\b" * -right)

    def _set_modes(self, modes: tuple[int, ...], on: bool) -> None:
        if self._has_extensions:
            self._write("".join(f"\x1b[?{mode}{'h' if on else 'l'}" for mode in modes))


def can_move_the_cursor() -> bool:
    try:
        curses.setupterm(os.environ.get("TERM") or "dumb")
    except curses.error:
        return False
    return curses.tigetstr("cup") is not None
