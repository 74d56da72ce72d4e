"""Child processes that end with the game, even if the thread that owns them is stuck."""

import atexit
import subprocess
from collections.abc import Sequence

_running: set[subprocess.Popen[bytes]] = set()


def start(command: Sequence[str]) -> subprocess.Popen[bytes]:
    """In a session of its own, so that Ctrl+C and Ctrl+Z reach only the game."""
    process = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        bufsize=0,
        start_new_session=True,
    )
    _running.add(process)
    return process


def end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    for pipe in (process.stdin, process.stdout):
        if pipe:
            pipe.close()
    _running.discard(process)


@atexit.register
def end_all() -> None:
    for process in list(_running):
        process.kill()
        process.wait()
