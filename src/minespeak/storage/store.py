"""What the game remembers. Whatever its shelf cannot take waits here, and is tried again."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from minespeak.base.errors import MinespeakError
from minespeak.rules.records import Category, Finished, Played, Records, by_board
from minespeak.settings import SETTINGS, SYSTEM, Value, setting_called
from minespeak.storage import history, saved_games
from minespeak.storage.history import Remembered
from minespeak.storage.saved_games import Claim, Saved
from minespeak.storage.shelf import MemoryShelf, Rows, Shelf, decode, encode
from minespeak.wording.storage import Forked, RecordsSkipped, SignedOff

SHARED_SLOT = "shared"
CLOCK = "clock"
ARRIVING = "arriving/"  # imported settings, until they are with the others

T = TypeVar("T")


class Store:
    def __init__(self, shelf: Shelf | None = None) -> None:
        self.lasting = shelf is not None
        self.shelf = shelf = shelf or MemoryShelf()
        self.notices = shelf.notices
        self.settings = shelf.settings()
        self.keep_key = shelf.keep_key
        self._claims: dict[str, Claim] = {}
        self._waiting_saves: dict[str, Saved] = {}
        self._waiting_rows: dict[str, str] = {}
        self._clock = self._skipped = 0
        self._take_in_settings()

    def slots(self) -> list[str]:
        """The slots that hold a game, the one played last at the end."""
        stored = [copy.slot for copy in self.shelf.read(saved_games.copies) or ()]
        return list(dict.fromkeys(reversed([*stored, *self._waiting_saves])))[::-1]

    def load(self, slot: str, wanted: Callable[[Saved], bool] | None = None) -> Saved | None:
        """The unfinished game played last, if there is one. `save` will replace what this gave.

        With `wanted`, a game in play that is not wanted is neither given nor replaced.
        """

        def read(rows: Rows) -> Claim | None:
            if wanted:
                return saved_games.wanted_or_spare(rows, slot, wanted)
            found = reversed(saved_games.copies(rows, slot))
            copy = min(found, key=lambda copy: copy.ended, default=None)
            return copy and Claim(copy, saved_games.read(rows, copy))

        if slot in self._waiting_saves:
            return self._waiting_saves[slot]
        if claim := self.shelf.read(read):
            self._claims[slot] = claim
            return None if claim.saved is saved_games.NOTHING else claim.saved
        self._claims.pop(slot, None)
        return None

    def games_in(self, slot: str) -> list[dict[str, Any]]:
        """Of every copy in the slot, whichever window wrote it."""

        def read(rows: Rows) -> list[dict[str, Any]]:
            return [saved_games.game_of(rows, copy) for copy in saved_games.copies(rows, slot)]

        return self.shelf.read(read) or []

    def save(self, slot: str, saved: Saved) -> None:
        self._waiting_saves.pop(slot, None)
        self._waiting_saves[slot] = saved
        self._write()

    def bring_forward(self, slot: str) -> None:
        """Of a slot's unfinished games, make the one played longest ago the next to load."""

        def write(rows: Rows) -> None:
            unfinished = [copy for copy in saved_games.copies(rows, slot) if not copy.ended]
            if len(unfinished) > 1:
                saved = saved_games.read(rows, unfinished[0])
                saved_games.put(rows, unfinished[0]._replace(turn=self._now(rows)), saved, saved)

        self.shelf.write(write)

    def report_damage(self, slot: str) -> None:
        """What `load` gave could not be understood."""
        if (claim := self._claims.pop(slot, None)) and self.shelf.keep_a_copy():
            self.shelf.write(lambda rows: saved_games.remove(rows, claim.copy))

    def count_game(self, game_id: str, mode: str, no_guess: bool, count: int = 1) -> None:
        """Like an ending, this is written with the next save, so a kill keeps both or neither."""
        key, text = history.played_row(Played(game_id, mode, no_guess, count, self._now()))
        self._waiting_rows.setdefault(key, text)

    def add_finished(self, game: Finished) -> Finished | None:
        """The game as it is kept, or None if it has ended before. The first ending stands."""
        game = game._replace(at=self._now())
        key, text = history.ended_row(game)
        if self._get(key):
            return None
        self._waiting_rows[key] = text
        if game.competes and game.rank <= (self.best(game.category) or game).rank:
            self._waiting_rows[history.best_key(game.category)] = text
        return game

    def best(self, category: Category) -> Finished | None:
        return history.parse(Finished, self._get(history.best_key(category)))

    def attempts(self, board: str) -> list[Finished]:
        """Those that have ended on a named board, earliest first."""
        return history.parse_all(Finished, self._under(history.ended_key(board, "")))

    def attempts_at_all(self, kind: str) -> dict[str, list[Finished]]:
        """The same for each board whose name begins with these words."""
        return by_board(history.parse_all(Finished, self._under(f"{history.ENDED}{kind} ")))

    def records(self) -> Records:
        """This reads every game, so it is not for an ordinary key."""
        begun, ended = self._under(history.PLAYED), self._under(history.ENDED)
        played, games = history.parse_all(Played, begun), history.parse_all(Finished, ended)
        if (skipped := len(begun) + len(ended) - len(played) - len(games)) > self._skipped:
            self.notices.append(RecordsSkipped(skipped))
            self._skipped = skipped
        return Records(played, games)

    def memories(self) -> dict[str, str]:
        found = history.parse_all(Remembered, self._under(history.MEMORY))
        return {memory.name: memory.text for memory in found}

    def recall(self, name: str) -> str | None:
        memory = history.parse(Remembered, self._get(history.MEMORY + name))
        return memory.text if memory else None

    def remember(self, name: str, text: str) -> None:
        """Keep a little text between runs. Between devices, the latest of each name stands."""
        self._waiting_rows.update([history.memory_row(Remembered(name, text, self._now()))])
        if all(key.startswith(history.MEMORY) for key in self._waiting_rows):
            self._write()

    def keep_setting(self, name: str, value: Value) -> None:
        self.settings[name] = SYSTEM if value is None else value
        self.shelf.keep_setting(name, value)

    def chosen_settings(self) -> dict[str, Value]:
        """Those that are stored and sound."""
        chosen = {}
        for name, value in self.settings.items():
            with suppress(MinespeakError):
                setting = setting_called(name)
                chosen[setting.name] = setting.parse(value)
        return chosen

    def snapshot(self) -> Rows | None:
        """A copy of everything, with what still waits. None if the shelf cannot be read."""
        if (stored := self.shelf.read(lambda rows: rows.under(""))) is None:
            return None
        self._write_waiting(copy := MemoryShelf(stored))
        return copy

    def change(self, work: Callable[[Rows], T]) -> T | None:
        """`work` as one transaction, or None if nothing was written."""
        result = self.shelf.write(work) if self._write() else None
        self._take_in_settings()
        return result

    def sign_off(self) -> None:
        """The player is quitting, and may be told whether the game is safe."""
        if self.lasting:
            self.notices.append(SignedOff(saved=not (self._waiting_saves or self.shelf.failing)))

    def close(self) -> None:
        self.shelf.close()

    def _get(self, key: str) -> str | None:
        return self._waiting_rows.get(key) or self.shelf.read(lambda rows: rows.get(key))

    def _under(self, prefix: str) -> list[str]:
        waiting = {key: text for key, text in self._waiting_rows.items() if key.startswith(prefix)}
        return list(((self.shelf.read(lambda rows: rows.under(prefix)) or {}) | waiting).values())

    def _now(self, rows: Rows | None = None) -> int:
        """Microseconds, but later than all that is stored, even if the clock has been put back."""
        latest = max(self._clock, latest_time(rows.get(CLOCK) if rows else self._get(CLOCK)))
        self._clock = max(time.time_ns() // 1000, latest + 1)
        return self._clock

    def _take_in_settings(self) -> None:
        """Settings may be kept apart from rows, so this also completes a killed import."""
        arriving = self.shelf.read(lambda rows: rows.under(ARRIVING)) or {}
        for key, text in arriving.items():
            name = key.removeprefix(ARRIVING)
            if name in SETTINGS and name not in self.chosen_settings():
                with suppress(MinespeakError):
                    self.keep_setting(name, SETTINGS[name].parse(decode(text)))
            self.shelf.write(partial(_remove, key))

    def _write(self) -> bool:
        if (written := self.shelf.write(self._write_waiting)) is None:
            return False
        for slot, (claim, forked) in written.items():
            self._claims[slot] = claim
            if forked:
                self.notices.append(Forked())
        self._waiting_saves.clear()
        self._waiting_rows.clear()
        return True

    def _write_waiting(self, rows: Rows) -> dict[str, tuple[Claim, bool]]:
        for key, text in self._waiting_rows.items():
            history.merge(rows, key, text)
        written = {
            slot: saved_games.write(rows, slot, saved, self._claims.get(slot), self._now(rows))
            for slot, saved in self._waiting_saves.items()
        }
        rows.put(CLOCK, encode(self._now(rows)))
        return written


def latest_time(clock: str | None) -> int:
    return latest if isinstance(latest := decode(clock), int) else 0


def _remove(key: str, rows: Rows) -> None:
    rows.put(key, None)
