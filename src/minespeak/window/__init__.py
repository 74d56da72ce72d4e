"""The game in a window: it decodes Tk's events and draws the scene, and decides nothing else."""

import ctypes
import sys
from contextlib import suppress
from typing import Literal

from minespeak.base.errors import MinespeakError
from minespeak.live.host import Host
from minespeak.wording import screen as words
from minespeak.wording.screen import TITLE

_ICONS = {"error": 0x10, "info": 0x40}
_MB_SETFOREGROUND = 0x10000


def run(host: Host) -> int:
    """Play until the window closes, and return the exit status."""
    if sys.platform == "win32":  # the bridge to screen readers loads while the window opens
        host.open_voice()
    try:
        from minespeak.window.loop import Window
    except ImportError as error:
        raise MinespeakError(words.no_tkinter()) from error
    return Window(host).run()


def show_dialog(text: str, kind: Literal["info", "error"]) -> None:
    """The system's own message box, which a screen reader can read.

    Returns when it is dismissed, or at once if there is nowhere to show it.
    """
    if sys.platform == "win32":  # not through Tk, which may be what has failed
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, _ICONS[kind] | _MB_SETFOREGROUND)
        return
    try:
        from tkinter import TclError, Tk, messagebox
    except ImportError:
        return
    with suppress(TclError):
        root = Tk(className=TITLE)
        root.withdraw()
        messagebox.Message(root, title=TITLE, message=text, icon=kind).show()
        root.destroy()
