"""A round as JSON, and back. docs/files.md describes the format, which releases must keep."""

import json
from typing import Any, TypeVar

from minespeak.base.errors import MinespeakError
from minespeak.boards.sizes import checked_size
from minespeak.play.state.round import Round
from minespeak.rules.grid import Size, Square
from minespeak.rules.layout import Layout
from minespeak.rules.modes import SAFE_OPENING, Mode
from minespeak.rules.moves import Action, Move, obstacle
from minespeak.storage.store import Saved

T = TypeVar("T")
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Unreadable(Exception):
    pass


def to_saved(round_: Round) -> Saved:
    mode, layout = round_.mode, round_.layout
    game = {
        "mode": mode.name,
        "size": mode.size,
        "mine_count": mode.mines,
        "seed": round_.seed,
        "seeded": round_.seeded,
        "no_guess": round_.no_guess,
        "assisted": round_.assisted,
        "counted": round_.counted,
        "mines": layout and sorted(layout.mines),
        "start": round_.safe_start,
        "moves": [move if move.apart_from else move[:2] for move in round_.moves],
    }
    if round_.day:
        game["day"] = round_.day
    place = {
        "cursor": round_.cursor,
        "milliseconds": round_.milliseconds,
        "flag_mode": round_.flag_mode,
        "actions": round_.actions,
        "bookmarks": round_.bookmarks,
        "heard": list(round_.memory.clues.items()),
        "pairs": sorted(round_.memory.pairs),
    }
    return Saved(_encode(game), _encode(place), round_.board.ended)


def from_saved(slot: str, saved: Saved) -> Round:
    try:
        return _rebuild(slot, json.loads(saved.game), json.loads(saved.place))
    except (ValueError, LookupError, TypeError, RecursionError, MinespeakError) as error:
        raise Unreadable(str(error)) from error


def _rebuild(slot: str, game: dict[str, Any], place: dict[str, Any]) -> Round:
    size = checked_size(*(_typed(side, int) for side in game["size"]))
    mode = Mode(_typed(game["mode"], str), size, _typed(game["mine_count"], int))
    layout = None
    if game["mines"] is not None:
        mines = frozenset(_square(size, mine) for mine in game["mines"])
        layout = Layout(size, mines, game["start"] and _square(size, game["start"]))
    if mode.mines not in (
        [len(layout.mines)] if layout else range(1, size.area - SAFE_OPENING + 1)
    ):
        raise ValueError("the mines do not add up")
    round_ = Round(mode, slot, _typed(game["seed"], int))
    round_.layout = layout
    if "day" in game:
        round_.make_opening()
    for action, *squares in game["moves"]:
        move = Move(Action(action), *(_square(size, square) for square in squares))
        if obstacle(round_.board, move):
            raise ValueError("a move breaks the rules")
        round_.make(move)
    for flag in ("seeded", "no_guess", "assisted", "counted"):
        setattr(round_, flag, _typed(game[flag], bool))
    round_.day = _typed(game["day"], str) if "day" in game else None
    round_.actions = None if place.get("actions") is None else _typed(place["actions"], int)
    round_.cursor = _square(size, place["cursor"])
    round_.milliseconds = _typed(place["milliseconds"], int)
    round_.flag_mode = _typed(place["flag_mode"], bool)
    bookmarks = _typed(place["bookmarks"], dict)
    round_.bookmarks = {name: _square(size, square) for name, square in bookmarks.items()}
    round_.memory.pairs = {_typed(gist, str) for gist in place.get("pairs", ())}
    round_.memory.clues = {
        _square(size, square): _typed(state, str) for square, state in place["heard"]
    }
    return round_


def _square(size: Size, pair: list[object]) -> Square:
    square = Square(*(_typed(number, int) for number in pair))
    if not size.holds(square):
        raise ValueError("a square is off the board")
    return square


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"a value is not of type {kind.__name__}")
    return value
