"""A Windows console, through windows-curses. It reports neither focus nor pastes."""

import ctypes
import curses
import signal
import sys
import time
from typing import Any

from minespeak.base import keys
from minespeak.events.inputs import Focus, Key
from minespeak.live.mouse import MouseButton
from minespeak.terminal.console import Console, Happening, Signal
from minespeak.terminal.picture import Pointer

# A blocking read would add 25 ms to every key and hold back Ctrl+C.
_POLL_SECONDS = 0.008
_STDOUT = -11
_SIGBREAK = 21
_VK_DECIMAL = 0x6E

# The second code of each pair comes from the number pad, VS Code and ptys.
_CODES = {
    "up": (259, 450),
    "down": (258, 456),
    "left": (260, 452),
    "right": (261, 454),
    "home": (262, 449),
    "end": (358, 455),
    "pageup": (339, 451),
    "pagedown": (338, 457),
    "delete": (330, 462),
    "insert": (331, 506),
    "enter": (343, 459),
    "5": (453,),
    "shift+tab": (351,),
    "ctrl+left": (443,),
    "ctrl+right": (444,),
    "ctrl+backspace": (505,),
    "ctrl+delete": (527,),
    **{f"f{number}": (264 + number,) for number in range(1, 13)},
}
_NAMES = {code: name for name, codes in _CODES.items() for code in codes}
# The console reports the second press of a double click as that, and not as a press.
_BUTTONS = {
    curses.BUTTON1_PRESSED | curses.BUTTON1_DOUBLE_CLICKED: MouseButton.LEFT,
    curses.BUTTON2_PRESSED | curses.BUTTON2_DOUBLE_CLICKED: MouseButton.MIDDLE,
    curses.BUTTON3_PRESSED | curses.BUTTON3_DOUBLE_CLICKED: MouseButton.RIGHT,
    curses.BUTTON1_RELEASED | curses.BUTTON3_RELEASED: None,
}


class WindowsConsole(Console):
    def __init__(self) -> None:
        super().__init__()
        self._forward(signal.SIGINT, Signal.INTERRUPTED)
        self._forward(_SIGBREAK, Signal.INTERRUPTED)
        self._title_as_found: str | None = None
        self._mouse = self._woken = False
        self._in_front = _window_in_front()
        self._output_mode = ctypes.c_uint32()
        _kernel().GetConsoleMode(_kernel().GetStdHandle(_STDOUT), ctypes.byref(self._output_mode))

    def enter(self) -> bool:
        self.screen()
        curses.noecho()
        curses.cbreak()
        self._keys = curses.newpad(1, 1)  # reading from a window would redraw it
        self._keys.keypad(True)
        self._keys.nodelay(True)
        return True

    def wake(self) -> None:
        self._woken = True

    def read(self, seconds: float) -> list[Happening]:
        deadline = time.monotonic() + seconds
        while not (self._signals or self._woken) and time.monotonic() < deadline:
            if (window := _window_in_front()) != self._in_front:
                # It may not be ours, but if it is, the click that brought it must play nothing.
                self._in_front = window
                return [Focus(True)]
            try:
                return self._meaning(self._keys.get_wch())
            except curses.error:
                time.sleep(_POLL_SECONDS)
        self._woken = False
        return self._take_signals()

    def resize(self) -> None:
        """PDCurses shows its own screen on a resize, which would hide the lines view."""
        showing_lines = not self._on_screen
        curses.resize_term(0, 0)
        if showing_lines:
            self.screen()
            self._leave_screen()

    def use_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            curses.mouseinterval(0)
            curses.mousemask(sum(_BUTTONS) if wanted else 0)

    def show_cover_title(self, title: str | None) -> None:
        if title and self._title_as_found is None:
            found = ctypes.create_unicode_buffer(1024)
            _kernel().GetConsoleTitleW(found, len(found))
            self._title_as_found = found.value
            _kernel().SetConsoleTitleW(title)
        elif not title and self._title_as_found is not None:
            _kernel().SetConsoleTitleW(self._title_as_found)
            self._title_as_found = None

    def _leave_screen(self) -> None:
        super()._leave_screen()
        # curses turns line breaks off, and where it has no buffer of its own it leaves them off.
        _kernel().SetConsoleMode(_kernel().GetStdHandle(_STDOUT), self._output_mode)

    def _move_caret(self, down: int, right: int) -> None:
        output, facts = _kernel().GetStdHandle(_STDOUT), (ctypes.c_short * 11)()
        if _kernel().GetConsoleScreenBufferInfo(output, facts):
            x, y = max(0, facts[2] + right), max(0, facts[3] + down)
            _kernel().SetConsoleCursorPosition(output, y << 16 | x)

    def _meaning(self, code: int | str) -> list[Happening]:
        if code == "," and _is_down(_VK_DECIMAL):  # as on layouts whose number pad has a period
            return [Key(".")]
        if isinstance(code, str):
            return [Signal.INTERRUPTED if code == "\x03" else Key(keys.for_character(code))]
        if code == curses.KEY_RESIZE:
            return [Signal.RESIZED]
        if code == curses.KEY_MOUSE:
            _, x, y, _, buttons = curses.getmouse()
            return [Pointer(y, x, button) for bits, button in _BUTTONS.items() if buttons & bits]
        return [Key(_NAMES.get(code, keys.UNKNOWN))]


def _is_down(key: int) -> bool:
    return sys.platform == "win32" and bool(ctypes.windll.user32.GetAsyncKeyState(key) & 0x8000)


def _window_in_front() -> int:
    if sys.platform != "win32":
        return 0
    return int(ctypes.windll.user32.GetForegroundWindow())


def _kernel() -> Any:
    if sys.platform != "win32":
        raise OSError("This console needs Windows")
    return ctypes.windll.kernel32
