"""Noticing that another program has replaced or overwritten the store while it is open.

SQLite would not: it would go on writing to a file that has gone, or empty its log into the new one.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from minespeak.base import files
from minespeak.storage.desktop.database import LOG_SUFFIX


class _Identity(NamedTuple):
    store: int | None = None
    log: int | None = None
    stamp: str = ""


class FileWatch:
    def __init__(self, path: str) -> None:
        self._path = path
        # While there is a log, only a checkpoint changes the store. Each leaves its stamp here.
        self._stamp = Path(f"{path}-stamp")
        self._known = self._identity()

    def is_same(self) -> bool:
        now = self._identity()
        if now != self._known and now[:2] == self._known[:2]:
            with suppress(OSError):
                if self._stamp.read_bytes() == now.stamp.encode():
                    self._known = now
        return now == self._known

    def note_checkpoint(self) -> None:
        self._known = self._known._replace(stamp=self._identity().stamp)
        self._stamp.write_bytes(self._known.stamp.encode())

    @contextmanager
    def sparing_the_new_file(self) -> Iterator[None]:
        """For closing the old connection, whose log must not be applied to the new file."""
        now = self._identity()
        overwritten = Path(self._path).read_bytes() if now.store == self._known.store else None
        yield
        if overwritten is not None:
            files.write_whole(self._path, overwritten)
        for suffix in (LOG_SUFFIX, "-shm") if now.log == self._known.log else ():
            with suppress(FileNotFoundError):
                os.remove(self._path + suffix)

    def _identity(self) -> _Identity:
        identity = _Identity()
        with suppress(OSError):
            identity = identity._replace(log=os.stat(self._path + LOG_SUFFIX).st_ino)
        with suppress(OSError):
            store = os.stat(self._path)
            stamp = "" if identity.log is None else f"{store.st_size} {store.st_mtime_ns}"
            identity = identity._replace(store=store.st_ino, stamp=stamp)
        return identity
