"""What a command is, and finding one by its key or its name."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from minespeak.base import keys
from minespeak.base.data import Data
from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import ENGLISH, Language, Message, Text, first_form, folded, msg
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.settings import kinds, views
from minespeak.wording.refusals import Refusal

S = TypeVar("S")  # the session, which this package knows nothing of
T = TypeVar("T")

UNBIND, DEFAULT = "none", "default"
# Escape always reaches the menu, where Quit is. The terminal itself acts on the control keys.
RESERVED_KEYS = ("escape", "ctrl+c", "ctrl+z", keys.UNKNOWN)


class Stake(Enum):
    """What a command can do that a slip or a mishearing should not."""

    NOTHING = auto()
    MINE = auto()  # it opens squares
    BOARD = auto()  # it goes to another board, and keeps this one
    GAME = auto()  # it discards the game, or leaves it


class Call(Data, Generic[T]):
    name: str
    via: Via
    argument: T | None = None


class Proposal(Data):
    """What a command with a stake would do. `perform` decides whether to ask first."""

    question: Event
    act: Callable[[], Event]
    discards: bool = False  # a game in play
    announced: bool = False  # it acts on the square or pair that the player has just heard


Response = Event | Proposal


class Sayable(Enum):
    """What may be said aloud for an argument, where that is no fixed list."""

    SQUARE = auto()
    LETTER = auto()
    NOTE = auto()
    DIRECTION = auto()
    NUMBER = auto()
    COMMAND = auto()
    SETTING = auto()


class Argument(Data):
    """What may follow a command's name. `read` gets text that is not empty, and may refuse it."""

    about: Message
    read: "Callable[[str, Commands[Any]], object]"
    spoken: Sayable | tuple[Text, ...] = ()
    may_be_file: bool = False  # so spaces before it and a full stop after it may be part of it


class Command(Data, Generic[S]):
    name: str  # an ID, which settings and scripts store
    run: Callable[[S, Call[Any]], Response]
    typed: Message
    label: Message
    about: Message
    keys: Sequence[str] = ()
    takes: Argument | None = None
    stake: Stake = Stake.NOTHING
    scope: views.Views = views.ANYWHERE


class Submenu(Data, Generic[S]):
    """A part of the command table, which is also a menu."""

    title: Message
    entries: "Sequence[Command[S] | Submenu[S]]"

    @property
    def own_commands(self) -> list[Command[S]]:
        return [entry for entry in self.entries if isinstance(entry, Command)]

    def groups(self) -> "list[Submenu[S]]":
        """This one, and all that are inside it."""
        return [self, *(g for e in self.entries if isinstance(e, Submenu) for g in e.groups())]

    def commands(self) -> list[Command[S]]:
        """Its own come last, so that a list of them all begins with the moves."""
        return [c for group in (*self.groups()[1:], self) for c in group.own_commands]


class Commands(Generic[S]):
    """The command table, with the player's own keys and language laid over it."""

    def __init__(self, menu: Submenu[S]) -> None:
        self.menu = menu
        self.all = {command.name: command for command in menu.commands()}
        self._defaults = {key: c.name for c in self.all.values() for key in c.keys}
        self.remapped: dict[str, str] = {}
        self.language = ENGLISH
        self.in_browser = False
        self._phrases: dict[Language, dict[str, Command[S]]] = {}

    @property
    def by_phrase(self) -> dict[str, Command[S]]:
        """Every way to name each command, folded. English wins a collision."""
        if self.language not in self._phrases:
            self._phrases[self.language] = {
                phrase: command
                for tongue in (self.language, ENGLISH)
                for command in self.all.values()
                for phrase in tongue.forms(command.typed)
            } | self.all
        return self._phrases[self.language]

    def name_of(self, name: str) -> Text:
        return first_form(self.all[name].typed)

    def path_to(self, name: str) -> list[Text]:
        """The submenus that lead to a command, and then its label."""
        command = self.all[name]
        inside = [
            g.title for g in self.menu.groups()[1:] if any(c is command for c in g.commands())
        ]
        return [*inside, command.label]

    def on_key(self, key: str) -> Command[S] | None:
        return self.all.get(self.remapped.get(key.lower()) or self._defaults.get(key.lower(), ""))

    def keys_for(self, name: str) -> list[str]:
        """The player's own keys first."""
        bound = {**self.remapped, **self._defaults, **self.remapped}
        found = [key for key, command in bound.items() if command == name]
        return [key for key in found if not (self.in_browser and keys.browser_keeps(key))]

    def key_for(self, name: str) -> str | None:
        return next(iter(self.keys_for(name)), None)

    def binding(self, key: str, target: str) -> tuple[str, str]:
        """A written key and what it should do, in their standard forms."""
        words = folded(target)
        if words in self.by_phrase:
            name = self.by_phrase[words].name
        elif words in self.language.forms(kinds.NONE):
            name = UNBIND
        elif words in self.language.forms(kinds.DEFAULT):
            name = DEFAULT
        else:
            raise MinespeakError(msg("There is no command {name}", name=quote(target.lower())))
        return keys.parse(key, self.language).lower(), name

    def bind(self, key: str, target: str) -> Refusal | None:
        if key in RESERVED_KEYS:
            return Refusal.KEY_RESERVED
        if self.in_browser and keys.browser_keeps(key) and target != DEFAULT:
            return Refusal.BROWSERS_KEY
        outcome = self._defaults.get(key) if target == DEFAULT else target
        if self.keys_for("quit") == [key] and outcome != "quit":
            return Refusal.LAST_QUIT_KEY
        self.remapped.pop(key, None)
        if target != DEFAULT:
            self.remapped[key] = target
        return None
