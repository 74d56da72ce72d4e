"""The public way in for Python programs."""

import datetime
import os
from collections.abc import Mapping

from minespeak.base import keys
from minespeak.base.errors import NUMBER, SECONDS, MinespeakError, takes
from minespeak.boards.naming import name_from
from minespeak.events.inputs import Input, Key, Line
from minespeak.events.reply import Reply
from minespeak.play.conversation import Conversation, now_ms
from minespeak.play.state.start import Start, settings_for_run
from minespeak.play.state.world import real_world
from minespeak.rules.board import Face, Spot
from minespeak.storage.store import Store

_LONGEST_WAIT = 10**9
_CHARACTERS = {
    Face.COVERED: ".",
    Face.FLAGGED: "F",
    Face.MINE: "*",
    Face.EXPLODED: "X",
    Face.FLAGGED_MINE: "F",
    Face.WRONG_FLAG: "W",
    Face.HIDDEN_NUMBER: "?",
}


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
        today: datetime.date | None = None,
        settings: Mapping[str, object] | None = None,
    ) -> None:
        """`mode` is the name of any game, as on the command line.

        `board` is a path, a game ID, or the board itself as text with a line break in it.
        """
        if not isinstance(seed, int | None):
            raise MinespeakError(takes("seed", NUMBER, str(seed)))
        if not isinstance(today, datetime.date | None):
            raise MinespeakError(takes("today", "datetime.date", str(today)))
        if not isinstance(settings, Mapping | None):
            raise MinespeakError(takes("settings", "dict", str(settings)))
        world = real_world(Store())
        if today:
            world = world._replace(today=datetime.date.fromordinal(today.toordinal()).isoformat)
        text = "" if board is not None and mode == "classic" else str(mode)
        path = None if board is None else os.fspath(board)
        name = name_from(world.reading(), text, path, seed)
        asked = {"no_guess": bool(no_guess), "verbosity": verbosity, "language": language}
        chosen = settings_for_run({**asked, **(settings or {})})
        self._conversation = Conversation(Start(name, settings=chosen), world)
        self._stopped_at: int | None = None
        self._greeting = self._conversation.greet(now_ms()).reply

    @property
    def greeting(self) -> Reply:
        return self._greeting

    @property
    def board(self) -> tuple[str, ...]:
        """What the player may know: a string for each row, with a character for each square."""
        board = self._conversation.session.board
        rows = board.size.each_row()
        return tuple("".join(_character(board.spot(square)) for square in row) for row in rows)

    def send(self, line: str) -> Reply:
        """Type a command, such as "go 3 5"."""
        return self._reply_to(Line(line))

    def press(self, key: str) -> Reply:
        """Press a key: a character, or a name such as "Escape", "Page Up" or "Shift+Tab"."""
        return self._reply_to(Key(keys.parse(key)))

    def wait(self, seconds: float) -> None:
        """Move the clock on at once. From the first call, nothing else moves it."""
        if not (isinstance(seconds, int | float) and 0 <= seconds <= _LONGEST_WAIT):
            raise MinespeakError(takes("wait", SECONDS, str(seconds)))
        self._stopped_at = self._now() + round(1000 * seconds)

    def _now(self) -> int:
        return now_ms() if self._stopped_at is None else self._stopped_at

    def _reply_to(self, put: Input) -> Reply:
        announcement = self._conversation.handle(put, self._now())
        assert announcement, "a key or a line always gets an announcement"
        return announcement.reply


def _character(spot: Spot) -> str:
    return str(spot.number) if spot.face is Face.OPEN else _CHARACTERS[spot.face]
