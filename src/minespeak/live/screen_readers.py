"""Whether something other than the game is reading the terminal aloud."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress

from minespeak.output.outputs import Outputs
from minespeak.settings.views import View

_REMOTE_MARKS = ("SSH_CONNECTION", "SSH_TTY", "SSH_CLIENT", "WSL_DISTRO_NAME", "WSL_INTEROP")
_CONSOLE_READERS = (b"espeakup", b"speechd-up", b"fenrir", b"fenrir-daemon", b"yasr", b"tdsr")
_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000


def automatic_view(outputs: Outputs) -> View:
    if outputs.screen_reader_answers():
        return View.QUIET
    return View.LINES if _terminal_is_read() else View.BOARD


def _terminal_is_read() -> bool:
    """Assumed over SSH and in WSL, where we can neither detect a screen reader nor be heard."""
    if any(mark in os.environ for mark in _REMOTE_MARKS):
        return True
    if sys.platform == "win32":
        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        # Narrator does not set that flag, but holds this mutex while it runs.
        narrator = ctypes.windll.kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning")
        if narrator:
            ctypes.windll.kernel32.CloseHandle(narrator)
        return bool(flag.value or narrator)
    if sys.platform == "darwin":
        return subprocess.run(["pgrep", "-qx", "VoiceOver"], check=False).returncode == 0
    return _unix_reader_is_running()


def _unix_reader_is_running() -> bool:
    """Straight from /proc, as psutil would be a compiled dependency for this one question."""
    in_a_window = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    if not in_a_window and os.path.isdir("/sys/accessibility/speakup"):
        return True
    for pid in filter(str.isdecimal, os.listdir("/proc") if os.path.isdir("/proc") else ()):
        with suppress(OSError), open(f"/proc/{pid}/stat", "rb", buffering=0) as stat:
            name, _, state = stat.read(64).partition(b"(")[2].rpartition(b") ")
            if state.startswith(b"Z"):
                continue
            if name == b"orca" and os.stat(f"/proc/{pid}").st_uid == os.getuid():
                return True
            if name in _CONSOLE_READERS and not in_a_window:
                return True
    return False
