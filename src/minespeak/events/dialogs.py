"""Events of the menu, the prompt, help, settings and the rest of the conversation."""

from enum import Enum, auto

from minespeak.base.messages import Text
from minespeak.events import Event
from minespeak.events.reply import Said
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.settings import Value


class Repeated(Event):
    kind = "again"
    kept = False
    said: Said


class MenuItem(Event):
    kind = "menu"
    kept = False
    title: Text | None  # only on entering a menu
    menu: Text  # its title
    label: Text
    key: str | None
    submenu: bool
    position: int
    count: int
    sound: str | None


class PageLine(Event):
    """A line of help or of the records."""

    kind = "help"
    title: Text | None
    text: Text
    last: bool


class Help(Event):
    kind = "help"
    text: Text


class Closed(Event):
    kind = "closed"
    spot: Spot


class Question(Enum):
    RESTART = auto()
    NEW_GAME = auto()
    REVEAL = auto()
    FINISH = auto()
    FLAG_AROUND = auto()
    QUIT = auto()
    REVEAL_NEIGHBOUR = auto()
    FLAG_NEIGHBOUR = auto()
    NEW_KEY = auto()


class Asked(Event):
    kind = "question"
    question: Question
    square: Square
    discards: bool = False  # a game in play


class AskedToLeave(Event):
    kind = "question"
    command: str


class Declined(Event):
    kind = "closed"
    spot: Spot


class Edit(Enum):
    OPENED = auto()
    TYPED = auto()
    DELETED = auto()
    AT = auto()
    LINE = auto()


class Edited(Event):
    """`text` is what was typed, deleted or reached."""

    kind = "prompt"
    kept = False
    edit: Edit
    text: str
    line: str
    caret: int


class State(Enum):
    COVERED = auto()
    PAUSED = auto()
    LEARNING_KEYS = auto()
    SUSPENDED = auto()


class Entered(Event):
    kind = "dialog"
    kept = False
    state: State


class KeyExplained(Event):
    kind = "help"
    key: str
    about: Text | None


class SettingsRead(Event):
    kind = "setting"
    values: tuple[tuple[str, Value], ...]  # by the setting's name


class KeyBound(Event):
    kind = "setting"
    key: str
    command: str | None


class Shared(Event):
    kind = "share"
    game_id: str
    path: str | None
    now_assisted: bool  # so the game can no longer set a best time

    def clipboard(self) -> str:
        return self.game_id


class Quit(Event):
    kind = "quit"
    ends_run = True
    lesson: int | None = None  # lessons are not saved
