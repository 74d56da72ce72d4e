"""The SQLite file: its format, opening it safely, and setting it aside."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress

from minespeak.base.files import cause
from minespeak.wording import notices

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


def connect(path: str, wait_for_lock: bool) -> sqlite3.Connection:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    timeout = _LOCK_WAIT_SECONDS if wait_for_lock else 0
    try:
        return _checked(sqlite3.connect(path, timeout=timeout), _prepare)
    except sqlite3.OperationalError as error:
        if is_damage(error) or _code(error) == sqlite3.SQLITE_BUSY or not os.path.isfile(path):
            raise
    from pathlib import Path

    # Where no write-ahead log can be made, this is the only way to read the file.
    return _checked(sqlite3.connect(f"{Path(path).as_uri()}?immutable=1", uri=True), _version)


def _checked(
    connection: sqlite3.Connection, check: Callable[[sqlite3.Connection], object]
) -> sqlite3.Connection:
    try:
        check(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise Newer
    return version


def _prepare(connection: sqlite3.Connection) -> None:
    version = _version(connection)
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("the integrity check failed")
    # With a write-ahead log, a commit survives a killed process without waiting for the disk.
    with suppress(sqlite3.OperationalError):  # another window is making the same switch
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    if version < FORMAT_VERSION:
        connection.executescript(_SCHEMA)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def obstacle(error: Exception) -> str:
    """Why the store cannot be written, in a player's words."""
    if isinstance(error, OSError):
        return cause(error)
    if _code(error) == sqlite3.SQLITE_BUSY:
        return notices.STORE_LOCKED
    return notices.STORE_UNWRITABLE


def is_damage(error: Exception) -> bool:
    """As against a full disk, a lock or a permission, which may pass."""
    if isinstance(error, sqlite3.OperationalError):  # a missing table, or text that is not UTF-8
        return _code(error) == sqlite3.SQLITE_ERROR
    return isinstance(error, sqlite3.DatabaseError)


def set_aside(path: str) -> str:
    """Rename the store and its log, and return the new path."""
    aside = _unused_name(path)
    os.rename(path, aside)
    for suffix in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            os.rename(path + suffix, aside + suffix)
    return aside


def copy_aside(connection: sqlite3.Connection, path: str) -> str:
    aside = _unused_name(path)
    connection.execute("VACUUM INTO ?", (aside,))
    return aside


def _unused_name(path: str) -> str:
    stem = f"{os.path.splitext(path)[0]}-damaged-{time.strftime('%Y-%m-%d')}"
    aside, copy = f"{stem}.db", 1
    while os.path.exists(aside):
        copy += 1
        aside = f"{stem}-{copy}.db"
    return aside
