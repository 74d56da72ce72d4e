"""Writing a conversation down as a script."""

import os
from itertools import count

from minespeak.base import files
from minespeak.base.errors import printable
from minespeak.base.messages import ENGLISH, Language, Message, msg
from minespeak.events.context import Via
from minespeak.events.inputs import Input, Key, Line, News, Paste
from minespeak.events.notices import Remark
from minespeak.events.reply import Announcement
from minespeak.play.conversation import Conversation, Follower
from minespeak.play.dialogs.prompt import Prompt
from minespeak.play.grammar.meanings import key_called
from minespeak.play.state.start import Start
from minespeak.scripts.actions import write_action
from minespeak.scripts.expectations import EMPTY
from minespeak.scripts.givens import write_givens
from minespeak.settings.views import View
from minespeak.wording.dialogs import Edited
from minespeak.wording.help import ManualAsked
from minespeak.wording.refusals import NotShared
from minespeak.wording.transfer import Exported, Imported

_HEADING = "# Recorded by minespeak --record. Run it with minespeak check."
_OF_THIS_MACHINE = NotShared, ManualAsked, Exported, Imported  # replies that need not repeat
RECORDING = files.Kind(
    lambda path: msg("{path} is not a recording; choose another name", path=path),
    lambda content: _HEADING in files.decode(content),  # comments may have been added above it
)


class Recorder(Follower):
    """Each input is written out as it happens, so a crash leaves a script that leads up to it.

    Edits at the prompt are held back. If Enter follows, one `type` line stands for them all.
    """

    def __init__(self, conversation: Conversation, start: Start, path: str) -> None:
        try:
            kept = _set_aside(path)
            self._file = open(path, "wb", buffering=0)  # noqa: SIM115 - open for the whole game
        except OSError as error:
            raise files.cannot_write(path, error) from error
        self._conversation, self._start = conversation, start
        if kept:
            self._tell(msg("The earlier recording is kept as {path}", path=printable(kept)))
        self._written_until = self._held_until = 0
        self._held: list[str] = []
        self._action = ""
        self._put: Input | None = None
        self._editing: Prompt | None = None

    def starting(self, view: View, now: int) -> None:
        session = self._conversation.session
        self._write([_HEADING, *(f"given {given}" for given in write_givens(session, view))])
        self._action = _start_line(self._start, session.language)
        self._written_until = self._held_until = now

    def receiving(self, put: Input, now: int) -> None:
        prompt = self._prompt()
        if prompt and put == Key("enter") and self._can_be_typed(prompt.line.strip()):
            put = Line(prompt.line)
            self._held, self._held_until = [], self._written_until
        if now > self._held_until:
            self._held.append(f"wait {(now - self._held_until) / 1000}")
            self._held_until = now
        self._put, self._editing = put, prompt if isinstance(put, Key | Paste) else None
        self._action = write_action(put, self._conversation.session.language)
        if not self._editing:
            self._flush()

    def announced(self, announcement: Announcement | None) -> None:
        self._held += _exchange(self._action, announcement, isinstance(self._put, News))
        self._action = ""
        only_an_edit = (
            announcement and isinstance(announcement.event, Edited) and not announcement.notices
        )
        if not (only_an_edit and self._editing and self._editing is self._prompt()):
            self._flush()

    def close(self) -> None:
        """An input that crashed the game is still written, so that the script repeats the crash."""
        if self._action:
            self._held.append(self._action)
        self._flush()
        self._file.close()

    def _prompt(self) -> Prompt | None:
        session = self._conversation.session
        top = session.top if session.via is Via.KEY else None
        return top if isinstance(top, Prompt) else None

    def _can_be_typed(self, line: str) -> bool:
        """In a script, "type escape" stands for that key."""
        key = key_called(line, self._conversation.session.language)
        return bool(line) and line.isprintable() and key not in ("escape", "enter")

    def _flush(self) -> None:
        self._write(self._held)
        self._held, self._written_until = [], self._held_until

    def _write(self, lines: list[str]) -> None:
        if self._file.closed or not lines:
            return
        try:
            self._file.write("".join(f"{printable(line)}\n" for line in lines).encode())
        except OSError as error:
            self._file.close()
            self._tell(msg("Recording has stopped: {cause}", cause=files.cause(error)))

    def _tell(self, words: Message) -> None:
        self._conversation.notices.append(Remark(words))


def _set_aside(path: str) -> str | None:
    """The new name of the recording that was at `path`. Its owner may have edited it."""
    if not files.holds_something(path):
        return None
    target = os.path.realpath(path)
    stem, extension = os.path.splitext(target)
    names = (f"{stem}.old{number if number > 1 else ''}{extension}" for number in count(1))
    kept = next(name for name in names if not os.path.lexists(name))
    os.rename(target, kept)
    return os.path.basename(kept)


def _exchange(action: str, announcement: Announcement | None, is_news: bool) -> list[str]:
    if announcement is None:
        return [action]
    reply = announcement.reply
    notices = announcement.notices[:-1] if is_news else announcement.notices
    lines = [*(f"notice {notice}" for notice in notices), action]
    if isinstance(announcement.event, _OF_THIS_MACHINE):
        return [*lines, f"# {reply.speech}"]
    return [
        *lines,
        f"event {reply.event}",
        f"says {reply.speech.strip() or EMPTY}",
        f"brailles {reply.braille.strip() or EMPTY}",
        *([f"sounds {' '.join(reply.sounds)}"] if reply.sounds else []),
    ]


def _start_line(start: Start, language: Language) -> str:
    words = [
        "start",
        start.name and str(start.name),
        start.new and "--new",
        language.code != ENGLISH.code and f"--language {language.code}",
    ]
    return " ".join(word for word in words if isinstance(word, str))
