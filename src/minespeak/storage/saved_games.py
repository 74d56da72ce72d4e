"""Saved games as rows.

Release 1 removes any game that it cannot read, so only those that it can are in `games`. The rest
are in `later_games`, with their text in parts. So is any long game, since a move then rewrites one
part and not the whole.
"""

import os
import re
from sqlite3 import Connection
from typing import NamedTuple

from minespeak.storage.store import Saved

_FIRST, _LATER = "games", "later_games"
_LONG_GAME = 16_000  # characters; an Expert game takes about half of this
_PART = 2_000
_RELEASE_1_SLOT = r"fixed|practice|classic|intermediate|expert|shared|\d+x\d+/\d+"
_RELEASE_1_MOVES = r'"moves":\[(?:\["(?:reveal|flag|finish)",\[\d+,\d+\]\],?)*+\]'

_COLUMNS = "id, CAST(slot AS TEXT) AS slot, CAST(turn AS INTEGER) AS turn, game, place, ended"
_BOTH = (
    f"(SELECT '{_FIRST}' AS home, {_COLUMNS} FROM {_FIRST} "
    f"UNION ALL SELECT '{_LATER}', {_COLUMNS} FROM {_LATER})"
)
_NEXT_TURN = f"(SELECT coalesce(max(turn), 0) + 1 FROM {_BOTH})"


class Row(NamedTuple):
    """A saved game as this window last read or wrote it."""

    table: str
    id: int
    stamp: str  # the `game` column, which changes with every move that any window makes
    game: str


def slots(db: Connection) -> list[str]:
    query = f"SELECT slot FROM {_BOTH} GROUP BY slot ORDER BY max(turn)"
    return [slot for (slot,) in db.execute(query)]


def read(db: Connection, slot: str) -> tuple[Row, Saved] | None:
    query = (
        f"SELECT home, id, CAST(game AS TEXT), CAST(place AS TEXT), ended IS 1 AS over "
        f"FROM {_BOTH} WHERE slot = ? ORDER BY over, turn DESC"
    )
    for table, row_id, stamp, place, ended in db.execute(query, (slot,)).fetchall():
        parts = "SELECT CAST(text AS TEXT) FROM later_game_parts WHERE game = ? ORDER BY number"
        game = stamp if table == _FIRST else "".join(p for (p,) in db.execute(parts, (row_id,)))
        return Row(table, row_id, stamp, game), Saved(game, place, bool(ended))
    return None


def write(db: Connection, slot: str, saved: Saved, known: Row | None) -> tuple[Row, bool]:
    """If another window has moved on from `known`, both games are kept, and this gives True."""
    game = saved.game
    if known and game == known.game:
        _update(db, known, known, saved)
        return known, False
    table = _FIRST if _suits_release_1(slot, game) else _LATER
    stamp = game if table == _FIRST else os.urandom(8).hex()
    if known and known.table == table:
        row = Row(table, known.id, stamp, game)
        if _update(db, known, row, saved):
            _write_parts(db, row, known.game)
            return row, False
    moved = False
    if known:  # it changes tables, unless another window has changed it
        delete = f"DELETE FROM {known.table} WHERE id = ? AND CAST(game AS TEXT) = ?"
        moved = bool(db.execute(delete, (known.id, known.stamp)).rowcount)
    for each in (_FIRST, _LATER):
        db.execute(f"DELETE FROM {each} WHERE slot = ? AND ended IS 1", (slot,))
    _remove_stray_parts(db)
    others = db.execute(f"SELECT 1 FROM {_BOTH} WHERE slot = ?", (slot,)).fetchall()
    insert = (
        f"INSERT INTO {table} (slot, turn, game, place, ended) VALUES (?, {_NEXT_TURN}, ?, ?, ?)"
    )
    row_id = db.execute(insert, (slot, stamp, saved.place, saved.ended)).lastrowid
    row = Row(table, row_id or 0, stamp, game)
    _write_parts(db, row, "")
    return row, bool(others) and not moved


def discard(db: Connection, row: Row) -> None:
    db.execute(f"DELETE FROM {row.table} WHERE id = ?", (row.id,))
    _remove_stray_parts(db)


def _suits_release_1(slot: str, game: str) -> bool:
    return bool(
        len(game) < _LONG_GAME
        and re.fullmatch(_RELEASE_1_SLOT, slot)
        and re.search(_RELEASE_1_MOVES, game)
    )


def _update(db: Connection, old: Row, new: Row, saved: Saved) -> bool:
    update = (
        f"UPDATE {old.table} SET turn = {_NEXT_TURN}, game = ?, place = ?, ended = ? "
        "WHERE id = ? AND CAST(game AS TEXT) = ?"
    )
    values = new.stamp, saved.place, saved.ended, old.id, old.stamp
    return bool(db.execute(update, values).rowcount)


def _write_parts(db: Connection, row: Row, before: str) -> None:
    if row.table == _FIRST:
        return
    starts = range(0, len(row.game), _PART)
    db.executemany(
        "REPLACE INTO later_game_parts (game, number, text) VALUES (?, ?, ?)",
        (
            (row.id, number, part)
            for number, start in enumerate(starts)
            if (part := row.game[start : start + _PART]) != before[start : start + _PART]
        ),
    )
    db.execute("DELETE FROM later_game_parts WHERE game = ? AND number >= ?", (row.id, len(starts)))


def _remove_stray_parts(db: Connection) -> None:
    db.execute(f"DELETE FROM later_game_parts WHERE game NOT IN (SELECT id FROM {_LATER})")
