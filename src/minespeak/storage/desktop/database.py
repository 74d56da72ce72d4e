"""The SQLite file: opening it safely, and telling damage from a passing fault."""

import glob
import os
import re
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TypeVar
from urllib.parse import quote

from minespeak.base.files import cause
from minespeak.base.messages import Text
from minespeak.storage import merging
from minespeak.storage.desktop import migration
from minespeak.storage.shelf import MemoryShelf, Rows
from minespeak.storage.upgrading import FORMAT_VERSION, upgrade
from minespeak.wording.storage import LOCKED, UNWRITABLE

T = TypeVar("T")

LOG_SUFFIX = "-wal"
SET_ASIDE = "-damaged-"  # in the name of such a file
_TABLE = "rows"
_CHECKSUM = "printf('%08x', crc32(CAST(ifnull(key || text, '') AS BLOB)))"  # as `checksum` gives it
_HEADER_BYTES = 100
_LOCK_WAIT_SECONDS = 0.5
FAULTS = sqlite3.Error, OSError, UnicodeError  # the last if SQLite quotes damaged text


class Newer(Exception):
    """The file is from a later release."""


class _Damaged(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Table(Rows):
    def __init__(self, db: sqlite3.Connection) -> None:
        self._run = db.execute

    def get(self, key: str) -> str | None:
        row = self._run("SELECT CAST(text AS TEXT) FROM rows WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def under(self, prefix: str) -> dict[str, str]:
        query = "SELECT key, CAST(text AS TEXT) FROM rows WHERE key >= ? AND key < ?"
        return dict(self._run(query, (prefix, f"{prefix}\U0010ffff")))

    def put(self, key: str, text: str | None) -> None:
        if text is None:
            self._run("DELETE FROM rows WHERE key = ?", (key,))
        else:
            row = key, text, checksum(f"{key}{text}".encode())
            self._run("REPLACE INTO rows (key, text, sum) VALUES (?, ?, ?)", row)


def checksum(key_and_text: bytes) -> str:
    """SQLite has none, and a changed digit would pass for another result."""
    return f"{zlib.crc32(key_and_text):08x}"


def connect(path: str, wait_for_lock: bool, verify: bool) -> sqlite3.Connection:
    """For reading and writing, in today's format."""
    if os.path.isfile(path) and os.path.getsize(path) < _HEADER_BYTES:
        raise _Damaged("the file is cut short")  # SQLite would take it for a new one
    db = open_file(path, _LOCK_WAIT_SECONDS if wait_for_lock else 0)
    try:
        outdated = _outdated(db)
        if verify:
            check(db)
        # With a write-ahead log, a commit survives a killed process without waiting for the disk.
        with suppress(sqlite3.OperationalError):  # another window is making the same switch
            db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA fullfsync = ON")  # for macOS
        db.execute("PRAGMA wal_autocheckpoint = 0")  # the syncer does it, under the write lock
        db.execute("PRAGMA secure_delete = ON")  # or salvage would find moves that were undone
        with transaction(db, writing=outdated):
            if _outdated(db):  # another window may have been quicker
                _migrate(db, path)
    except BaseException:
        db.close()
        raise
    return db


def open_file(name: str, timeout: float = 0, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(name, timeout=timeout, isolation_level=None, uri=uri)
    db.text_factory = lambda text: text.decode(errors="replace")  # a bad byte spoils only its row
    db.create_function("crc32", 1, zlib.crc32)
    return db


@contextmanager
def transaction(db: sqlite3.Connection, writing: bool) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with db:
        yield


def tables(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


def _outdated(db: sqlite3.Connection) -> bool:
    """Or new."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise Newer
    present = tables(db)
    if version < 0 or not present.issuperset(
        migration.FIRST_TABLES if version == 1 else [_TABLE] if version else []
    ):
        raise _Damaged("a table is gone")
    return bool(version < FORMAT_VERSION)


def _migrate(db: sqlite3.Connection, path: str) -> None:
    if present := tables(db):
        copy = f"{os.path.splitext(path)[0]}-format-{2 if _TABLE in present else 1}.db"
        with suppress(FileNotFoundError):  # left by a migration that did not finish
            os.remove(copy)
        with closing(open_file(path)) as reader:  # this cannot be done inside a transaction
            reader.execute("VACUUM INTO ?", (copy,))
    columns = "key TEXT PRIMARY KEY, text TEXT NOT NULL"
    db.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE} ({columns}) WITHOUT ROWID")
    if "sum" not in columns_of(db):
        db.execute(f"ALTER TABLE {_TABLE} ADD COLUMN sum TEXT")
        db.execute(f"UPDATE {_TABLE} SET sum = {_CHECKSUM}")
    migration.convert(db, present, Table(db))
    upgrade(Table(db))
    if present and _TABLE not in present:
        _take_back(Table(db), path)
    for name in present.intersection(migration.TABLES):
        db.execute(f"DROP TABLE {name}")
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _take_back(rows: Rows, path: str) -> None:
    """A release 1 that is still running takes an upgraded store for damaged, and starts another."""
    for aside in glob.glob(f"{glob.escape(os.path.splitext(path)[0])}{SET_ASIDE}*.db"):
        with suppress(*FAULTS, Newer), closing(open_file(aside)) as db:
            if _TABLE in tables(db):
                merging.merge(rows, read_unwritable(aside, merging.contents_of))


def read_unwritable(path: str, work: Callable[[Rows], T]) -> T:
    """Read a store that `connect` could not open, as on a full disk or in a read-only folder."""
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


def _read(uri: str, locking: str, work: Callable[[Rows], T]) -> T:
    with closing(open_file(uri, uri=True)) as db:
        db.execute(f"PRAGMA locking_mode = {locking}")
        with transaction(db, writing=False):
            if not _outdated(db):
                return work(Table(db))
            converted = MemoryShelf(Table(db).under("") if _TABLE in tables(db) else {})
            migration.convert(db, tables(db), converted)
            upgrade(converted)
            return work(converted)


def check(db: sqlite3.Connection) -> None:
    """Raises what `is_damage` knows, if any of the file is damaged."""
    db.execute("PRAGMA ignore_check_constraints = ON")  # a wrong date spoils only its row
    # quick_check misses keys that are out of order, which hide every row behind them.
    ((verdict,),) = db.execute("PRAGMA integrity_check(1)").fetchall()
    db.execute("PRAGMA ignore_check_constraints = OFF")
    # SQLite lists a page that the disk would not give among its findings, with the error's code.
    unread = re.search(r"unable to get the page\. error code=(\d+)", verdict)
    if unread and int(unread[1]) & 0xFF != sqlite3.SQLITE_CORRUPT:
        raise sqlite3.OperationalError("disk I/O error")
    if verdict != "ok":
        raise _Damaged(verdict)
    columns, first = columns_of(db), {"key": 1, "text": 0}
    if columns == first | {"sum": 0}:
        # A release 3 that is still running writes rows with no sum.
        wrong = f"typeof(key) != 'text' OR sum != {_CHECKSUM}"
        if db.execute(f"SELECT 1 FROM {_TABLE} WHERE {wrong} LIMIT 1").fetchall():
            raise _Damaged("a row has changed")
    elif columns and not (columns == first and _outdated(db)):
        raise _Damaged("a column is gone")


def columns_of(db: sqlite3.Connection) -> dict[str, int]:
    """With 1 for the primary key."""
    return {name: key for _, name, *_, key in db.execute(f"PRAGMA table_info({_TABLE})")}


def log_size(path: str) -> int:
    try:
        return os.path.getsize(path + LOG_SUFFIX)
    except FileNotFoundError:
        return 0


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def trouble(error: Exception) -> Text:
    """Why the store cannot be used."""
    code = _code(error)
    if code == sqlite3.SQLITE_BUSY:
        return LOCKED
    of_the_disk = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY
    return UNWRITABLE if code in (*of_the_disk, sqlite3.SQLITE_CANTOPEN) else cause(error)


def is_damage(error: Exception) -> bool:
    """Only what SQLite has proved. Any other fault may pass, and must cost the player nothing."""
    unreadable = isinstance(error, UnicodeError) or str(error) == "unsupported file format"
    return unreadable or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
