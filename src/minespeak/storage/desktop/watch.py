"""Noticing that another program has replaced or overwritten the store while it has a log.

SQLite would not: it would go on writing to a file that has gone, or empty its log into the new one.
So two more files lie beside a log. A stamp says which store the log belongs to, and a spare copy
of that store keeps its games.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from minespeak.base import files
from minespeak.storage.desktop.database import FAULTS, LOG_SUFFIX, open_file

SPARE_SUFFIX, _STAMP_SUFFIX = "-spare", "-stamp"


class _Identity(NamedTuple):
    log: int | None = None
    store: int | None = None
    size_and_time: str = ""  # while there is a log, only a checkpoint changes these

    @property
    def stamp(self) -> bytes:
        return f"{self.log} {self.store} {self.size_and_time}".encode()


def _identity(path: str) -> _Identity:
    identity = _Identity()
    with suppress(OSError):
        identity = identity._replace(log=os.stat(path + LOG_SUFFIX).st_ino)
    with suppress(OSError):
        store = os.stat(path)
        state = "" if identity.log is None else f"{store.st_size} {store.st_mtime_ns}"
        identity = identity._replace(store=store.st_ino, size_and_time=state)
    return identity


def _stamp(path: str) -> bytes:
    with suppress(OSError):
        return Path(path + _STAMP_SUFFIX).read_bytes()
    return b""


def has_foreign_log(path: str) -> bool:
    """A log that no stamp names is trusted, as when the whole folder has been copied."""
    stamp, now = _stamp(path), _identity(path)
    is_stamped = stamp.startswith(f"{now.log} ".encode()) and stamp == _stamp(path)
    return is_stamped and stamp != now.stamp


class FileWatch:
    def __init__(self, path: str) -> None:
        self._path = path
        self._known = _identity(path)

    def is_same(self) -> bool:
        now = _identity(self._path)
        if now != self._known and now[:2] == self._known[:2] and _stamp(self._path) == now.stamp:
            self._known = now
        return now == self._known

    def vouch(self, db: sqlite3.Connection) -> None:
        """Write the stamp and the spare. The game can do without them, as on a full disk."""
        if self._known.log is None or _stamp(self._path) == self._known.stamp:
            return
        with suppress(*FAULTS):
            Path(self._path + _STAMP_SUFFIX).write_bytes(self._known.stamp)
            Path(self._path + SPARE_SUFFIX).unlink(missing_ok=True)
            with closing(open_file(self._path + SPARE_SUFFIX)) as spare:
                spare.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
                db.backup(spare)

    def checkpoint(self, db: sqlite3.Connection) -> None:
        """Empty the log into the store. No stamp is true until that is done."""
        Path(self._path + _STAMP_SUFFIX).write_bytes(b"")
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")
        self._known = self._known._replace(size_and_time=_identity(self._path).size_and_time)
        self.vouch(db)

    def tidy(self) -> None:
        """The stamp and the spare go when the last window has closed the log."""
        if _identity(self._path).log is None:
            for suffix in _STAMP_SUFFIX, SPARE_SUFFIX:
                with suppress(OSError):
                    os.remove(self._path + suffix)

    @contextmanager
    def sparing_the_new_file(self) -> Iterator[None]:
        """For closing the old connection, whose log must not be applied to the new file."""
        now = _identity(self._path)
        overwritten = Path(self._path).read_bytes() if now.store == self._known.store else None
        yield
        if overwritten is not None:
            files.write_whole(self._path, overwritten)
        for suffix in (LOG_SUFFIX, "-shm") if now.log == self._known.log else ():
            with suppress(FileNotFoundError):
                os.remove(self._path + suffix)
