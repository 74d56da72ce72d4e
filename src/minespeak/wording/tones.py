"""The sound language: which earcons tell an event, in order.

A knock is a covered square, a breath a revealed one, and a bell a mine. A count is that many beats.
"""

from math import ceil

from minespeak.events import Event, Followed
from minespeak.rules.board import Board, Face, Spot
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Direction, Square
from minespeak.wording.exploring import Found, Jumped, JumpedToCovered
from minespeak.wording.moves import (
    ActedOnSeveral,
    FinishFlagged,
    FinishOpened,
    Moved,
    Revealed,
    Swept,
)
from minespeak.wording.reading import Around
from minespeak.wording.standing import Status

_IN_PLAY = {
    Face.COVERED: "covered",
    Face.FLAGGED: "flag",
    Face.OPEN: "open",
    Face.HIDDEN_NUMBER: "hidden",
}
_FACES = _IN_PLAY | {
    Face.MINE: "mine",
    Face.EXPLODED: "mine",
    Face.FLAGGED_MINE: "flag",
    Face.WRONG_FLAG: "flag",
}
_SQUARES_A_PIP = 10
_MOST_PIPS = 9


def tones(event: Event, board: Board) -> list[str]:
    """Empty for an event that has only its usual earcon."""
    match event:
        case Followed():
            return tones(event.event, board)
        case Moved() | JumpedToCovered():
            return [_FACES[event.spot.face], *_bells(event.spot)]
        case Jumped():
            return ["same"] * (event.found is not Found.CHANGE) + _need(event.clue)
        case Around():
            return [_beat(board, event.spot.square.step(way)) for way in Direction]
        case Revealed() if len(event.opened) == 1:
            return ["reveal", *_bells(event.spot), *_milestone(board, 1)]
        case Revealed():
            return _gain(board, len(event.opened), flooded=True)
        case FinishOpened():
            return _gain(board, len(event.opened), event.flooded)
        case ActedOnSeveral() if event.opened:
            return _gain(board, len(event.opened), len(event.opened) > len(event.letters))
        case Swept() if event.opened:
            return _gain(board, event.opened, flooded=event.opened > 1)
        case Swept():
            return ["flag"] * event.flagged
        case FinishFlagged():
            return ["flag"] * len(event.squares)
        case Status():
            return ["progress"] * _quarters(board, len(board.numbers))
    return []


def is_routine(event: Event) -> bool:
    """Whether its tones can stand in for its words."""
    if isinstance(event, Moved):
        return event.spot.face in _IN_PLAY
    return isinstance(event, Jumped | FinishOpened | FinishFlagged)


def _bells(spot: Spot) -> list[str]:
    return ["mine"] * spot.number


def _beat(board: Board, square: Square) -> str:
    return _FACES[board.face(square)] if board.size.holds(square) else "edge"


def _need(clue: Clue) -> list[str]:
    """A beat for each covered square. When all are alike the clue can be finished, uncounted."""
    if clue.needs < 0:
        return ["flag"] * -clue.needs + ["covered"] * len(clue.covered)
    return ["mine"] * clue.needs + ["covered"] * (len(clue.covered) - clue.needs)


def _gain(board: Board, opened: int, flooded: bool) -> list[str]:
    pips = min(_MOST_PIPS, ceil(opened / _SQUARES_A_PIP)) if flooded else opened
    return ["opening"] * flooded + ["reveal"] * pips + _milestone(board, opened)


def _milestone(board: Board, opened: int) -> list[str]:
    now, before = (_quarters(board, len(board.numbers) - less) for less in (0, opened))
    return ["progress"] * now if now > before else []


def _quarters(board: Board, revealed: int) -> int:
    return 4 * revealed // board.safe_count
