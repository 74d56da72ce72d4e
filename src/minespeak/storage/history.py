"""Everything but saved games, as rows: games begun and ended, help, boards seen and memories.

Two rows with one key combine to the same row in either order, so stores merge in any order.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from minespeak.rules.modes import IMPORTED
from minespeak.rules.records import Category, Finished, Played, is_count, is_name
from minespeak.storage.shelf import Rows, decode, encode

PLAYED, ENDED, BEST, MEMORY = "played/", "ended/", "best/", "memory/"
FACTS, SEEN = "facts/", "seen/"
NEVER = 2**61  # later than any time


class Remembered(NamedTuple):
    name: str
    text: str
    at: int

    def checked(self) -> "Remembered":
        texts = isinstance(self.name, str) and isinstance(self.text, str)
        if not (texts and self.name.isprintable() and is_count(self.at)):
            raise ValueError("a memory has a wrong value")
        return self


class Facts(NamedTuple):
    """What holds for a game wherever it came about. No merge makes any of it less."""

    board: str | None
    id: str
    assisted: bool = False
    hints: int = 0
    mistakes: int = 0
    on_the_day: bool = False
    at: int = NEVER  # of the first help or mistake, if the board had not been finished then
    alias: str | None = None  # the ID of its ending, if release 3 ended it in another copy

    def checked(self) -> "Facts":
        names = is_name(self.id) and all(n is None or is_name(n) for n in (self.board, self.alias))
        flags = isinstance(self.assisted, bool) and isinstance(self.on_the_day, bool)
        if not (names and flags and all(map(is_count, (self.hints, self.mistakes, self.at)))):
            raise ValueError("the facts of a game have a wrong value")
        return self


class Sighting(NamedTuple):
    """A game that opened a board, which is known by a digest of its mines."""

    board: str
    id: str
    at: int

    def checked(self) -> "Sighting":
        if not (is_name(self.board) and is_name(self.id) and is_count(self.at)):
            raise ValueError("a sighting has a wrong value")
        return self


AnyEntry = Played | Finished | Remembered | Facts | Sighting
Entry = TypeVar("Entry", bound=AnyEntry)
Marked = TypeVar("Marked", Finished, Facts)
FOLDERS = {Played: PLAYED, Finished: ENDED, Remembered: MEMORY, Facts: FACTS, Sighting: SEEN}


def key_of(entry: AnyEntry) -> str:
    if isinstance(entry, Finished) and entry.mode == IMPORTED:  # its board has no slot of its own
        return game_key(ENDED, None, entry.id)
    if isinstance(entry, Finished | Facts | Sighting):
        return game_key(FOLDERS[type(entry)], entry.board, entry.id)
    return PLAYED + entry.id if isinstance(entry, Played) else MEMORY + entry.name


def game_key(folder: str, board: str | None, game_id: str = "") -> str:
    return f"{folder}{board or ''}/{game_id}"


def best_key(category: Category) -> str:
    return f"{BEST}{category.mode}/{category.no_guess:d}"


def parse(kind: Callable[..., Entry], text: str | None) -> Entry | None:
    """None for a row that is missing or has a wrong value."""
    try:
        entry: Any = kind(*decode(text)).checked()
    except (ValueError, TypeError):
        return None
    return entry  # type: ignore[no-any-return]


def parse_all(kind: Callable[..., Entry], texts: Iterable[str]) -> list[Entry]:
    """Those that can be read, earliest first."""
    entries = (entry for text in sorted(texts) if (entry := parse(kind, text)))
    return sorted(entries, key=lambda entry: entry.at)


def merge(rows: Rows, entry: AnyEntry) -> bool:
    """Whether this changed its row."""
    key, text = key_of(entry), encode(entry)
    if (stored := rows.get(key)) == text:
        return False
    if stored and (old := parse(type(entry), stored)):
        if (entry := _combined(old, entry)) == old:
            return False
        text = encode(entry)
    rows.put(key, text)
    return True


def _combined(*both: Any) -> Any:
    first, last = sorted(both, key=lambda entry: (entry.at, encode(entry)))
    if isinstance(first, Facts):
        first = first._replace(alias=max(first.alias or "", last.alias or "") or None)
    if isinstance(first, Finished | Facts):
        return with_facts(first, last)  # type: ignore[type-var]
    if isinstance(first, Played):  # copies of an old store may hold a lower and a higher count
        return first._replace(games=max(first.games, last.games))
    return last if isinstance(first, Remembered) else first


def with_facts(entry: Marked, other: Finished | Facts) -> Marked:
    if other.assisted and not entry.assisted:
        entry = entry._replace(assisted=True)
        if isinstance(entry, Finished):
            entry = entry._replace(beat_rival=None)
    if other.hints:
        entry = entry._replace(hints=max(entry.hints or 0, other.hints))
    if other.mistakes:
        entry = entry._replace(mistakes=max(entry.mistakes or 0, other.mistakes))
    return entry._replace(on_the_day=entry.on_the_day or other.on_the_day)


def note_facts(rows: Rows, facts: Facts, now: int) -> None:
    """Help after a game's end does not count against it. Before that, help in a restart does."""
    helped = facts.assisted or facts.hints or facts.mistakes
    if helped and not _is_finished(rows, facts.board):
        facts = facts._replace(at=now)
    for game_id in {facts.id, facts.id.partition(" ")[0]} if helped or facts.on_the_day else ():
        if not rows.get(game_key(ENDED, facts.board, game_id)):
            merge(rows, facts._replace(id=game_id))


def facts_of(rows: Rows, board: str | None, game_id: str) -> Facts:
    """Until a named board has been finished, all games on it are one first attempt."""
    if board and not _is_finished(rows, board):
        texts = list(rows.under(game_key(FACTS, board)).values())
    else:
        texts = [rows.get(game_key(FACTS, board, game_id)) or ""]
    facts = Facts(board, game_id)
    for other in parse_all(Facts, texts):
        facts = with_facts(facts, other)
    return facts


def _is_finished(rows: Rows, board: str | None) -> bool:
    return bool(board and rows.under(game_key(ENDED, board)))


def follow_aliases(rows: Rows, coming: Iterable[Facts]) -> dict[str, str]:
    """Give endings that are stored under an alias their game's ID. Gives the ID for each alias."""
    known = [f for f in (*parse_all(Facts, rows.under(FACTS).values()), *coming) if f.alias]
    for facts in known:
        key = game_key(ENDED, facts.board, str(facts.alias))
        if game := parse(Finished, rows.get(key)):
            rows.put(key, None)
            merge(rows, game._replace(id=facts.id))
    return {str(facts.alias): facts.id for facts in reversed(known)}


def note_best(rows: Rows, game: Finished) -> None:
    """A copy of the best win, so that a win need not read every game."""
    key = best_key(game.category)
    if game.competes and game.rank <= (parse(Finished, rows.get(key)) or game).rank:
        rows.put(key, encode(game))


def settle(rows: Rows) -> None:
    """After a merge, give each ending the facts that were elsewhere, and find the best times."""
    games = {key_of(game): game for game in parse_all(Finished, rows.under(ENDED).values())}
    firsts = {game.board: key for key, game in reversed(games.items()) if game.board}
    for facts in (*parse_all(Facts, rows.under(FACTS).values()), *_seen_before(rows, firsts)):
        own = game_key(ENDED, facts.board, facts.id)
        for key in {own, firsts.get(facts.board or "", own)} & games.keys():
            counts = key == own or facts.at < games[key].at
            known = facts if counts else Facts(facts.board, facts.id, on_the_day=facts.on_the_day)
            if (game := with_facts(games[key], known)) != games[key]:
                games[key] = game
                rows.put(key, encode(game))
    for key in rows.under(BEST):
        rows.put(key, None)
    wins = sorted((game for game in games.values() if game.competes), key=lambda game: game.rank)
    for game in {game.category: game for game in reversed(wins)}.values():
        note_best(rows, game)


def _seen_before(rows: Rows, boards: Container[str]) -> Iterator[Facts]:
    """It was help, if one of these named boards had been opened under another name."""
    earliest: dict[str, Sighting] = {}
    for sighting in parse_all(Sighting, rows.under(SEEN).values()):
        first = earliest.setdefault(sighting.board, sighting)
        if first is not sighting and sighting.id in boards:
            yield Facts(sighting.id, "", assisted=True, at=first.at)
