"""Real terminals and daemons for the tests and the benchmarks, each private to its user."""

import importlib
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMAND = str(Path(sys.executable).with_name("minespeak"))
SILENT = ("--voice", "none", "--braille", "none", "--mute")
PATIENCE = 180  # seconds; on a busy machine, Python under Wine can take over a minute to start


def skip(reason):
    """In CI a skip would hide a missing install step, so there it fails."""
    if os.environ.get("MINESPEAK_TEST_NO_SKIP"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def require_module(name):
    try:
        return importlib.import_module(name)
    except ImportError as error:
        return skip(str(error))


def require(*programs):
    """The path of the first, if all are installed."""
    search = os.pathsep.join([os.environ["PATH"], "/usr/sbin", "/sbin", "/usr/games"])
    found = [shutil.which(str(program), path=search) for program in programs]
    if None in found:
        skip(f"{programs[found.index(None)]} is not installed")
    return found[0]


def clean_environment(home):
    """Nothing of the developer's: no saved games, screen reader, voice or display."""
    kept = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    return kept | {
        "HOME": str(home),
        "MINESPEAK_HOME": str(home),
        "LANG": "C.UTF-8",
        "TERM": "xterm",
    }


def eventually(condition, seconds=PATIENCE):
    """The limit only ends a test that has already failed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.01)
    return result


class Daemon:
    def __init__(self, command, environment, ready=lambda: True):
        self._command, self._environment, self._ready = command, environment, ready
        self.process = None

    def start(self):
        self.process = subprocess.Popen(
            [str(word) for word in self._command],
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        eventually(self._ready)
        return self

    def freeze(self):
        os.killpg(self.process.pid, signal.SIGSTOP)

    def thaw(self):
        os.killpg(self.process.pid, signal.SIGCONT)

    def kill(self):
        if self.process and self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
