"""The connection to the store. It comes back after a fault, and reports each fault once."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from minespeak.events.notices import Notice
from minespeak.storage import database
from minespeak.storage.database import Work
from minespeak.storage.syncer import Syncer
from minespeak.wording import storage as notices

T = TypeVar("T")
_FAULTS = sqlite3.Error, OSError


class Link:
    def __init__(self, path: str, report: Callable[[Notice], None]) -> None:
        self._path = path
        self._report = report
        self._db: sqlite3.Connection | None = None
        self._syncer: Syncer | None = None
        self._connections = 0
        self._patient = True  # waits for a lock; not on every key, once that has failed
        self._failing = self._newer = self._flush_failing = False

    def read(self, work: Work[T]) -> T | None:
        """`work` as one transaction, or None if the store cannot be read just now."""

        def reading(db: sqlite3.Connection) -> T:
            with database.transaction(db, writing=False):
                return work(db)

        try:
            return self._attempt(reading)
        except _FAULTS as error:
            if not os.path.isfile(self._path):
                self._fail(notices.CannotSave(database.trouble(error)))
                return None
        try:
            return database.read_unwritable(self._path, work)
        except database.Newer:
            self._leave_alone()
        except _FAULTS as error:
            self._fail(notices.CannotRead(database.trouble(error)))
        return None

    def write(self, work: Work[T]) -> T | None:
        """`work` as one transaction, or None if nothing was written."""

        def writing(db: sqlite3.Connection) -> T:
            syncer = self._running_syncer()
            with syncer.writing, database.transaction(db, writing=True):
                result = work(db)
            syncer.sync_soon()
            self._note_flush(syncer.error)
            return result

        result = self._or_cannot_save(writing)
        if result is not None and not self._patient:
            self._patient = True
            self.close()  # the next connection waits for locks again
        if result is not None and self._failing:
            self._failing = False
            self._report(notices.SavingAgain())
        return result

    def copy_aside(self) -> str | None:
        return self._or_cannot_save(lambda db: database.copy_aside(db, self._path))

    def expect_moves(self) -> None:
        if self._db:
            self._running_syncer()

    def version(self) -> tuple[int, int] | None:
        """A value that changes whenever another window writes. None if there is no telling."""
        with suppress(*_FAULTS):
            if self._db:
                return self._connections, self._db.execute("PRAGMA data_version").fetchone()[0]
        return None

    def close(self) -> None:
        if self._syncer:
            self._syncer.close()
        if self._db:
            self._db.close()
        self._db = self._syncer = None

    def _running_syncer(self) -> Syncer:
        self._syncer = self._syncer or Syncer(self._path)
        return self._syncer

    def _or_cannot_save(self, work: Work[T]) -> T | None:
        try:
            return self._attempt(work)
        except _FAULTS as error:
            self._fail(notices.CannotSave(database.trouble(error)))
            return None

    def _attempt(self, work: Work[T], again: bool = True) -> T | None:
        if self._newer:
            return None
        fresh = self._db is None
        try:
            if self._db is None:
                self._db = database.connect(self._path, self._patient, not self._connections)
                self._connections += 1
            return work(self._db)
        except database.Newer:
            self._leave_alone()
            return None
        except _FAULTS as error:
            self.close()  # which also empties the log, and so may make room
            if again and database.is_damage(error):
                if not fresh:  # another window may have put a sound store in its place
                    return self._attempt(work)
                self._report(notices.StoreSetAside(database.set_aside(self._path)))
            elif not (again and self._patient):
                self._patient = False
                raise
        return self._attempt(work, again=False)

    def _leave_alone(self) -> None:
        self._newer = True
        self._report(notices.NewerStore(self._path))

    def _fail(self, notice: Notice) -> None:
        if not self._failing:
            self._report(notice)
        self._failing = True

    def _note_flush(self, error: OSError | None) -> None:
        if error and not self._flush_failing:
            self._report(notices.CannotSave(database.trouble(error)))
        self._flush_failing = error is not None
