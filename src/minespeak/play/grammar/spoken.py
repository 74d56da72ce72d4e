"""What may be said aloud, worked out from the command table. It is always English."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from minespeak.base.messages import ENGLISH, Text, folded
from minespeak.events.listening import Grammar, Phrasing, Slot
from minespeak.play.grammar.command import Argument, Command, Sayable, Stake
from minespeak.play.grammar.numbers import number_words
from minespeak.rules.grid import Size
from minespeak.settings import SETTINGS, Setting
from minespeak.settings.kinds import Amount
from minespeak.wording.letters import SPELLING

_DIRECTIONS = (
    *("up", "down", "left", "right", "above", "below"),
    *(f"{a} {b}" for a in ("top", "bottom", "up", "down") for b in ("left", "right")),
)
_LETTERS = tuple(ENGLISH.forms(SPELLING))  # a bare B, D and E sound too alike
_SEVERAL_LETTERS = [(_LETTERS,) * count for count in (2, 3)]
_FEWEST_NUMBERS = 9  # so that a square off a small board is refused, not misheard
_CLAUSE_END = re.compile(r"[,.;:?!]")


def command_grammar(commands: Iterable[Command[Any]], size: Size) -> Grammar:
    """Commands that take the same argument share a pattern, which keeps the search small."""
    commands = list(commands)
    rows, columns = _up_to(size.rows), _up_to(size.columns)
    # Alone, "go" only opens the prompt.
    patterns: list[Phrasing] = [(_names(c for c in commands if c.name != "go"),)]
    for takes in dict.fromkeys(command.takes for command in commands if command.takes):
        names = _names(command for command in commands if command.takes == takes)
        patterns += [(names, *tail) for tail in _tails(takes, rows, columns, commands)]
    if any(command.name == "go" for command in commands):
        patterns.append((("row",), rows, ("column",), columns))
    return Grammar(tuple(patterns), _unlikely(commands), _risky_synonyms(commands))


def phrase_of(text: Text) -> str:
    """As it is said: without punctuation, and with numbers in words."""
    words = re.findall(r"\d+|[^\W\d_]+(?:'[a-z]+)?", str(text).lower())
    return " ".join(_in_words(word) if word.isdecimal() else word for word in words)


def clauses_of(speech: str) -> list[str]:
    """The stretches of an announcement between which a voice pauses."""
    return list(filter(None, map(phrase_of, _CLAUSE_END.split(speech))))


def _tails(
    takes: Argument, rows: Slot, columns: Slot, commands: list[Command[Any]]
) -> list[Phrasing]:
    """A file, a key or a custom size cannot be said."""
    match takes.spoken:
        case Sayable.SQUARE:
            return [
                (rows, columns),
                (("row",), rows, ("column",), columns),
                (_DIRECTIONS + _LETTERS,),
                *_SEVERAL_LETTERS,
            ]
        case Sayable.LETTER:
            return [((*_LETTERS, "more"),)]
        case Sayable.NOTE:
            return [(_numbers()[:4], ("of",), *letters) for letters in _SEVERAL_LETTERS]
        case Sayable.DIRECTION:
            return [(_DIRECTIONS,)]
        case Sayable.NUMBER:
            return [(max(rows, columns, key=len),)]
        case Sayable.COMMAND:
            return [(tuple(_first(command.typed) for command in commands),)]
        case Sayable.SETTING:
            by_values: dict[Slot, Slot] = {}
            for setting in SETTINGS.values():
                values = _values(setting)
                by_values[values] = (*by_values.get(values, ()), _first(setting.typed))
            return [(names, values) for values, names in by_values.items() if values]
        case phrases:
            return [(tuple(map(phrase_of, phrases)),)] if phrases else []


def _unlikely(commands: list[Command[Any]]) -> Slot:
    """Synonyms, and commands used too seldom to have a key."""
    likely = {_first(command.typed) for command in commands if command.keys}
    likely.add("review")  # or it would be taken for "reveal"
    return tuple(name for name in _names(commands) if name not in likely)


def _risky_synonyms(commands: list[Command[Any]]) -> Slot:
    """Such as "chord", too like "board" to open a square unasked."""
    risky = [command for command in commands if command.stake is Stake.MINE]
    own = {word for command in risky for word in _first(command.typed).split()}
    return tuple(sorted({word for name in _names(risky) for word in name.split()} - own))


def _names(commands: Iterable[Command[Any]]) -> Slot:
    return tuple(name for command in commands for name in ENGLISH.forms(command.typed))


def _first(typed: Text) -> str:
    return folded(str(typed).partition(",")[0])


@cache
def _values(setting: Setting[Any]) -> Slot:
    """Of the settings whose values are numbers, only an Amount can read them in words."""
    said = (str(setting.say(value)) for value in setting.offered)
    return tuple(phrase_of(s) for s in said if isinstance(setting, Amount) or not s.isdecimal())


@cache
def _numbers() -> Slot:
    return tuple(forms[0] for forms in number_words(ENGLISH))


def _up_to(most: int) -> Slot:
    return _numbers()[1 : max(most, _FEWEST_NUMBERS) + 1]


def _in_words(digits: str) -> str:
    if len(digits) <= 3 and int(digits) < len(_numbers()):
        return _numbers()[int(digits)]
    return " ".join(_numbers()[int(digit)] for digit in digits)
