"""The shelf on a desktop. It comes back after a fault, and reports each fault once."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from minespeak.base.errors import MinespeakError, words_of
from minespeak.events.notices import Notice
from minespeak.settings import Value
from minespeak.storage import merging
from minespeak.storage.desktop import database, salvage, settings_file
from minespeak.storage.desktop.folders import locked, store_and_settings_paths
from minespeak.storage.desktop.syncer import Syncer
from minespeak.storage.desktop.watch import FileWatch
from minespeak.storage.merging import Contents
from minespeak.storage.shelf import MemoryShelf, Rows, Shelf
from minespeak.wording import storage as notices

T = TypeVar("T")
_Work = Callable[[sqlite3.Connection], T]


class FileShelf(Shelf):
    def __init__(self) -> None:
        self.notices, self.failing = [], False
        self._path, self._settings_path = store_and_settings_paths()
        self._db: sqlite3.Connection | None = None
        self._syncer: Syncer | None = None
        self._watch = FileWatch(self._path)
        self._stranded: list[Contents] = []  # what files that have gone held, until it is merged
        self._patient = True  # waits for a lock; not on every key, once that has failed
        self._verified = self._newer = self._flush_failing = self._settings_failing = False

    def read(self, work: Callable[[Rows], T]) -> T | None:
        def reading(db: sqlite3.Connection) -> T:
            with database.transaction(db, writing=False):
                return work(database.Table(db))

        try:
            return self._attempt(reading)
        except database.FAULTS as error:
            if not os.path.isfile(self._path):
                self._fail(notices.cannot_save(database.trouble(error)))
                return None
        try:
            return database.read_unwritable(self._path, work)
        except database.Newer:
            self._leave_alone()
        except database.FAULTS as error:
            self._fail(notices.CannotRead(database.trouble(error)))
        return None

    def write(self, work: Callable[[Rows], T]) -> T | None:
        def writing(db: sqlite3.Connection) -> T:
            assert self._syncer
            with self._syncer.writing, database.transaction(db, writing=True):
                result = work(database.Table(db))
            self._syncer.sync_soon()
            self._note_flush(self._syncer.error)
            if self.failing:
                self.failing = False
                self.notices.append(notices.SAVING_AGAIN)
            if not self._patient:
                self._patient = True
                self._disconnect()  # the next connection waits for locks again
            return result

        return self._or_cannot_save(writing)

    def keep_a_copy(self) -> bool:
        if copy := self._or_cannot_save(lambda db: salvage.copy_aside(db, self._path)):
            self.notices.append(notices.game_set_aside(copy))
        return bool(copy)

    def settings(self) -> dict[str, object]:
        values, mistakes = settings_file.read(self._settings_path)
        self.notices += mistakes
        return values

    def keep_setting(self, name: str, value: Value) -> None:
        self._keep(lambda: settings_file.write_setting(self._settings_path, name, value))

    def keep_key(self, key: str, command: str | None) -> None:
        self._keep(lambda: settings_file.write_key(self._settings_path, key, command))

    def close(self) -> None:
        if self._db and self._is_replaced():
            self._or_cannot_save(lambda db: None)  # which merges this run's games into the new file
        self._disconnect()

    def _keep(self, write: Callable[[], None]) -> None:
        try:
            write()
        except MinespeakError as error:
            if not self._settings_failing:
                self.notices.append(notices.setting_not_kept(words_of(error)))
            self._settings_failing = True
        else:
            self._settings_failing = False

    def _or_cannot_save(self, work: _Work[T]) -> T | None:
        try:
            return self._attempt(work)
        except database.FAULTS as error:
            self._fail(notices.cannot_save(database.trouble(error)))
            return None

    def _attempt(self, work: _Work[T], again: bool = True) -> T | None:
        if self._newer:
            return None
        fresh = self._db is None
        try:
            if self._db and self._is_replaced():
                self._let_go(self._db)
            return work(self._connected())
        except database.Newer:
            self._leave_alone()
            return None
        except database.FAULTS as error:
            self._disconnect()  # which also empties the log, and so may make room
            if again and database.is_damage(error):
                if not fresh:  # another window may have put a sound store in its place
                    self._verified = False
                    return self._attempt(work)
                self.notices += salvage.rebuild(self._path, self._stranded)
                self._stranded.append(Contents())  # so that the games of this run are added
            elif not (again and self._patient):
                self._patient = False
                raise
        return self._attempt(work, again=False)

    def _connected(self) -> sqlite3.Connection:
        if self._db is None:
            if not os.path.exists(self._path):
                salvage.create(self._path)
            self._stranded += salvage.part_from_foreign_log(self._path)
            self._db = database.connect(self._path, self._patient, not self._verified)
            self._watch = FileWatch(self._path)
            self._watch.vouch(self._db)
            self._syncer, self._verified = Syncer(self._path, self._watch), True
        if self._stranded and self._syncer:
            with self._syncer.writing, database.transaction(self._db, writing=True):
                for contents in self._stranded:
                    merging.merge(database.Table(self._db), contents)
                self.restore(database.Table(self._db))
            self._stranded.clear()
            self._syncer.sync_soon()
        return self._db

    def _is_replaced(self) -> bool:
        assert self._db and self._syncer
        if self._watch.is_same():
            return False
        # A window that is emptying the log holds the write lock until it has noted the change.
        with suppress(*database.FAULTS), self._syncer.writing:  # noqa: SIM117 - a lock, then a wait
            with database.transaction(self._db, writing=True):
                return not self._watch.is_same()
        return True

    def _let_go(self, db: sqlite3.Connection) -> None:
        """Another program, such as one that syncs folders, has put a file in the store's place."""
        self._stranded.append(merging.contents_of(MemoryShelf(salvage.scan(db))))
        self._verified = False
        with suppress(*database.FAULTS, database.Newer):  # the next connection reports it
            self._stranded += salvage.part_from_foreign_log(self._path)
        with locked(self._path), self._watch.sparing_the_new_file():
            self._disconnect()

    def _disconnect(self) -> None:
        if self._syncer:
            self._syncer.close()
        if self._db:
            self._db.close()
            self._watch.tidy()
        self._db = self._syncer = None

    def _leave_alone(self) -> None:
        self._newer = True
        self.notices.append(notices.NewerStore(self._path))

    def _fail(self, notice: Notice) -> None:
        if not self.failing:
            self.notices.append(notice)
        self.failing = True

    def _note_flush(self, error: OSError | None) -> None:
        if error and not self._flush_failing:
            self.notices.append(notices.cannot_save(database.trouble(error)))
        self._flush_failing = error is not None
