"""Writing a conversation down as a script."""

import os

from minespeak.base import files
from minespeak.base.errors import MinespeakError, printable
from minespeak.events.inputs import Input
from minespeak.events.refusals import NotShared
from minespeak.events.reply import Announcement
from minespeak.play.conversation import Conversation
from minespeak.play.listener import Listener
from minespeak.play.state.starting import Start
from minespeak.scripts.actions import write_action
from minespeak.scripts.givens import write_givens
from minespeak.wording import notices

_HEADING = "# Recorded by minespeak --record. Run it with minespeak check."


class Recorder(Listener):
    """Each input is written out as it happens, so a crash leaves a script that leads up to it."""

    def __init__(self, conversation: Conversation, start: Start, path: str) -> None:
        try:
            _refuse_other_files(path)
            self._file = open(path, "wb", buffering=0)  # noqa: SIM115 - open for the whole game
        except OSError as error:
            raise MinespeakError(f"Cannot write {printable(path)}: {files.cause(error)}") from error
        self._conversation, self._start = conversation, start
        self._written_until = 0
        self._action = ""

    def starting(self, view: str | None, now: int) -> None:
        givens = write_givens(self._conversation.session, view)
        self._write([_HEADING, *(f"given {given}" for given in givens)])
        self._action, self._written_until = _start_line(self._start), now

    def receiving(self, put: Input, now: int) -> None:
        waited, self._written_until = now - self._written_until, now
        if waited > 0:
            self._write([f"wait {waited / 1000}"])
        self._action = write_action(put)

    def announced(self, announcement: Announcement | None) -> None:
        self._write(_exchange(self._action, announcement))
        self._action = ""

    def close(self) -> None:
        """An input that crashed the game is still written, so that the script repeats the crash."""
        if self._action:
            self._write([self._action])
        self._file.close()

    def _write(self, lines: list[str]) -> None:
        if self._file.closed:
            return
        try:
            self._file.write("".join(f"{printable(line)}\n" for line in lines).encode())
        except OSError as error:
            self._file.close()
            self._conversation.notices.append(notices.recording_stopped(files.cause(error)))


def _refuse_other_files(path: str) -> None:
    if os.path.isfile(path):
        with open(path, "rb") as file:
            if file.read(len(_HEADING)) not in (b"", _HEADING.encode()):
                raise MinespeakError(f"{printable(path)} is not a recording; choose another name")


def _exchange(action: str, announcement: Announcement | None) -> list[str]:
    if announcement is None:
        return [action]
    reply = announcement.reply
    lines = [*(f"notice {notice}" for notice in announcement.notices), action]
    if isinstance(announcement.event, NotShared):  # it depends on this machine's files
        return [*lines, f"# {reply.speech}"]
    sounds = [f"sounds {sound}" for sound in reply.sounds]
    return [*lines, f"says {reply.speech}", f"brailles {reply.braille}", *sounds]


def _start_line(start: Start) -> str:
    from minespeak.boards.formats import tatham

    words = ["start"]
    if start.lesson is not None:
        words += ["learn", str(start.lesson)]
    if start.mode:
        words.append(start.mode.name)
    if start.layout:
        words += ["--board", tatham.write(start.layout)]
    if start.seed is not None:
        words.append(f"--seed={start.seed}")
    if start.new:
        words.append("--new")
    return " ".join(words)
