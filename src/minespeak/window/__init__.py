"""The game in a window: it decodes Tk's events and draws the scene, and decides nothing else."""

import sys

from minespeak.base.errors import MinespeakError
from minespeak.live.host import Host
from minespeak.wording import window as words


def run(host: Host) -> int:
    """Play until the window closes, and return the exit status."""
    if sys.platform == "win32":  # the bridge to screen readers loads while the window opens
        host.open_voice()
    try:
        from minespeak.window.loop import Window
    except ImportError as error:
        raise MinespeakError(words.no_tkinter()) from error
    return Window(host).run()
