"""The public way in for Python programs."""

import os

from minespeak.base import keys
from minespeak.base.errors import MinespeakError
from minespeak.events.inputs import Input, Key, Line
from minespeak.events.reply import Reply
from minespeak.play.conversation import Conversation, now_ms
from minespeak.play.state.session import real_world
from minespeak.play.state.starting import make_start
from minespeak.storage.store import Store

__all__ = ["Game", "Reply"]


class Game:
    """A game that touches no store, voice or audio device.

    Bad arguments raise MinespeakError. A bad command is a reply like any other.
    """

    def __init__(
        self,
        mode: str = "classic",
        *,
        seed: int | None = None,
        no_guess: bool = False,
        board: str | os.PathLike[str] | None = None,
        verbosity: str = "full",
        language: str = "en",
    ) -> None:
        if not isinstance(seed, int | None):
            raise MinespeakError(f"A seed is a whole number, not {seed!r}")
        settings = {"no_guess": bool(no_guess), "verbosity": verbosity, "language": language}
        start = make_start(str(mode), seed, None if board is None else os.fspath(board), settings)
        self._conversation = Conversation(start, real_world(Store()))
        self._greeting = self._conversation.greet(now_ms()).reply

    @property
    def greeting(self) -> Reply:
        return self._greeting

    def send(self, line: str) -> Reply:
        """Type a command, such as "go 3 5"."""
        return self._reply_to(Line(line))

    def press(self, key: str) -> Reply:
        """Press a key: a character, or a name such as "Escape", "Page Up" or "Shift+Tab"."""
        return self._reply_to(Key(keys.parse(key)))

    def _reply_to(self, put: Input) -> Reply:
        announcement = self._conversation.handle(put, now_ms())
        assert announcement, "a key or a line always gets an announcement"
        return announcement.reply
