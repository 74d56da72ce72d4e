"""Games begun, games ended, best times and memories as rows.

Where two rows have one key, the same one stands whichever came first, so stores merge in any order.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from minespeak.rules.records import Category, Finished, Played
from minespeak.storage.shelf import Rows, decode, encode

PLAYED, ENDED, BEST, MEMORY = "played/", "ended/", "best/", "memory/"


class Remembered(NamedTuple):
    name: str
    text: str
    at: int

    def checked(self) -> "Remembered":
        if [type(value) for value in self] != [str, str, int] or not (
            self.name.isprintable() and 0 <= self.at < 2**62
        ):
            raise ValueError("a memory has a wrong value")
        return self


Entry = TypeVar("Entry", Played, Finished, Remembered)
Row = tuple[str, str]


def played_row(played: Played) -> Row:
    return PLAYED + played.id, encode(played)


def ended_key(board: str | None, game_id: str) -> str:
    return f"{ENDED}{board or ''}/{game_id}"


def ended_row(game: Finished) -> Row:
    return ended_key(game.board, game.id), encode(game)


def best_key(category: Category) -> str:
    return f"{BEST}{category.mode}/{category.no_guess:d}"


def memory_row(memory: Remembered) -> Row:
    return MEMORY + memory.name, encode(memory)


def parse(kind: type[Entry], text: str | None) -> Entry | None:
    """None for a row that is missing or has a wrong value."""
    try:
        return kind(*decode(text)).checked()
    except (ValueError, TypeError):
        return None


def parse_all(kind: type[Entry], texts: Iterable[str]) -> list[Entry]:
    """Those that can be read, earliest first."""
    entries = (entry for text in sorted(texts) if (entry := parse(kind, text)))
    return sorted(entries, key=lambda entry: entry.at)


# For each kind of row, what it holds, and a rank by which the lowest stands.
_KINDS: dict[str, tuple[Any, Callable[[Any], Any]]] = {
    PLAYED: (Played, lambda played: played.at),
    ENDED: (Finished, lambda game: game.at),
    BEST: (Finished, lambda game: game.rank),
    MEMORY: (Remembered, lambda memory: -memory.at),
}


def merge(rows: Rows, key: str, text: str) -> bool:
    """Whether the row was taken."""
    if old := rows.get(key):
        kind, rank = _KINDS[key[: key.index("/") + 1]]
        standing = old != text and parse(kind, old)
        if old == text or (standing and (rank(standing), old) < (rank(parse(kind, text)), text)):
            return False
    rows.put(key, text)
    return True


def find_best_times(rows: Rows) -> None:
    """After many games came at once. A win reads only these rows, and not every game."""
    for key in rows.under(BEST):
        rows.put(key, None)
    games = filter(None, (parse(Finished, text) for text in rows.under(ENDED).values()))
    wins = sorted((game for game in games if game.competes), key=lambda game: game.rank)
    for category, game in {game.category: game for game in reversed(wins)}.items():
        rows.put(best_key(category), encode(game))
