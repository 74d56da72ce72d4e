"""The --log option, of a game and of the doctor."""

import os
import platform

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
