"""A round as JSON, and back. docs/files.md describes the format, which releases must keep."""

import json
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar

from minespeak.base.errors import MinespeakError
from minespeak.boards.sizes import checked_size
from minespeak.play.state.encoding import Encoder, encode, encode_with
from minespeak.play.state.round import Round
from minespeak.rules.grid import Size, Square
from minespeak.rules.layout import Layout
from minespeak.rules.modes import SAFE_OPENING, Mode
from minespeak.rules.moves import Action, Move, obstacle
from minespeak.storage.store import Saved

T = TypeVar("T")
_LARGEST_COUNT = 2**53


class Unreadable(Exception):
    pass


def to_saved(round_: Round) -> Saved:
    """Called after every input, so what can grow long is encoded only where it has changed."""
    mode, encoder = round_.mode, _encoder_for(round_)
    game = {
        "mode": mode.name,
        "size": mode.size,
        "mine_count": mode.mines,
        "seed": round_.seed,
        "seeded": round_.seeded,
        "no_guess": round_.no_guess,
        "assisted": round_.assisted,
        "counted": round_.counted,
        **({"day": round_.day} if round_.day else {}),
    }
    place = {
        "cursor": round_.cursor,
        "milliseconds": round_.milliseconds,
        "flag_mode": round_.flag_mode,
        "actions": round_.actions,
        "bookmarks": round_.bookmarks,
    }
    return Saved(
        encode_with(
            game,
            mines=encoder.mines(round_.layout),
            start=encode(round_.safe_start),
            moves=encoder.moves(round_.moves),  # last, so that a move changes only the text's end
        ),
        encode_with(
            place,
            heard=encoder.clues(round_.memory.clues),
            pairs=encoder.pairs(round_.memory.pairs),
        ),
        round_.board.ended,
    )


@lru_cache(maxsize=4)
def _encoder_for(round_: Round) -> Encoder:
    return Encoder()


def from_saved(slot: str, saved: Saved) -> Round:
    try:
        return _rebuild(
            slot, *(_typed(json.loads(text), dict) for text in (saved.game, saved.place))
        )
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
    round_.day = _date(game["day"]) if "day" in game else None
    round_.actions = None if place.get("actions") is None else _count(place["actions"])
    round_.cursor = _square(size, place["cursor"])
    round_.milliseconds = _count(place["milliseconds"])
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


def _count(value: object) -> int:
    count = _typed(value, int)
    if not 0 <= count < _LARGEST_COUNT:
        raise ValueError("a count is out of range")
    return count


def _date(value: object) -> str:
    return date.fromisoformat(_typed(value, str)).isoformat()


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"a value is not of type {kind.__name__}")
    return value
