"""The one parser: from a typed or spoken line to a call of a command."""

from datetime import date
from typing import Any

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import msg
from minespeak.boards import challenge
from minespeak.boards.naming import Reading, name_in_message
from minespeak.events.context import Via
from minespeak.play.grammar.command import Call, Commands
from minespeak.play.grammar.names import name_and_rest
from minespeak.play.grammar.vocabulary import vocabulary_of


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
