"""What a command is, and finding one by its key or its name."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING

from minespeak.base import keys
from minespeak.base.data import Data
from minespeak.base.errors import MinespeakError, quote
from minespeak.events import Event
from minespeak.events.refusals import Refusal

if TYPE_CHECKING:
    from minespeak.play.state.session import Session

UNBIND, DEFAULT = "none", "default"
# Escape always reaches the menu, where Quit is. The terminal itself acts on the control keys.
RESERVED_KEYS = ("escape", "ctrl+c", "ctrl+z", keys.UNKNOWN)


class Via(Enum):
    KEY = auto()
    MENU = auto()
    TYPED = auto()


class Request(Data):
    via: Via
    text: str = ""  # what was typed after the command's name


Handler = Callable[["Session", Request], Event]


class Command(Data):
    name: str
    run: Handler
    label: str
    about: str
    keys: Sequence[str] = ()
    synonyms: Sequence[str] = ()
    takes: str = ""  # what may be typed after the name


class Commands:
    """The command table, with the player's own keys laid over it."""

    def __init__(self, menus: dict[str, list[Command]]) -> None:
        self.menus = menus
        self.all = {command.name: command for menu in menus.values() for command in menu}
        self.by_phrase = {
            phrase: command
            for command in self.all.values()
            for phrase in (command.name, *command.synonyms)
        }
        self._defaults = {key: c.name for c in self.all.values() for key in c.keys}
        self.remapped: dict[str, str] = {}

    def on_key(self, key: str) -> Command | None:
        return self.all.get(self.remapped.get(key.lower()) or self._defaults.get(key.lower(), ""))

    def keys_for(self, name: str) -> list[str]:
        """The player's own keys first."""
        bound = {**self.remapped, **self._defaults, **self.remapped}
        return [key for key, command in bound.items() if command == name]

    def key_for(self, name: str) -> str | None:
        return next(iter(self.keys_for(name)), None)

    def binding(self, key: str, target: str) -> tuple[str, str]:
        """A written key and what it should do, in their standard forms."""
        target = " ".join(target.lower().split())
        if target not in (UNBIND, DEFAULT) and target not in self.by_phrase:
            raise MinespeakError(f"There is no command {quote(target)}")
        name = target if target in (UNBIND, DEFAULT) else self.by_phrase[target].name
        return keys.parse(key).lower(), name

    def bind(self, key: str, target: str) -> Refusal | None:
        if key in RESERVED_KEYS:
            return Refusal.KEY_RESERVED
        outcome = self._defaults.get(key) if target == DEFAULT else target
        if self.keys_for("quit") == [key] and outcome != "quit":
            return Refusal.LAST_QUIT_KEY
        self.remapped.pop(key, None)
        if target != DEFAULT:
            self.remapped[key] = target
        return None
