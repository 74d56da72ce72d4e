"""The store on disk. Whatever cannot be written stays in memory and is tried again."""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

from minespeak.base.data import Data
from minespeak.base.errors import MinespeakError
from minespeak.rules.wins import Finished, Records
from minespeak.settings import Value
from minespeak.storage import database, settings_file
from minespeak.storage.folders import store_and_settings_paths
from minespeak.storage.store import Saved, Store
from minespeak.wording import notices

T = TypeVar("T")
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"


class _Row(Data):
    """A row of games as this window last read or wrote it."""

    id: int
    saved: Saved


class DiskStore(Store):
    """The games and records that Store holds in memory are here those not yet written."""

    def __init__(self) -> None:
        super().__init__()
        self._path, self._settings_path = store_and_settings_paths()
        self._connection: sqlite3.Connection | None = None
        self._rows: dict[str, _Row] = {}
        self._failing = self._newer = self._settings_failing = False
        self.settings, mistakes = settings_file.read(self._settings_path)
        if mistakes:
            self.notices.append(notices.settings_mistakes(mistakes))

    def slots(self) -> list[str]:
        query = "SELECT slot FROM games GROUP BY slot ORDER BY max(turn)"
        stored = self._attempt(lambda db: [slot for (slot,) in db.execute(query)]) or []
        return [slot for slot in stored if slot not in self._games] + super().slots()

    def load(self, slot: str) -> Saved | None:
        if unwritten := super().load(slot):
            return unwritten
        query = "SELECT id, game, place, ended FROM games WHERE slot = ? ORDER BY ended, turn DESC"
        if found := self._attempt(lambda db: db.execute(query, (slot,)).fetchall()):
            row_id, game, place, ended = found[0]
            self._rows[slot] = _Row(row_id, Saved(game, place, bool(ended)))
            return self._rows[slot].saved
        return None

    def save(self, slot: str, saved: Saved) -> None:
        super().save(slot, saved)
        rows = self._attempt(self._write_everything)
        if rows is None:
            return
        self._rows.update(rows)
        self._games.clear()
        self._records = Records()
        if self._failing:
            self._failing = False
            self.close()  # the next connection waits for locks again
            self.notices.append(notices.SAVING_AGAIN)

    def records(self) -> Records:
        records = self._attempt(_read_records) or Records()
        records.played += self._records.played
        for game in self._records.games:
            records.add(game)
        return records

    def report_damage(self, slot: str) -> None:
        """The store itself is sound, so the other games and the records stay in it."""
        row = self._rows.pop(slot, None)
        if row is None:
            return

        def remove_game(db: sqlite3.Connection) -> None:
            copy = database.copy_aside(db, self._path)
            db.execute("DELETE FROM games WHERE id = ?", (row.id,))
            self.notices.append(notices.damaged_game(copy))

        self._attempt(remove_game)

    def keep_setting(self, name: str, value: Value) -> None:
        self._keep(lambda: settings_file.write_setting(self._settings_path, name, value))

    def keep_key(self, key: str, command: str | None) -> None:
        self._keep(lambda: settings_file.write_key(self._settings_path, key, command))

    def sign_off(self) -> None:
        self.notices.append(notices.NOT_SAVED if self._games else notices.SAVED)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _keep(self, write: Callable[[], None]) -> None:
        try:
            write()
        except MinespeakError as error:
            if not self._settings_failing:
                self.notices.append(notices.setting_not_kept(str(error)))
            self._settings_failing = True
        else:
            self._settings_failing = False

    def _attempt(self, work: Callable[[sqlite3.Connection], T], again: bool = True) -> T | None:
        """`work` as one transaction, or None if the store cannot be used just now."""
        if self._newer:
            return None
        try:
            self._connection = self._connection or database.connect(self._path, not self._failing)
            with self._connection:
                return work(self._connection)
        except database.Newer:
            self._newer = True
            self.notices.append(notices.newer(self._path))
        except (sqlite3.Error, OSError) as error:
            self.close()  # which also empties the log, and drops a read-only connection
            if again and database.is_damage(error):
                self._set_aside()
            if again and not self._failing:
                return self._attempt(work, again=False)
            self._fail(error)
        return None

    def _set_aside(self) -> None:
        try:
            self.notices.append(notices.damaged(database.set_aside(self._path)))
        except OSError as error:
            self._fail(error)
        self._rows.clear()

    def _fail(self, error: Exception) -> None:
        if not self._failing:
            self.notices.append(notices.cannot_save(database.obstacle(error)))
        self._failing = True

    def _write_everything(self, db: sqlite3.Connection) -> dict[str, _Row]:
        db.executemany(
            "INSERT INTO played VALUES (?, ?) "
            "ON CONFLICT (mode) DO UPDATE SET games = games + excluded.games",
            self._records.played.items(),
        )
        db.executemany(
            "INSERT INTO wins VALUES (NULL, ?, ?, ?, ?, ?)", [w[:5] for w in self._records.wins]
        )
        return {slot: self._write_game(db, slot, saved) for slot, saved in self._games.items()}

    def _write_game(self, db: sqlite3.Connection, slot: str, saved: Saved) -> _Row:
        """If another window has moved on from what this one last saw, both games are kept."""
        if row := self._rows.get(slot):
            updated = db.execute(
                f"UPDATE games SET turn = {_NEXT_TURN}, game = ?, place = ?, ended = ? "
                "WHERE id = ? AND game = ?",
                (*saved, row.id, row.saved.game),
            ).rowcount
            if updated or saved.game == row.saved.game:
                return _Row(row.id, saved)
        db.execute("DELETE FROM games WHERE slot = ? AND ended", (slot,))
        if db.execute("SELECT 1 FROM games WHERE slot = ?", (slot,)).fetchall():
            self.notices.append(notices.FORKED)
        insert = f"INSERT INTO games VALUES (NULL, ?, {_NEXT_TURN}, ?, ?, ?)"
        return _Row(db.execute(insert, (slot, *saved)).lastrowid or 0, saved)


def _read_records(db: sqlite3.Connection) -> Records:
    records = Records()
    records.played.update(dict(db.execute("SELECT mode, games FROM played ORDER BY rowid")))
    rows = db.execute("SELECT mode, date, milliseconds, score, assisted FROM wins ORDER BY id")
    for row in rows:
        records.add(Finished(*row).checked())
    return records
