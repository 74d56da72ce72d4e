"""Real Fenrir, reading a terminal that it emulates, and speaking to the speech rig."""

import os
import re
import shlex
import signal
from contextlib import contextmanager, suppress

from tests.rigs import eventually, require
from tests.rigs.terminal import Terminal


def words(*texts):
    """Fenrir drops some punctuation, and adds a comma after each row."""
    return " ".join(re.findall(r"\w+", " ".join(texts)))


class FenrirRig:
    def __init__(self, speech, terminal):
        self._speech, self.terminal = speech, terminal
        self._given = 0  # how many utterances `press` has returned

    def press(self, key, until):
        """Waits to hear the text `until`, and gives the words since the last key's answer.

        So a stray or doubled utterance cannot be missed: a late one comes with the next key.
        """
        before = len(self._speech.said)

        def answered():
            self.terminal.read()
            return words(until) in words(*self._speech.said[before:])

        self.terminal.send(key)
        with suppress(AssertionError):  # the caller's comparison says more
            eventually(answered)
        new = self._speech.said[self._given :]
        self._given += len(new)
        return words(*new)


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
