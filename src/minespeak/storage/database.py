"""The SQLite file: opening it safely, telling damage from a passing fault, and setting it aside."""

import os
import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TypeVar

from minespeak.base.files import cause
from minespeak.base.messages import Text
from minespeak.storage.schema import FIRST_TABLES, FORMAT_VERSION, TABLES
from minespeak.wording.storage import Trouble

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

LOG_SUFFIX = "-wal"
_LOCK_WAIT_SECONDS = 0.5
_MOST_LOG_PAGES = 10_000  # the syncer empties the log far sooner, unless input never pauses


class Newer(Exception):
    """The file is from a later release."""


class _Damaged(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def connect(path: str, wait_for_lock: bool, verify: bool) -> sqlite3.Connection:
    """For reading and writing. Any table that is lacking is added, all of them or none."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    db = _open(path, _LOCK_WAIT_SECONDS if wait_for_lock else 0)
    try:
        lacking = _lacking_tables(db)
        if verify:
            _verify(db)
        # With a write-ahead log, a commit survives a killed process without waiting for the disk.
        with suppress(sqlite3.OperationalError):  # another window is making the same switch
            db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute(f"PRAGMA wal_autocheckpoint = {_MOST_LOG_PAGES}")
        if lacking:
            with transaction(db, writing=True):
                for name in lacking:
                    db.execute(f"CREATE TABLE IF NOT EXISTS {name} ({TABLES[name]})")
                db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    except BaseException:
        db.close()
        raise
    return db


@contextmanager
def transaction(db: sqlite3.Connection, writing: bool) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with db:
        yield


def read_unwritable(path: str, work: Work[T]) -> T:
    """Read a store that `connect` could not open, as on a full disk or in a read-only folder."""
    from urllib.parse import quote

    # Quoted whole, since SQLite would take the start of a network path for a host.
    uri = f"file:{quote(os.fsencode(path), safe='')}"
    with suppress(sqlite3.OperationalError):
        return _read(f"{uri}?mode=ro", "NORMAL", work)
    try:
        return _read(f"{uri}?mode=rw", "EXCLUSIVE", work)  # which indexes the log in memory
    except sqlite3.OperationalError as error:
        if _code(error) == sqlite3.SQLITE_BUSY or log_size(path):
            raise
    # This needs no other file, but it ignores the log, where the latest moves would be.
    return _read(f"{uri}?immutable=1", "NORMAL", work)


def _read(uri: str, locking: str, work: Work[T]) -> T:
    with closing(_open(uri, 0, uri=True)) as db:
        db.execute(f"PRAGMA locking_mode = {locking}")
        db.execute("PRAGMA temp_store = MEMORY")
        for name in _lacking_tables(db):
            db.execute(f"CREATE TEMP TABLE {name} ({TABLES[name]})")
        with transaction(db, writing=False):
            return work(db)


def _open(name: str, timeout: float, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(name, timeout=timeout, isolation_level=None, uri=uri)
    db.text_factory = lambda text: text.decode(errors="replace")  # a bad byte spoils only its row
    return db


def _lacking_tables(db: sqlite3.Connection) -> list[str]:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise Newer
    present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if version == FORMAT_VERSION and not present >= FIRST_TABLES.keys():
        raise _Damaged("a table is gone")
    return [name for name in TABLES if name not in present]


def _verify(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA ignore_check_constraints = ON")  # a wrong date spoils only its row
    ((verdict,),) = db.execute("PRAGMA quick_check(1)").fetchall()
    db.execute("PRAGMA ignore_check_constraints = OFF")
    # SQLite lists a page that the disk would not give among its findings, with the error's code.
    unread = re.search(r"unable to get the page\. error code=(\d+)", verdict)
    if unread and int(unread[1]) & 0xFF != sqlite3.SQLITE_CORRUPT:
        raise sqlite3.OperationalError("disk I/O error")
    if verdict != "ok":
        raise _Damaged(verdict)


def log_size(path: str) -> int:
    try:
        return os.path.getsize(path + LOG_SUFFIX)
    except FileNotFoundError:
        return 0


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def trouble(error: Exception) -> Trouble | Text:
    """Why the store cannot be used."""
    code = _code(error)
    if code == sqlite3.SQLITE_BUSY:
        return Trouble.LOCKED
    of_the_disk = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY
    return Trouble.UNWRITABLE if code in (*of_the_disk, sqlite3.SQLITE_CANTOPEN) else cause(error)


def is_damage(error: Exception) -> bool:
    """Only what SQLite has proved. Any other fault may pass, and must cost the player nothing."""
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def set_aside(path: str) -> str:
    """Rename the store and its log, and return the new path."""
    aside = _unused_name(path)
    os.rename(path, aside)
    for suffix in (LOG_SUFFIX, "-shm"):
        with suppress(FileNotFoundError):
            os.rename(path + suffix, aside + suffix)
    return aside


def copy_aside(db: sqlite3.Connection, path: str) -> str:
    aside = _unused_name(path)
    db.execute("VACUUM INTO ?", (aside,))
    return aside


def _unused_name(path: str) -> str:
    stem = f"{os.path.splitext(path)[0]}-damaged-{time.strftime('%Y-%m-%d')}"
    aside, copy = f"{stem}.db", 1
    while os.path.exists(aside):
        copy += 1
        aside = f"{stem}-{copy}.db"
    return aside
