"""The SQLite file: its format, opening it safely, and setting it aside."""

import os
import sqlite3
import time
from contextlib import suppress

FORMAT_VERSION = 1
_LOCK_WAIT_SECONDS = 0.5

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    slot TEXT NOT NULL,
    turn INTEGER NOT NULL,
    game TEXT NOT NULL,
    place TEXT NOT NULL,
    ended INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS played (mode TEXT PRIMARY KEY, games INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS wins (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL,
    date TEXT NOT NULL CHECK (date IS date(date)),
    milliseconds INTEGER,
    score INTEGER NOT NULL,
    assisted INTEGER NOT NULL
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class Newer(Exception):
    """The file is from a later release."""


def connect(path: str) -> sqlite3.Connection:
    folder = os.path.dirname(path)
    os.makedirs(folder, exist_ok=True)
    if os.path.exists(path) and not os.access(folder, os.W_OK):
        from pathlib import Path

        # A write-ahead log cannot be created there, so this is the only way to read the file.
        connection = sqlite3.connect(f"{Path(path).as_uri()}?immutable=1", uri=True)
    else:
        connection = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS)
    try:
        _prepare(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _prepare(connection: sqlite3.Connection) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise Newer
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the integrity check failed")
    # With a write-ahead log, a commit survives a killed process without waiting for the disk.
    with suppress(sqlite3.OperationalError):  # another window is making the same switch
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    if version < FORMAT_VERSION:
        connection.executescript(_SCHEMA)


def is_damage(error: Exception) -> bool:
    """As against a full disk, a lock or a permission, which may pass."""
    if isinstance(error, sqlite3.OperationalError):  # a missing table, or text that is not UTF-8
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR
    return isinstance(error, sqlite3.DatabaseError)


def set_aside(path: str) -> str:
    """Rename the store and its log, and return the new path."""
    stem = f"{os.path.splitext(path)[0]}-damaged-{time.strftime('%Y-%m-%d')}"
    aside, copy = f"{stem}.db", 1
    while os.path.exists(aside):
        copy += 1
        aside = f"{stem}-{copy}.db"
    os.rename(path, aside)
    for suffix in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            os.rename(path + suffix, aside + suffix)
    return aside
