"""Real Fenrir, reading a terminal that it emulates, and speaking to the speech rig."""

import os
import shlex
import signal
import time
from contextlib import contextmanager, suppress

from tests.rigs import eventually, require
from tests.rigs.terminal import Terminal


class FenrirRig:
    def __init__(self, speech, terminal):
        self._speech, self.terminal = speech, terminal

    def press(self, key):
        """All that is spoken from this key to the silence after its answer."""
        before = len(self._speech.said)
        self.terminal.send(key)
        eventually(lambda: self.terminal.read() or self._speech.said[before:])
        self.await_silence()
        return self._speech.said[before:]

    def await_silence(self, seconds=0.35):
        heard = -1
        while heard != (heard := len(self._speech.said)):
            time.sleep(seconds)
            self.terminal.read()


@contextmanager
def fenrir_rig(speech, *command):
    """Debian's settings, but for what would reach beyond the rig."""
    options = (
        "speech#driver=speechdDriver",
        "sound#enabled=False",
        "remote#driver=dummyDriver",
        f"general#shell={shlex.join(command)}",
    )
    arguments = ["--emulated-pty", "--options", ";".join(options)]
    terminal = Terminal(arguments, speech.environment, command=require("fenrir"))
    try:
        yield FenrirRig(speech, terminal)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(terminal.pid, signal.SIGKILL)
        terminal.close()
