"""Where a store's rows and settings lie: in memory here, or in files in desktop/.

A row is a key and a JSON text. docs/store.md lists the keys.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeVar

from minespeak.events.notices import Notice
from minespeak.settings import KEYS_TABLE, SYSTEM, Value

T = TypeVar("T")
SETTING, KEY = "setting/", "key/"

encode = json.JSONEncoder(separators=(",", ":")).encode


def decode(text: str | None) -> Any:
    """None for a row that is missing or is not JSON."""
    try:
        return json.loads(text or "null")
    except (ValueError, RecursionError):
        return None


class Rows(Protocol):
    def get(self, key: str) -> str | None: ...

    def under(self, prefix: str) -> dict[str, str]:
        """The rows whose keys begin so, in any order."""

    def put(self, key: str, text: str | None) -> None:
        """None removes the row."""


class Shelf(Protocol):
    """It raises nothing. A fault is added to `notices`, once."""

    notices: list[Notice]
    failing: bool  # what was last written will not outlast this run
    # Set by the store. It adds this run's games to rows that have taken the place of the old ones.
    restore: Callable[[Rows], object] = staticmethod(lambda rows: None)

    def read(self, work: Callable[[Rows], T]) -> T | None:
        """`work` as one transaction, or None if the rows cannot be read just now."""

    def write(self, work: Callable[[Rows], T]) -> T | None:
        """`work` as one transaction, or None if nothing was written. It may be run twice."""

    def keep_a_copy(self) -> bool:
        """Before a damaged game is removed. False if it had better stay."""

    def settings(self) -> dict[str, object]:
        """Unchecked, as in settings.toml."""

    def keep_setting(self, name: str, value: Value) -> None: ...

    def keep_key(self, key: str, command: str | None) -> None:
        """None puts the key back to its default."""

    def close(self) -> None: ...


class MemoryShelf(Shelf, Rows):
    """It outlasts the run only if its owner keeps the changes, as the web page does."""

    def __init__(self, rows: Mapping[str, str] | None = None) -> None:
        self.notices, self.failing = [], False
        self._rows = dict(rows or {})
        self._changes: dict[str, str | None] = {}

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return changes

    def get(self, key: str) -> str | None:
        return self._rows.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self._rows.items() if key.startswith(prefix)}

    def put(self, key: str, text: str | None) -> None:
        self._changes[key] = text
        if text is None:
            self._rows.pop(key, None)
        else:
            self._rows[key] = text

    def read(self, work: Callable[[Rows], T]) -> T:
        return work(self)

    write = read

    def keep_a_copy(self) -> bool:
        return True

    def settings(self) -> dict[str, object]:
        return self._values(SETTING) | {KEYS_TABLE: self._values(KEY)}

    def keep_setting(self, name: str, value: Value) -> None:
        self.put(SETTING + name, encode(SYSTEM if value is None else value))

    def keep_key(self, key: str, command: str | None) -> None:
        self.put(KEY + key, command and encode(command))

    def close(self) -> None:
        pass

    def _values(self, prefix: str) -> dict[str, object]:
        return {key.removeprefix(prefix): decode(text) for key, text in self.under(prefix).items()}
