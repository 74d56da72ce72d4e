"""A round as JSON, and back. docs/store.md describes the format, which releases must keep."""

from functools import lru_cache
from typing import Any, TypeVar

from minespeak.base.errors import MinespeakError
from minespeak.boards import challenge
from minespeak.boards.sizes import checked_size
from minespeak.play.state.activity import Activity
from minespeak.play.state.round import Round
from minespeak.play.state.worksheet import Note, Worksheet
from minespeak.rules.board import Board
from minespeak.rules.clues import Span, Total
from minespeak.rules.grid import Size, Square
from minespeak.rules.groups import LETTERS
from minespeak.rules.layout import Layout
from minespeak.rules.modes import SAFE_OPENING, Mode
from minespeak.rules.moves import Action, Move, obstacle
from minespeak.storage.saved_games import Saved

T = TypeVar("T")
_LARGEST_COUNT = 2**53
_FLAGS = ("seeded", "no_guess", "assisted", "counted", "on_the_day")
_GIVEN = ("opened", "hidden")  # parts of a layout, which only a puzzle has


class Unreadable(Exception):
    pass


def to_saved(round_: Round) -> Saved:
    mode = round_.mode
    game = {flag: getattr(round_, flag) for flag in _FLAGS} | {
        "id": round_.id,
        "mode": mode.name,
        "size": mode.size,
        "mine_count": mode.mines,
        "seed": round_.seed,
        "mines": round_.layout and _in_order(round_.layout.mines),
        "start": round_.layout and round_.layout.start,
        "hints": round_.hints,
        "mistakes": round_.mistakes,
    }
    for part in _GIVEN:
        if squares := round_.layout and getattr(round_.layout, part):
            game[part] = _in_order(squares)
    if totals := round_.board.totals:
        game["totals"] = tuple((span.name.lower(), number) for span, number in sorted(totals))
    if round_.rival:
        game["rival"] = challenge.write(round_.rival)
    place = {
        "cursor": round_.cursor,
        "milliseconds": round_.milliseconds,
        "flag_mode": round_.flag_mode,
        "actions": round_.actions,
        "revealed": len(round_.board.numbers),  # tells the store which version has got further
        "bookmarks": dict(round_.bookmarks),
        "heard": tuple(round_.memory.clues.items()),
        "pairs": tuple(sorted(round_.memory.pairs)),
        "letters": tuple(round_.memory.worksheet.letters.items()),
        "notes": tuple(round_.memory.worksheet.notes),
        "led_to": round_.memory.worksheet.led_to,
    }
    return Saved(game, tuple(round_.moves), place, round_.board.ended)


@lru_cache(maxsize=12)
def _in_order(mines: frozenset[Square]) -> tuple[Square, ...]:
    """Cached, since every input saves."""
    return tuple(sorted(mines))


def from_saved(activity: Activity, saved: Saved) -> Round:
    try:
        return _rebuild(activity, _typed(saved.game, dict), saved.moves, _typed(saved.place, dict))
    except (ValueError, LookupError, TypeError, MinespeakError) as error:
        raise Unreadable(str(error)) from error


def _rebuild(
    activity: Activity, game: dict[str, Any], moves: tuple[Any, ...], place: dict[str, Any]
) -> Round:
    size = checked_size(*(_typed(side, int) for side in game["size"]))
    mode = Mode(_typed(game["mode"], str), size, _typed(game["mine_count"], int))
    layout = None
    if game["mines"] is not None:
        mines = frozenset(_square(size, mine) for mine in game["mines"])
        opened, hidden = (frozenset(_square(size, s) for s in game.get(p, ())) for p in _GIVEN)
        if mines & opened:
            raise ValueError("a mine is open")
        start = game["start"] and _square(size, game["start"])
        totals = frozenset(_total(size, *total) for total in game.get("totals", ()))
        layout = Layout(size, mines, start, opened, hidden, totals)
    if mode.mines not in (
        [len(layout.mines)] if layout else range(1, size.area - SAFE_OPENING + 1)
    ):
        raise ValueError("the mines do not add up")
    if not activity.could_have(mode):
        raise ValueError("the board is in another's slot")
    round_ = Round(activity, mode, _typed(game["seed"], int), layout)
    for action, square, also in moves:
        move = _move(round_.board, Action(action), _square(size, square), also)
        if obstacle(round_.board, move):
            raise ValueError("a move breaks the rules")
        round_.make(move)
    for flag in _FLAGS:
        setattr(round_, flag, _typed(game.get(flag, False), bool))
    round_.id = _typed(game["id"], str)
    # Release 3 did not count hints, and a puzzle that took one must not pass for perfect.
    round_.hints = _count(game.get("hints", int(round_.assisted and activity.proved)))
    round_.mistakes = _count(game.get("mistakes", 0))
    round_.rival = challenge.find(_typed(game.get("rival", ""), str))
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
    _restore(round_.memory.worksheet, size, place)
    return round_


def _move(board: Board, action: Action, square: Square, also: Any) -> Move:
    if also and isinstance(also[0], int):
        # Release 3 named a pair of clues, and meant the squares that only the first touches.
        if not board.shows_number(square):
            raise ValueError("a pair's clue is not open")
        other = _square(board.size, also)
        square, *also = (own for own in board.clue(square).covered if own.distance(other) > 1)
    others = tuple(_square(board.size, other) for other in also or ())
    return Move(action, square, others or None)


def _restore(worksheet: Worksheet, size: Size, place: dict[str, Any]) -> None:
    if letters := {_square(size, square): letter for square, letter in place.get("letters", ())}:
        if len(set(LETTERS).intersection(letters.values())) < len(letters):
            raise ValueError("a letter is unknown, or has two squares")
        worksheet.letters = letters
    worksheet.notes = [
        Note(_count(mines), tuple(_square(size, square) for square in squares))
        for mines, squares in place.get("notes", ())
    ]
    if led_to := place.get("led_to"):
        worksheet.led_to = _square(size, led_to)


def _square(size: Size, pair: list[object]) -> Square:
    square = Square(*(_typed(number, int) for number in pair))
    if not size.holds(square):
        raise ValueError("a square is off the board")
    return square


def _total(size: Size, span: str, number: object) -> Total:
    last = {"row": size.rows, "column": size.columns}[span]
    if not 1 <= (line := _typed(number, int)) <= last:
        raise ValueError("a total is off the board")
    return Total(Span[span.upper()], line)


def _count(value: object) -> int:
    count = _typed(value, int)
    if not 0 <= count < _LARGEST_COUNT:
        raise ValueError("a count is out of range")
    return count


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"a value is not of type {kind.__name__}")
    return value
