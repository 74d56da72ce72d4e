"""Running with real voices and audio, whose libraries can print and can hang."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def silenced_stderr(log: str | None = None) -> Iterator[None]:
    """ALSA and others write straight to file descriptor 2, over the game."""
    with open(log or os.devnull, "ab") as elsewhere:
        kept = os.dup(2)
        os.dup2(elsewhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def exit_past_stuck_driver(status: int) -> None:
    """A normal exit would wait for the stuck driver's device to close."""
    sys.stdout.flush()
    atexit._run_exitfuncs()
    os._exit(status)
