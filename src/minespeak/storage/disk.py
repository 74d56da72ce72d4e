"""The store on disk. Whatever cannot be written stays in memory and is tried again."""

from collections.abc import Callable
from sqlite3 import Connection

from minespeak.base.errors import MinespeakError, words_of
from minespeak.events.notices import Notice
from minespeak.rules.records import Finished, Records
from minespeak.settings import Value
from minespeak.storage import history, saved_games, settings_file
from minespeak.storage.folders import store_and_settings_paths
from minespeak.storage.link import Link
from minespeak.storage.saved_games import Row
from minespeak.storage.store import Saved, Store
from minespeak.wording import storage as notices


class DiskStore(Store):
    """The games, records and memories that Store holds are here those not yet written."""

    def __init__(self) -> None:
        super().__init__()
        path, self._settings_path = store_and_settings_paths()
        self._link = Link(path, self._report)
        self._rows: dict[str, Row] = {}
        self._all_records, self._records_version = Records(), self._link.version()
        self._skipped = 0
        self._settings_failing = False
        self.settings, mistakes = settings_file.read(self._settings_path)
        self.notices += mistakes

    def slots(self) -> list[str]:
        stored = self._link.read(saved_games.slots) or []
        return [slot for slot in stored if slot not in self._games] + super().slots()

    def load(self, slot: str) -> Saved | None:
        if unwritten := super().load(slot):
            return unwritten
        found = self._link.read(lambda db: saved_games.read(db, slot))
        self._link.expect_moves()
        if found is None:
            return None
        self._rows[slot], saved = found
        return saved

    def save(self, slot: str, saved: Saved) -> None:
        super().save(slot, saved)
        self._write()

    def records(self) -> Records:
        version = self._link.version()
        if version is None or version != self._records_version:
            stored, skipped = self._link.read(history.read_records) or (Records(), self._skipped)
            if skipped > self._skipped:
                self.notices.append(notices.RecordsSkipped(skipped))
            stored.extend(self._records)
            self._all_records, self._records_version, self._skipped = stored, version, skipped
        return self._all_records

    def count_game(self, mode: str, no_guess: bool) -> None:
        super().count_game(mode, no_guess)
        self._all_records.count(mode, no_guess)

    def add_finished(self, game: Finished) -> None:
        super().add_finished(game)
        self._all_records.add(game)

    def memories(self) -> dict[str, str]:
        return (self._link.read(history.read_memories) or {}) | self._memories

    def remember(self, name: str, text: str) -> None:
        super().remember(name, text)
        # Records are written with their game, so that a kill keeps both or neither.
        if not (self._records.played or self._records.games):
            self._write()

    def report_damage(self, slot: str) -> None:
        """The store itself is sound, so the other games and the records stay in it."""
        row = self._rows.pop(slot, None)
        if row and (copy := self._link.copy_aside()):
            self._link.write(lambda db: saved_games.discard(db, row))
            self.notices.append(notices.GameSetAside(copy))

    def keep_setting(self, name: str, value: Value) -> None:
        self._keep(lambda: settings_file.write_setting(self._settings_path, name, value))

    def keep_key(self, key: str, command: str | None) -> None:
        self._keep(lambda: settings_file.write_key(self._settings_path, key, command))

    def sign_off(self) -> None:
        self.notices.append(notices.SignedOff(saved=not self._games))

    def close(self) -> None:
        self._link.close()

    def _report(self, notice: Notice) -> None:
        self.notices.append(notice)
        if isinstance(notice, notices.StoreSetAside):
            self._rows.clear()

    def _keep(self, write: Callable[[], None]) -> None:
        try:
            write()
        except MinespeakError as error:
            if not self._settings_failing:
                self.notices.append(notices.SettingNotKept(words_of(error)))
            self._settings_failing = True
        else:
            self._settings_failing = False

    def _write(self) -> None:
        written = self._link.write(self._write_everything)
        if written is None:
            return
        for slot, (row, forked) in written.items():
            self._rows[slot] = row
            if forked:
                self.notices.append(notices.Forked())
        self._games.clear()
        self._memories.clear()
        self._records = Records()

    def _write_everything(self, db: Connection) -> dict[str, tuple[Row, bool]]:
        history.add_records(db, self._records)
        history.write_memories(db, self._memories)
        return {
            slot: saved_games.write(db, slot, saved, self._rows.get(slot))
            for slot, saved in self._games.items()
        }
