"""The one parser: from a typed or spoken line to a call of a command."""

from typing import Any

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import msg
from minespeak.play.grammar.command import Call, Commands, Via
from minespeak.play.grammar.names import name_and_rest
from minespeak.play.grammar.readers import read
from minespeak.play.grammar.vocabulary import vocabulary_of


def parse_line(line: str, commands: Commands[Any], via: Via = Via.TYPED) -> Call[Any]:
    vocabulary = vocabulary_of(commands.language)
    command, rest = name_and_rest(line, commands)
    if command.takes and rest:
        return Call(command.name, via, read(command.takes, rest, commands))
    if not vocabulary.says_nothing(rest):
        name = commands.name_of(command.name)
        raise MinespeakError(
            msg("{command} takes nothing after it, not {text}", command=name, text=quote(rest))
        )
    return Call(command.name, via)
