"""Reading the text after a command's name into a value."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.files import unquoted
from minespeak.base.messages import Message, first_form, folded, msg, msg_in
from minespeak.boards.naming import read_mode
from minespeak.play.grammar import squares
from minespeak.play.grammar.command import Argument, Command, Commands
from minespeak.play.grammar.letters import (
    Conclusion,
    Lettered,
    Supposition,
    conclusion,
    lettered,
    supposition,
)
from minespeak.play.grammar.lines import name_and_rest
from minespeak.play.grammar.numbers import Ordinal, SoundAlike
from minespeak.play.grammar.squares import Place
from minespeak.play.grammar.vocabulary import Term, vocabulary_of
from minespeak.rules.grid import Direction
from minespeak.rules.modes import Mode
from minespeak.settings import Setting, Value, find_setting, kinds, setting_called
from minespeak.wording.clues import MORE

# Translators: as in "set key i up".
_KEY = msg_in("typed word", "key, keys")
# Translators: may stand before a value, as in "set rate to 30".
_TO = msg_in("typed word", "to")
# Translators: as in "rub out notes".
NOTES = msg_in("typed word", "notes, note, the notes, the note")
_LONGEST_SETTING_NAME = 5
_LONGEST_BOOKMARK_NAME = 20


def square(text: str, commands: Commands[Any]) -> Place | Lettered | None:
    vocabulary = vocabulary_of(commands.language)
    if letter := lettered(text, commands.language):  # first, since "a" may be a word for nothing
        return letter
    if vocabulary.says_nothing(text):
        return None
    if place := squares.understand(vocabulary.tokens(text), squares.place):
        return place
    raise MinespeakError(SQUARE_WANTED)


def supposed(text: str, commands: Commands[Any]) -> Supposition | Place | Lettered | None:
    return supposition(text, commands.language) or square(text, commands)


def some_clues(text: str, commands: Commands[Any]) -> Message | Place | Lettered:
    """With a word such as "here", those that hold the cursor's square."""
    if vocabulary_of(commands.language).is_one_of(MORE, text):
        return MORE
    return square(text, commands) or Place()


def note(text: str, commands: Commands[Any]) -> Conclusion:
    return conclusion(text, commands.language)


def rubbed(text: str, commands: Commands[Any]) -> Message | Place | Lettered | None:
    is_notes = vocabulary_of(commands.language).is_one_of(NOTES, text)
    return NOTES if is_notes else square(text, commands)


SQUARE_WANTED = msg("Give a row and then a column, as in 3 5, or a direction such as top left")


def direction(text: str, commands: Commands[Any]) -> Direction | None:
    vocabulary = vocabulary_of(commands.language)
    way = squares.understand(vocabulary.tokens(text), squares.direction)
    if way or vocabulary.says_nothing(text):
        return way
    raise MinespeakError(msg("Give a direction such as top left, not {text}", text=quote(text)))


def number(text: str, commands: Commands[Any]) -> int | None:
    tokens = vocabulary_of(commands.language).tokens(text)
    found = squares.understand(tokens, squares.number)
    if tokens and found is None:
        raise MinespeakError(msg("Give one number, not {text}", text=quote(text)))
    return found


def value_of(setting: Setting[Any], about: Message) -> Argument:
    """`setting` need not be in the table of settings."""
    values = tuple(map(setting.say, setting.offered))
    return Argument(about, lambda text, commands: setting.parse(text, commands.language), values)


def mode(text: str, commands: Commands[Any]) -> Mode:
    return read_mode(text.lower(), commands.language).mode


def game_name(text: str, commands: Commands[Any]) -> str:
    """Left for the command to read, since it may depend on the date or on a file."""
    return text


FILE_TO_READ = Argument(msg("a file"), lambda text, commands: unquoted(text), may_be_file=True)
# Nobody would hear a stray space at the start of a new file's name, so one has to be quoted.
FILE_TO_WRITE = Argument(
    msg("a file to write it to"),
    lambda text, commands: unquoted(text.lstrip()),
    may_be_file=True,
)


def bookmark_name(text: str, commands: Commands[Any]) -> str:
    """A number and its word are the same name, since dictation writes either."""
    words: list[str] = []
    for token, first, last in vocabulary_of(commands.language).scan(text):
        written = text[first.start() : last.end()].lower()
        if isinstance(token, int) and (token < 100 or written.isdecimal()):
            words.append(str(token))
        elif token not in (Term.POLITE, Term.IDLE, Term.FILLER, SoundAlike(2, True)):
            words.append(written)
    return " ".join(words)[:_LONGEST_BOOKMARK_NAME]


def topic(text: str, commands: Commands[Any]) -> Command[Any] | Setting[Any]:
    try:
        command, rest = name_and_rest(text, commands)
    except MinespeakError:
        if setting := find_setting(text, commands.language):
            return setting
        raise
    return (rest and find_setting(text, commands.language)) or command


class Change(NamedTuple):
    setting: Setting[Any]
    value: Value


class Binding(NamedTuple):
    key: str
    target: str


def change(text: str, commands: Commands[Any]) -> Setting[Any] | Change | Binding | None:
    language = commands.language
    vocabulary, words = vocabulary_of(language), text.replace("=", " ").split()
    if not words:
        return None
    if vocabulary.is_one_of(_KEY, words[0]):
        return _binding(text.split()[1:], commands)
    lengths = range(min(len(words), _LONGEST_SETTING_NAME), 1, -1)
    length = next((n for n in lengths if find_setting(" ".join(words[:n]), language)), 1)
    setting, rest = setting_called(" ".join(words[:length]), language), words[length:]
    written = " ".join(rest[1:] if rest[1:] and vocabulary.is_one_of(_TO, rest[0]) else rest)
    if not written:
        return setting
    if isinstance(setting, kinds.Amount) and not re.search(r"\d", written):
        tokens = vocabulary.tokens(written)
        written = " ".join(str(t.number if isinstance(t, SoundAlike | Ordinal) else t)
                           for t in tokens if not isinstance(t, Term)) or written  # fmt: skip
    return Change(setting, setting.parse(written, language))


def _binding(words: list[str], commands: Commands[Any]) -> Binding:
    """A key and a command, each of any number of words, in either order."""
    between = commands.language.forms(_TO)
    for kept in ([word for word in words if folded(word) not in between], words):
        halves = [(" ".join(kept[:cut]), " ".join(kept[cut:])) for cut in range(1, len(kept))]
        for key, target in halves + [pair[::-1] for pair in halves]:
            with suppress(MinespeakError):
                return Binding(*commands.binding(key, target))
    raise MinespeakError(
        msg(
            "Give a key and then a command, {none} or {default}, as in set key i up",
            none=first_form(kinds.NONE),
            default=first_form(kinds.DEFAULT),
        )
    )
