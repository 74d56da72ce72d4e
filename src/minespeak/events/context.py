"""What an event's words may depend on, and how this player gives a command."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto

from minespeak.base.data import Data
from minespeak.base.keys import key_name
from minespeak.base.messages import Language, Text, clauses, msg
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.settings import Settings


class Via(Enum):
    """How an input came. A player's own way is KEY, TOUCH, TYPED or SPOKEN."""

    KEY = auto()  # or a click on the board
    TOUCH = auto()  # a finger, or anything else that presses a drawn button
    MENU = auto()
    TYPED = auto()  # as a whole line
    SPOKEN = auto()
    DOUBTED = auto()  # spoken, and heard without confidence

    @property
    def spoken(self) -> bool:
        return self in (Via.SPOKEN, Via.DOUBTED)

    @property
    def in_words(self) -> bool:
        """Typed or spoken, so a list is read out whole and not walked with the arrows."""
        return self is Via.TYPED or self.spoken


class Context(Data):
    board: Board
    cursor: Square
    settings: Settings
    via: Via
    key_of: Callable[[str], str | None]  # a command's key
    name_of: Callable[[str], Text]  # its typed name
    path_to: Callable[[str], Sequence[Text]]  # its button, or the way to it through the menu
    language: Language
    letters: Mapping[Square, str] | None = None  # a puzzle's, which braille shows on their squares

    def key_for(self, command: str) -> str | None:
        """None too for a player who presses no keys."""
        return self.key_of(command) if self.via is Via.KEY else None

    def how(self, command: str) -> Text:
        """How this player gives a command: "press R", "type restart" or "choose Restart"."""
        if self.via is Via.TOUCH:
            return choose(clauses(*self.path_to(command)))
        name = self.name_of(command)
        if self.via.in_words:
            return self.how_to_give(name)
        if key := self.key_for(command):
            return press(key)
        if prompt := self.key_for("prompt"):
            return msg("press {key} and type {command}", key=key_name(prompt), command=name)
        return msg("choose {command} in the menu", command=name)

    def how_to_give(self, line: Text) -> Text:
        """For a player who has no keys."""
        if self.via is Via.SPOKEN:
            return msg("say {command}", command=str(line))  # the recogniser knows only English
        # Translators: this, "say {command}" and "press {key}" fill slots named after a command,
        # as in "{New} for a new game".
        return msg("type {command}", command=line)

    def key(self, command: str) -> Text:
        """What stands for a command in a list of controls."""
        if self.via is Via.TOUCH:
            return self.path_to(command)[-1]
        key = self.key_for(command)
        return key_name(key) if key else self.name_of(command)


def press(key: str) -> Text:
    return msg("press {key}", key=key_name(key))


def choose(label: Text) -> Text:
    # Translators: to a touch player, who taps or double taps. {label} is a button, a square, or a
    # way through the menu with commas between. It fills slots as "press {key}" does.
    return msg("choose {label}", label=label)
