"""Reading what people type or dictate."""

import re

from minespeak.base.errors import MinespeakError, quote
from minespeak.play.grammar.command import Command, Commands
from minespeak.rules.grid import Direction, Square

Token = int | str

_TOKEN = re.compile(r"(?<!\w)-\d+|\d+|[^\W\d_]+")
_DICTATED_STOP = re.compile(r"^[,:]\s*|(?<!\s)[.!?]$")
_LONGEST_NAME = 3
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {
    **{word: number for number, word in enumerate(_SMALL.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
}
# Dictation writes these for numbers. They count only straight after "row" or "column".
_SOUND_ALIKES = {"won": 1, "to": 2, "too": 2, "tree": 3, "for": 4, "fore": 4, "ate": 8}
_AXES = {"r": "row", "row": "row", "c": "column", "col": "column", "column": "column"}
_IDLE_WORDS = {"please", "the", "this", "square", "squares", "cell", "here"}
_FILLERS = {*_IDLE_WORDS, "to", "at", "on", "and", "comma"}
_WAYS = {
    **dict.fromkeys(("up", "above", "top", "upper", "north"), (-1, 0)),
    **dict.fromkeys(("down", "below", "bottom", "lower", "south"), (1, 0)),
    **dict.fromkeys(("left", "west"), (0, -1)),
    **dict.fromkeys(("right", "east"), (0, 1)),
}


def tokens(text: str) -> list[Token]:
    """Words and numbers, without punctuation or filler."""
    found: list[Token] = []
    previous = ""
    for word in _TOKEN.findall(text.lower()):
        number = int(word) if word[-1].isdecimal() else _NUMBERS.get(word)
        if previous in _AXES:
            number = _SOUND_ALIKES.get(word, number)
        if previous and previous in _TENS.split() and word in _SMALL.split()[1:10]:
            found[-1] = _NUMBERS[previous] + _NUMBERS[word]
        elif number is not None:
            found.append(number)
        elif word not in _FILLERS:
            found.append(_AXES.get(word, word))
        previous = word
    return found


def says_nothing(text: str) -> bool:
    """Stricter than having no tokens: "reveal to to" is a misheard square, not the current one."""
    return _IDLE_WORDS.issuperset(text.lower().replace(",", " ").split())


def parse_line(line: str, commands: Commands) -> tuple[Command, str]:
    """The command that a line names, and the text that follows its name."""
    if _whole_square(tokens(line)):
        return commands.all["go"], line
    words = [word for word in _TOKEN.finditer(line) if word[0].lower() != "please"]
    for length in range(min(_LONGEST_NAME, len(words)), 0, -1):
        phrase = " ".join(word[0].lower() for word in words[:length])
        if command := commands.by_phrase.get(phrase):
            rest = _DICTATED_STOP.sub("", line[words[length - 1].end() :].strip())
            if not command.takes and not says_nothing(rest):
                raise MinespeakError(f"{command.name} takes nothing after it, not {quote(rest)}")
            return command, rest
    raise MinespeakError(_no_such_command(line, words[0][0] if words else "", commands))


def _no_such_command(line: str, first_word: str, commands: Commands) -> str:
    from difflib import get_close_matches

    problem = f"There is no command {quote(line.strip())}"
    for near in get_close_matches(first_word.lower(), commands.by_phrase, n=1, cutoff=0.7):
        return f"{problem}; did you mean {commands.by_phrase[near].name}?"
    return f"{problem}; type help for the list"


def direction(words: list[Token]) -> Direction | None:
    ways = [_WAYS.get(str(word)) for word in words]
    match ways:
        case [(down, across)] | [(down, 0), (0, across)] | [(0, across), (down, 0)] if (
            down or across
        ):
            return Direction((down, across))
    return None


def square(text: str, cursor: Square) -> Square:
    """A square by its row and column, by one of them, or by its direction from the cursor."""
    words = tokens(text)
    if way := direction(words):
        return cursor.step(way)
    match words:
        case ["row", int(row)]:
            return Square(row, cursor.column)
        case ["column", int(column)]:
            return Square(cursor.row, column)
    if found := _whole_square(words):
        return found
    raise MinespeakError("Give a row and then a column, as in 3 5, or a direction such as top left")


def _whole_square(words: list[Token]) -> Square | None:
    match words:
        case (
            [int(row), int(column)]
            | ["row", int(row), "column", int(column)]
            | ["column", int(column), "row", int(row)]
            | [int(row), "column", int(column)]
            | ["row", int(row), int(column)]
        ):
            return Square(row, column)
    return None


def number(text: str, default: int) -> int:
    match tokens(text):
        case []:
            return default
        case [int(value)]:
            return value
    raise MinespeakError(f"Give one number, not {quote(text)}")
