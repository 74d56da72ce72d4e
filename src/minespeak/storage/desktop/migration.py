"""Reading the tables of format 1 into the rows of format 2."""

import json
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any

from minespeak.rules.modes import DAILY
from minespeak.rules.records import Played
from minespeak.storage import history, saved_games
from minespeak.storage.shelf import Rows, encode
from minespeak.storage.upgrading import DAY, upgraded_record, upgraded_save

_SAVE = "id, slot, turn, game, place, ended"
_WIN = "mode, date, milliseconds, score, assisted"
_GAME = f"{_WIN}, won, no_guess, bbbv, bbbv_solved, actions, day, first_try"
FIRST_TABLES = {"games": _SAVE, "played": "mode, games", "wins": f"id, {_WIN}"}
TABLES = FIRST_TABLES | {
    "later_games": _SAVE,
    "later_game_parts": "game, number, text",
    "played_no_guess": "mode, games",
    "finished": f"win, {_GAME}",
    "memories": "name, text",
}

Tables = dict[str, list[list[Any]]]


def convert(db: Connection, present: set[str], rows: Rows) -> None:
    """A wrong value is carried over as it is, to be skipped and announced like any other."""
    old: Tables = {name: [] for name in TABLES}
    for name, columns in TABLES.items():
        for row in db.execute(f"SELECT {columns} FROM {name}") if name in present else ():
            old[name].append([repr(value) if isinstance(value, bytes) else value for value in row])
    origin = "0" * 10  # storage/upgrading.py then gives each game an ID of its own
    _convert_saves(old, rows, origin)
    _convert_records(old, rows, origin)
    for name, text in old["memories"]:
        if not str(name).startswith(f"{DAILY} "):  # a day's attempt is now read from its game
            _put(rows, history.Remembered(str(name), str(text), 0))


def _convert_saves(old: Tables, rows: Rows, origin: str) -> None:
    parts = sorted(old["later_game_parts"], key=lambda part: str(part[1]).zfill(9))
    for row in old["later_games"]:
        row[3] = "".join(str(text) for game, _, text in parts if game == row[0])
    saves = sorted(old["games"] + old["later_games"], key=lambda row: str(row[2]).zfill(19))
    for turn, (_, slot, _, game, place, ended) in enumerate(saves, 1):
        name, saved = f"{origin}-s{turn}", saved_games.NOTHING
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            slot, saved = upgraded_save(slot, json.loads(game), json.loads(place), name)
        copy = saved_games.Copy(str(slot), name, turn, turn)
        saved_games.put(rows, copy, saved._replace(ended=ended == 1))


def _convert_records(old: Tables, rows: Rows, origin: str) -> None:
    # Every win is in `wins`. Release 2 added the rest of it in `finished`, with the losses.
    wins = {win: values for win, *values in old["wins"]}
    later = [[*wins.pop(win, values[:5]), *values[5:]] for win, *values in old["finished"]]
    days = set[str]()
    for number, values in enumerate([*wins.values(), *later]):
        game = upgraded_record(dict(zip(_GAME.split(", "), values, strict=False)))
        at = number
        with suppress(ValueError, TypeError):  # from before that date began anywhere
            at += max(0, (date.fromisoformat(game.date) - date(1970, 1, 2)).days) * DAY
        _put(rows, game._replace(id=f"{origin}-{number}", at=at))
        if game.board:
            days.add(game.board)
    # A day counts once on all devices, so it is counted by its name.
    for day in days:
        _put(rows, Played(day, DAILY, True, 1, len(old["played"])))
    no_guess = {mode: count for mode, count in old["played_no_guess"] if isinstance(count, int)}
    for at, (mode, count) in enumerate(old["played"]):
        apart = len(days) if mode == DAILY else no_guess.get(mode, 0)
        rest = max(0, count - apart) if isinstance(count, int) and count >= 0 else count
        _put(rows, Played(f"{origin}-p{at}", mode, False, rest, at))
        if apart and mode != DAILY:
            _put(rows, Played(f"{origin}-n{at}", mode, True, apart, at))


def _put(rows: Rows, entry: history.AnyEntry) -> None:
    rows.put(history.key_of(entry), encode(entry))
