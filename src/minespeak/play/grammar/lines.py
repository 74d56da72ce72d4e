"""The one parser: from a typed or spoken line to a call of a command."""

import re
from datetime import date
from difflib import get_close_matches
from typing import Any

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import Text, folded, msg
from minespeak.boards import challenge
from minespeak.boards.naming import Reading, name_in_message
from minespeak.events.context import Via
from minespeak.play.grammar import squares
from minespeak.play.grammar.command import Call, Command, Commands
from minespeak.play.grammar.numbers import Ordinal
from minespeak.play.grammar.vocabulary import WORD, Term, Vocabulary, vocabulary_of

_DICTATED_STOP = r"^[,:]\s*|(?<!\s)[.!?]$"
_LONGEST_NAME = 5


def parse_line(line: str, commands: Commands[Any], via: Via = Via.TYPED) -> Call[Any]:
    """A line that holds a friend's board plays it, whatever else it says."""
    if challenge.find(line):
        return Call("play", via, line)
    try:
        return _command(line, commands, via)
    except MinespeakError:
        if name_in_message(line, Reading(date.max)):  # the command then checks the date
            return Call("play", via, line)
        raise


def _command(line: str, commands: Commands[Any], via: Via) -> Call[Any]:
    vocabulary = vocabulary_of(commands.language)
    command, rest = name_and_rest(line, commands)
    if command.takes and rest:
        return Call(command.name, via, command.takes.read(rest, commands))
    if not vocabulary.says_nothing(rest):
        name = commands.name_of(command.name)
        raise MinespeakError(
            msg("{command} takes nothing after it, not {text}", command=name, text=quote(rest))
        )
    return Call(command.name, via)


def name_and_rest(line: str, commands: Commands[Any]) -> tuple[Command[Any], str]:
    """The command that a line names, and the text that follows its name."""
    vocabulary = vocabulary_of(commands.language)
    tokens = vocabulary.tokens(line)
    if squares.understand(tokens, squares.whole_square):
        return commands.all["go"], line
    match tokens:
        case [Ordinal(number), Term.ROW | Term.COLUMN as label]:
            return commands.all["row" if label is Term.ROW else "column"], str(number)
    polite = [(a.start(), b.end()) for t, a, b in vocabulary.scan(line) if t is Term.POLITE]
    words = [w for w in re.finditer(WORD, line) if not any(a <= w.start() < b for a, b in polite)]
    for length in range(min(_LONGEST_NAME, len(words)), 0, -1):
        if command := commands.by_phrase.get(folded(" ".join(w[0] for w in words[:length]))):
            written = line[words[length - 1].end() :].rstrip()
            rest = _without_please(re.sub(_DICTATED_STOP, "", written.lstrip()), vocabulary)
            if command.takes and command.takes.may_be_file and rest:
                whole = re.fullmatch(rf" ( *{re.escape(rest)}[.!?]?)", written)
                rest = whole[1] if whole else rest
            return command, rest
    raise MinespeakError(_no_such_command(line, words[0][0] if words else "", commands))


def _without_please(text: str, vocabulary: Vocabulary) -> str:
    """Only as a word of its own at either end, so that a file may still be called please.txt."""
    tokens = vocabulary.scan(text)
    start, end = 0, len(text)
    for token, first, last in tokens[:1] + tokens[-1:]:
        before, after = text[: first.start()], text[last.end() :]
        if token is Term.POLITE and not after and before[-1:] in ("", " ", ","):
            end = len(before)
        elif token is Term.POLITE and not before and after[0] in " ,":
            start = last.end()
    return text if (start, end) == (0, len(text)) else text[start:end].strip(" ,")


def _no_such_command(line: str, first_word: str, commands: Commands[Any]) -> Text:
    typed = quote(line.strip())
    for near in get_close_matches(folded(first_word), commands.by_phrase, n=1, cutoff=0.7):
        name = commands.name_of(commands.by_phrase[near].name)
        return msg("There is no command {name}; did you mean {near}?", name=typed, near=name)
    return msg("There is no command {name}; type help for the list", name=typed)
