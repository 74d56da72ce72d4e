"""Records and memories as rows.

Every win is a row of `wins`, whichever release made it, so each release counts it once. A row of
`finished` adds to its win what release 1 has no column for, or stands alone for a loss.
"""

from collections.abc import Mapping
from sqlite3 import Connection

from minespeak.rules.records import Finished, Records, is_tally

_OF_A_WIN = "mode, date, milliseconds, score, assisted"
_IN_A_WIN = 5
_OF_A_GAME = f"{_OF_A_WIN}, won, no_guess, bbbv, bbbv_solved, actions, day, first_try"


def read_records(db: Connection) -> tuple[Records, int]:
    """The records, oldest first, and how many rows were skipped for a wrong value."""
    records, skipped = Records(), 0
    for table, played in (("played", records.played), ("played_no_guess", records.played_no_guess)):
        for mode, count in db.execute(f"SELECT mode, games FROM {table} ORDER BY rowid"):
            if is_tally(mode, count):
                played[mode] = count
            else:
                skipped += 1
    wins = {row[0]: row[1:] for row in db.execute(f"SELECT id, {_OF_A_WIN} FROM wins ORDER BY id")}
    rows = [
        (*wins.pop(win, values[:_IN_A_WIN]), *values[_IN_A_WIN:])
        for win, *values in db.execute(f"SELECT win, {_OF_A_GAME} FROM finished ORDER BY id")
    ]
    games = []
    for row in (*wins.values(), *rows):
        try:
            games.append(Finished(*row).checked())
        except ValueError:
            skipped += 1
    for game in sorted(games, key=lambda game: game.date):
        records.add(game)
    return records, skipped


def add_records(db: Connection, new: Records) -> None:
    for table, played in (("played", new.played), ("played_no_guess", new.played_no_guess)):
        db.executemany(
            f"INSERT INTO {table} (mode, games) VALUES (?, ?) "
            "ON CONFLICT (mode) DO UPDATE SET games = games + excluded.games",
            played.items(),
        )
    for game in new.games:
        win = _insert(db, "wins", _OF_A_WIN, game[:_IN_A_WIN]) if game.won else None
        _insert(db, "finished", f"win, {_OF_A_GAME}", (win, *game))


def _insert(db: Connection, table: str, columns: str, values: tuple[object, ...]) -> int | None:
    marks = ", ".join("?" * len(values))
    return db.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", values).lastrowid


def read_memories(db: Connection) -> dict[str, str]:
    query = "SELECT CAST(name AS TEXT), CAST(text AS TEXT) FROM memories WHERE name IS NOT NULL"
    return dict(db.execute(query))


def write_memories(db: Connection, memories: Mapping[str, str]) -> None:
    db.executemany("REPLACE INTO memories (name, text) VALUES (?, ?)", memories.items())
