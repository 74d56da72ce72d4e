"""Waiting for the disk on a thread, so that no key has to.

A commit only hands the move to the system, which is enough against a kill. Against a power cut,
this thread then flushes the write-ahead log.
"""

import os
import sqlite3
import threading
from contextlib import closing, suppress

from minespeak.storage import database

_GATHER_SECONDS = 0.2  # a run of quick keys shares one flush
_IDLE_SECONDS = 1.0
_LONG_LOG_BYTES = 4_000_000


class Syncer:
    def __init__(self, path: str) -> None:
        self._path = path
        self.error: OSError | None = None  # of the latest flush
        self.writing = threading.Lock()  # so that this thread never passes for another program
        self._wanted, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="syncer", daemon=True)
        self._thread.start()

    def sync_soon(self) -> None:
        self._wanted.set()

    def close(self) -> None:
        """Returns once everything is on the disk."""
        self._stopping.set()
        self._wanted.set()
        self._thread.join()

    def _run(self) -> None:
        if not self._wanted.wait(_GATHER_SECONDS):
            self._renew_log(if_over=-1)
        while True:
            if not self._wanted.wait(_IDLE_SECONDS):
                self._renew_log(if_over=_LONG_LOG_BYTES)
                self._wanted.wait()
            self._stopping.wait(_GATHER_SECONDS)
            self._wanted.clear()
            last = self._stopping.is_set()
            self._flush()
            if last:
                return

    def _flush(self) -> None:
        # Only the log: closing the store itself here would drop the locks that SQLite holds on it.
        try:
            with open(self._path + database.LOG_SUFFIX, "r+b") as log:
                os.fsync(log.fileno())
        except OSError as error:
            # Where there is no log, SQLite has flushed each commit itself.
            self.error = None if isinstance(error, FileNotFoundError) else error
        else:
            self.error = None

    def _renew_log(self, if_over: int) -> None:
        """Empty the log into the store and start it again. SQLite waits for the disk to do each,
        and would otherwise do them inside some key's commit."""
        with suppress(sqlite3.Error, OSError, database.Newer):  # the next move reports any fault
            if database.log_size(self._path) <= if_over:
                return
            with closing(database.connect(self._path, wait_for_lock=False, verify=False)) as db:
                db.execute("PRAGMA journal_size_limit = 0")
                db.execute("PRAGMA wal_checkpoint(PASSIVE)")
                with self.writing, database.transaction(db, writing=True):
                    (version,) = db.execute("PRAGMA user_version").fetchone()
                    db.execute(f"PRAGMA user_version = {version}")  # a write that changes nothing
