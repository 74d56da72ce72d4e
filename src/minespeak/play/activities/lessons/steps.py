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


class GoTo(Step):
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


class ByLetter(Step):
    """A step that is done in the list of clues, on the letter of `square` if it has one."""

    command: str
    square: Square | None = None

    @property
    def in_pencil(self) -> bool:
        return self.command not in ("reveal", "flag")

    def done(self, round_: Round, event: Event | None) -> bool:
        board, pencilled = round_.board, round_.memory.worksheet.pencilled
        if self.in_pencil:
            return self.square in pencilled if self.square else not pencilled
        return self.square in (board.flags if self.command == "flag" else board.numbers)

    def commands(self, round_: Round) -> list[str]:
        listed = round_.memory.worksheet.open
        if not listed or (self.in_pencil and listed.is_pair):  # a pair has no keys for the pencil
            return ["clues"]
        return [self.command if self.square in {None, *listed.squares} else "clues"]


class PlayOn(Step):
    """The rest of the game, which is the player's to think through."""


class JumpAndFinish(PlayOn):
    pass


def route(start: Square, end: Square) -> list[str]:
    down, across = end.row - start.row, end.column - start.column
    return ["down"] * down + ["up"] * -down + ["right"] * across + ["left"] * -across
