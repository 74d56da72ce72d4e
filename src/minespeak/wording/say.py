"""What a wording function is given and what it returns."""

from collections.abc import Callable
from typing import Any, TypeVar

from minespeak.base.data import Data
from minespeak.events import Event
from minespeak.events.dialogs import BrailleLine
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.settings import Settings
from minespeak.wording.phrases import key_name

E = TypeVar("E", bound=Event)


class Say(Data):
    """A form that is left out is the same as the one before it."""

    full: str
    normal: str | None = None
    terse: str | None = None
    braille: str | BrailleLine | None = None
    sound: str | None = None
    on_square: bool = False  # short enough to follow the row, for those who read whole rows

    def at(self, verbosity: str) -> str:
        normal = self.normal or self.full
        return {"full": self.full, "normal": normal, "terse": self.terse or normal}[verbosity]


class Context(Data):
    board: Board
    cursor: Square
    settings: Settings
    key_for: Callable[[str], str | None] | None  # None for a player who types whole lines

    @property
    def typing(self) -> bool:
        return self.key_for is None

    def how(self, command: str) -> str:
        """How this player gives a command: "press R" or "type restart"."""
        if self.key_for is None:
            return f"type {command}"
        if key := self.key_for(command):
            return f"press {key_name(key)}"
        if prompt := self.key_for("prompt"):
            return f"press {key_name(prompt)} and type {command}"
        return f"choose {command} in the menu"

    def key(self, command: str) -> str:
        key = self.key_for and self.key_for(command)
        return key_name(key) if key else command


Wording = Callable[[E, Context], Say]
_WORDINGS: dict[type[Event], Wording[Any]] = {}


def words(kind: type[E]) -> Callable[[Wording[E]], Wording[E]]:
    def register(wording: Wording[E]) -> Wording[E]:
        _WORDINGS[kind] = wording
        return wording

    return register


def words_for(event: Event, context: Context) -> Say:
    return _WORDINGS[type(event)](event, context)
