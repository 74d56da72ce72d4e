"""Typed commands, and the prompt where they are typed."""

import re

from minespeak.base.errors import MinespeakError, printable
from minespeak.base.messages import Text
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.events.inputs import LINE_LIMIT
from minespeak.events.scene import PromptLine
from minespeak.play.dialogs.confirming import perform
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.lines import parse_line
from minespeak.play.state.session import Dialog, Session
from minespeak.settings import views
from minespeak.wording.dialogs import PROMPT, Edit, Edited, Help
from minespeak.wording.help import AT_PROMPT
from minespeak.wording.refusals import Refusal, Refused, Unbound

# As shells and Macs have them.
_SAME_KEYS = {
    "ctrl+a": "home",
    "ctrl+e": "end",
    "ctrl+d": "delete",
    "ctrl+w": "ctrl+backspace",
    **{f"alt+{key}": f"ctrl+{key}" for key in ("left", "right", "backspace", "delete")},
    "alt+b": "ctrl+left",
    "alt+f": "ctrl+right",
    "alt+d": "ctrl+delete",
}


def run_line(session: Session, line: str, via: Via = Via.TYPED) -> Event:
    """One letter stands for its key, so that "f" flags."""
    session.layers.clear()
    if len(line) == 1 and not line.isdecimal() and (command := session.commands.on_key(line)):
        return perform(session, Call(command.name, Via.KEY))
    return perform(session, parse_line(line, session.commands, via))


def open_prompt(session: Session, call: Call[None]) -> Event:
    return session.open_dialog(Prompt(""))


def prompt_for(session: Session, command: str, request: Text = "", argument: str = "") -> Event:
    """Open the prompt with a command already typed, for the player to complete."""
    say = session.language.say
    line = f"{say(session.commands.name_of(command))} {argument}"
    return session.open_dialog(Prompt(line, say(request)))


class Prompt(Dialog):
    def __init__(self, line: str, request: str = "") -> None:
        self.line, self._request = line, request
        self.caret = len(line)
        self._draft = line
        self._recalled = 0  # how far back in the history

    def describe(self, session: Session) -> Event:
        return self._edited(Edit.OPENED, self._request)

    def press(self, session: Session, key: str) -> Event:
        if len(key) == 1:
            return self._insert(key, key)
        before = self.line[: self.caret]
        last_word = re.split(r"\s(?=\S+\s*$)", before)[-1]
        next_word = re.split(r"(?<=\s)(?=\S)", self.line[self.caret :])[0]
        match _SAME_KEYS.get(key, key):
            case "enter":
                return self.submit(session, self.line.strip())
            case "space":
                return self._insert(" ", last_word if last_word[-1:].strip() else " ")
            case "backspace":
                return self._delete(self.caret - 1, self.caret)
            case "delete":
                return self._delete(self.caret, self.caret + 1)
            case "ctrl+delete":
                return self._delete(self.caret, self.caret + len(next_word))
            case "ctrl+left" | "ctrl+right" as way:
                self.caret += -len(last_word) if way == "ctrl+left" else len(next_word)
                return self._edited(Edit.AT, "".join(self.line[self.caret :].split()[:1]))
            case "ctrl+backspace":
                return self._delete(self.caret - len(last_word), self.caret)
            case "ctrl+u":
                return self._delete(0, len(self.line))
            case "left" | "right" | "home" | "end" as way:
                targets = {"left": self.caret - 1, "right": self.caret + 1, "home": 0}
                self.caret = max(0, min(len(self.line), targets.get(way, len(self.line))))
                return self._edited(Edit.AT, self.line[self.caret : self.caret + 1])
            case "up" | "down":
                return self._recall(session, 1 if key == "up" else -1)
            case "tab":
                return self._edited(Edit.LINE, self.line)
            case "f1":
                return Help(AT_PROMPT)
        return Unbound(key, in_dialog=True)

    def panel(self, session: Session) -> PromptLine:
        return PromptLine(PROMPT + self.line, len(PROMPT) + self.caret)

    def paste(self, text: str) -> Event:
        """A pasted line break is never taken for Enter."""
        pasted = printable(text[: LINE_LIMIT + 1]).strip()
        return self._insert(pasted, pasted)

    def completed(self, session: Session, text: str) -> str:
        """The page has a box of its own, which lacks any command that is already typed here."""
        try:
            parse_line(text, session.commands)
        except MinespeakError:
            return f"{self.line}{text}" if self._request and session.view in views.WEB else text
        return text

    def _insert(self, text: str, echo: str) -> Event:
        if len(self.line) + len(text) > LINE_LIMIT:
            return Refused(Refusal.LINE_FULL)
        self.line = self.line[: self.caret] + text + self.line[self.caret :]
        self.caret += len(text)
        return self._edited(Edit.TYPED, echo)

    def _delete(self, start: int, end: int) -> Event:
        self.caret = max(0, start)
        deleted = self.line[self.caret : end]
        self.line = self.line[: self.caret] + self.line[end:]
        return self._edited(Edit.DELETED, deleted)

    def _recall(self, session: Session, step: int) -> Event:
        if not self._recalled:
            self._draft = self.line
        self._recalled = max(0, min(len(session.typed), self._recalled + step))
        self.line = session.typed[-self._recalled] if self._recalled else self._draft
        self.caret = len(self.line)
        return self._edited(Edit.LINE, self.line)

    def submit(self, session: Session, line: str) -> Event:
        if not line:
            return session.close_dialogs()
        if not session.typed or session.typed[-1] != line:
            session.typed.append(line)
        return run_line(session, line)

    def _edited(self, edit: Edit, text: str) -> Event:
        return Edited(edit, text, self.line, self.caret)
