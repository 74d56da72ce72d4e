"""The kinds of step in a lesson. Each knows when it is done, and the commands that would do it.

The commands are worked out afresh each time, so they hold wherever the player has wandered.
"""

from minespeak.base.data import Data
from minespeak.base.messages import Message
from minespeak.events import Event
from minespeak.play.state.round import Round
from minespeak.rules.grid import Square


class Step(Data):
    about: Message  # true wherever the cursor is

    def done(self, round_: Round, event: Event | None) -> bool:
        return False

    def commands(self, round_: Round) -> list[str]:
        return []


class Visit(Step):
    square: Square

    def done(self, round_: Round, event: Event | None) -> bool:
        return round_.cursor == self.square

    def commands(self, round_: Round) -> list[str]:
        return route(round_.cursor, self.square)


class Listen(Step):
    """It speaks of the board as the lesson dealt it, so it is passed over once that has changed."""

    command: str
    kind: str  # of the event that it brings
    square: Square | None = None

    def done(self, round_: Round, event: Event | None) -> bool:
        there = self.square in (None, round_.cursor)
        return there and event is not None and event.reported_as() == self.kind

    def commands(self, round_: Round) -> list[str]:
        return [*route(round_.cursor, self.square or round_.cursor), self.command]


class Open(Step):
    square: Square

    def done(self, round_: Round, event: Event | None) -> bool:
        return self.square in round_.board.numbers

    def commands(self, round_: Round) -> list[str]:
        return [*route(round_.cursor, self.square), "reveal"]


class Flag(Step):
    square: Square

    def done(self, round_: Round, event: Event | None) -> bool:
        return self.square in round_.board.flags

    def commands(self, round_: Round) -> list[str]:
        return [*route(round_.cursor, self.square), "flag"]


class Unflag(Flag):
    def done(self, round_: Round, event: Event | None) -> bool:
        return self.square not in round_.board.flags


class FlagByFinishing(Flag):
    clue: Square

    def commands(self, round_: Round) -> list[str]:
        return [*route(round_.cursor, self.clue), "finish"]


class FlagByPair(Flag):
    """`square` is the one that only the second clue touches."""

    first: Square
    second: Square

    def commands(self, round_: Round) -> list[str]:
        pair = round_.memory.current_pair(round_.board, round_.cursor)
        if pair and (pair.first.square, pair.second.square) == (self.first, self.second):
            return ["flagsecond"]
        return [*route(round_.cursor, self.first), "compare"]


class InTheList(Listen):
    """A command of the list of clues, on the letter of `square` if it has one."""

    def done(self, round_: Round, event: Event | None) -> bool:
        worksheet = round_.memory.worksheet
        marked = self.square is None or self.square in worksheet.pencilled
        return marked and event is not None and event.reported_as() == self.kind

    def commands(self, round_: Round) -> list[str]:
        return _in_the_list(self.command, round_)


class OpenByLetter(Open):
    def commands(self, round_: Round) -> list[str]:
        return _in_the_list("reveal", round_)


def _in_the_list(command: str, round_: Round) -> list[str]:
    return ["clues"] if round_.memory.worksheet.selected is None else [command]


class PlayOn(Step):
    """The rest of the game, which is the player's to think through."""


class JumpAndFinish(PlayOn):
    pass


def route(start: Square, end: Square) -> list[str]:
    down, across = end.row - start.row, end.column - start.column
    return ["down"] * down + ["up"] * -down + ["right"] * across + ["left"] * -across
