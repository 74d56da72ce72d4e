"""The --log option of a game and of the doctor, and guards against libraries that print or hang."""

import atexit
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from minespeak.base import log
from minespeak.base.files import cannot_write, check_target
from minespeak.base.release import VERSION
from minespeak.events.inputs import Input
from minespeak.events.reply import Announcement
from minespeak.play.conversation import Follower
from minespeak.settings.views import View
from minespeak.storage.desktop.folders import store_and_settings_paths


def start_log(path: str, arguments: list[str], *other_files: str | None) -> None:
    check_target(path, log.LOG, [*store_and_settings_paths(), *other_files])
    try:
        log.open_log(path)
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from error
    system = platform.python_version(), platform.platform(), os.environ.get("TERM")
    log.note("Minespeak %s, Python %s, %s, TERM %r, arguments %r", VERSION, *system, arguments)


class Logbook(Follower):
    """Logs every input and reply."""

    def starting(self, view: View, now: int) -> None:
        log.note("view: %s", view)

    def receiving(self, put: Input, now: int) -> None:
        log.note("input: %r", put)

    def announced(self, announcement: Announcement | None) -> None:
        log.note("reply: %r", announcement and announcement.reply)


@contextmanager
def silenced_stderr(log_path: str | None = None) -> Iterator[None]:
    """ALSA and others write straight to file descriptor 2, over the game."""
    with open(log_path or os.devnull, "ab") as elsewhere:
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
