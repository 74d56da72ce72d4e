"""Waiting for the disk on a thread, so that no key has to.

A commit only hands the move to the system, which is enough against a kill. Against a power cut,
this thread then flushes the write-ahead log.
"""

import os
import sqlite3
import sys
import threading
from contextlib import closing, suppress

from minespeak.storage.desktop import database
from minespeak.storage.desktop.watch import FileWatch

_GATHER_SECONDS = 0.2  # a run of quick keys shares one flush
_IDLE_SECONDS = 1.0
_LONG_LOG_BYTES = 4_000_000  # emptied when input pauses
_LONGEST_LOG_BYTES = 40_000_000  # emptied even if it does not


class Syncer:
    def __init__(self, path: str, watch: FileWatch) -> None:
        self._path, self._watch = path, watch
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
            self._renew_log(if_over=_LONGEST_LOG_BYTES)

    def _flush(self) -> None:
        # Only the log: closing the store itself here would drop the locks that SQLite holds on it.
        try:
            with open(self._path + database.LOG_SUFFIX, "r+b") as log:
                flush_to_disk(log.fileno())
        except OSError as error:
            # Where there is no log, SQLite has flushed each commit itself.
            self.error = None if isinstance(error, FileNotFoundError) else error
        else:
            self.error = None

    def _renew_log(self, if_over: int) -> None:
        """Empty the log into the store and start it again. SQLite waits for the disk to do each,
        and would otherwise do them inside some key's commit."""
        with suppress(*database.FAULTS, database.Newer):  # the next move reports any fault
            if database.log_size(self._path) <= if_over or not self._watch.is_same():
                return
            with self.writing, self._connect() as db, self._connect() as checkpointer:
                # Before SQLite 3.51.3, a checkpoint that races a commit can lose it. The modes
                # that take the write lock go on without it when it is busy, so `db` holds it.
                with database.transaction(db, writing=True):
                    self._watch.checkpoint(checkpointer)
                db.execute("PRAGMA journal_size_limit = 0")
                with database.transaction(db, writing=True):
                    (version,) = db.execute("PRAGMA user_version").fetchone()
                    db.execute(f"PRAGMA user_version = {version}")  # a write that changes nothing

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(database.connect(self._path, wait_for_lock=False, verify=False))


def flush_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # some file systems lack it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
