"""What the game remembers. This store forgets it all at exit; DiskStore keeps it."""

from typing import NamedTuple

from minespeak.events.notices import Notice
from minespeak.rules.records import Finished, Records
from minespeak.settings import Value

SHARED_SLOT = "shared"


class Saved(NamedTuple):
    """Two JSON objects. Only a change of `game` is progress that another window must not undo."""

    game: str
    place: str
    ended: bool = False


class Store:
    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self.settings: dict[str, object] = {}
        self._games: dict[str, Saved] = {}
        self._records = Records()
        self._memories: dict[str, str] = {}

    def slots(self) -> list[str]:
        """The slots that hold a game, the one played last at the end."""
        return list(self._games)

    def load(self, slot: str) -> Saved | None:
        return self._games.get(slot)

    def save(self, slot: str, saved: Saved) -> None:
        self._games.pop(slot, None)
        self._games[slot] = saved

    def records(self) -> Records:
        return self._records

    def count_game(self, mode: str, no_guess: bool) -> None:
        self._records.count(mode, no_guess)

    def add_finished(self, game: Finished) -> None:
        self._records.add(game)

    def memories(self) -> dict[str, str]:
        """All that was remembered, by name."""
        return dict(self._memories)

    def recall(self, name: str) -> str | None:
        return self.memories().get(name)

    def remember(self, name: str, text: str) -> None:
        """Keep a little text between runs."""
        self._memories[name] = text

    def report_damage(self, slot: str) -> None:
        """What `load` gave could not be understood."""
        self._games.pop(slot, None)

    def keep_setting(self, name: str, value: Value) -> None:
        """Remember a setting for the next run, if this store has one."""

    def keep_key(self, key: str, command: str | None) -> None:
        """Remember a remapped key; None puts it back to its default."""

    def sign_off(self) -> None:
        """The player is quitting, and may be told whether the game is safe."""

    def close(self) -> None:
        pass
