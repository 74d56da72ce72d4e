"""What a wording function is given and what it returns."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from minespeak.base.data import Data
from minespeak.base.keys import key_name
from minespeak.base.messages import Language, Text, msg
from minespeak.events import Event
from minespeak.events.notices import Notice, Noticed, Remark
from minespeak.events.reply import BrailleLine
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.settings import Settings

E = TypeVar("E", bound=Event)
N = TypeVar("N", bound=Notice)


class Cells(Data):
    """A braille line with a map from cell to square, or with a cursor."""

    text: Text
    squares: tuple[Square, ...] = ()
    cursor: int | None = None
    whole: "Cells | BrailleLine | None" = None


class Say(Data):
    """A form that is left out is the same as the one before it."""

    full: Text
    normal: Text | None = None
    terse: Text | None = None
    braille: Text | Cells | None = None
    sound: str | None = None
    on_square: bool = False  # short enough to follow the row, for those who read whole rows
    terse_braille: Text | None = None  # aim at 20 cells

    @property
    def cells(self) -> Text:
        """The braille form, to make part of a longer one."""
        if self.braille is None:
            return self.at("terse")
        return self.braille.text if isinstance(self.braille, Cells) else self.braille

    def cells_at(self, verbosity: str) -> Text:
        return self.terse_braille if self.terse_braille and verbosity == "terse" else self.cells

    def at(self, verbosity: str) -> Text:
        normal = self.full if self.normal is None else self.normal
        terse = normal if self.terse is None else self.terse
        return {"full": self.full, "normal": normal, "terse": terse}[verbosity]


class Context(Data):
    board: Board
    cursor: Square
    settings: Settings
    key_for: Callable[[str], str | None] | None  # None for a player who types whole lines
    name_of: Callable[[str], Text]  # a command's typed name
    language: Language
    speaking: bool = False  # the lines come from a microphone

    @property
    def typing(self) -> bool:
        return self.key_for is None

    def how(self, command: str) -> Text:
        """How this player gives a command: "press R" or "type restart"."""
        name = self.name_of(command)
        if self.key_for is None:
            return self.how_to_give(name)
        if key := self.key_for(command):
            return press(key)
        if prompt := self.key_for("prompt"):
            return msg("press {key} and type {command}", key=key_name(prompt), command=name)
        return msg("choose {command} in the menu", command=name)

    def how_to_give(self, line: Text) -> Text:
        """For a player who has no keys."""
        if self.speaking:
            return msg("say {command}", command=str(line))  # the recogniser knows only English
        # Translators: this, "say {command}" and "press {key}" fill slots named after a command,
        # as in "{New} for a new game".
        return msg("type {command}", command=line)

    def key(self, command: str) -> Text:
        key = self.key_for and self.key_for(command)
        return key_name(key) if key else self.name_of(command)


def press(key: str) -> Text:
    return msg("press {key}", key=key_name(key))


Wording = Callable[[E, Context], Say]
_WORDINGS: dict[type[Event], Wording[Any]] = {Noticed: lambda event, context: Say("")}


def words(kind: type[E]) -> Callable[[Wording[E]], Wording[E]]:
    def register(wording: Wording[E]) -> Wording[E]:
        _WORDINGS[kind] = wording
        return wording

    return register


def words_for(event: Event, context: Context) -> Say:
    _load_words_for(type(event))
    return _WORDINGS[type(event)](event, context)


_NOTICES: dict[type[Notice], Callable[[Any], Text]] = {Remark: lambda remark: remark.text}


def notice_words(kind: type[N]) -> Callable[[Callable[[N], Text]], Callable[[N], Text]]:
    def register(wording: Callable[[N], Text]) -> Callable[[N], Text]:
        _NOTICES[kind] = wording
        return wording

    return register


def words_for_notice(notice: Notice) -> Text:
    _load_words_for(type(notice))
    return _NOTICES[type(notice)](notice)


def _load_words_for(kind: type) -> None:
    """events/x.py has its words in wording/x.py, which a launch need not wait for."""
    if kind not in _WORDINGS and kind not in _NOTICES:
        import_module(kind.__module__.replace(".events.", ".wording."))
