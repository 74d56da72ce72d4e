"""Reads keys and draws. What a key means, and what is said, is decided elsewhere."""

import sys

from minespeak.base.errors import MinespeakError
from minespeak.live.host import Host
from minespeak.wording.screen import NO_CURSES


def run(host: Host) -> int:
    """Play until the game ends, and return the exit status."""
    _require_curses()
    from minespeak.terminal.loop import Loop

    if sys.platform == "win32":
        from minespeak.terminal.windows import WindowsConsole as Console
    else:
        from minespeak.terminal.unix import UnixConsole as Console
    return Loop(host, Console()).run()


def can_draw() -> bool:
    """Whether the terminal has more than the lines view."""
    _require_curses()
    if sys.platform == "win32":
        return True
    from minespeak.terminal.unix import can_move_the_cursor

    return can_move_the_cursor()


def _require_curses() -> None:
    try:
        import curses  # noqa: F401 - Windows has it only where windows-curses has a wheel
    except ImportError as error:
        raise MinespeakError(NO_CURSES) from error
