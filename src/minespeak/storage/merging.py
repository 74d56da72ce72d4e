"""Taking in what another store holds: an export, or a file that was replaced or damaged."""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from minespeak.boards.names import board_of
from minespeak.rules.records import Finished, Played
from minespeak.storage import history, saved_games
from minespeak.storage.history import Facts, Remembered, Sighting
from minespeak.storage.saved_games import Claim, Saved
from minespeak.storage.shelf import Rows, encode
from minespeak.wording.transfer import Carried

_GUIDES = ("lesson", "drill")  # how the names of their memories begin

Readable = Callable[[str, Saved], bool]  # whether the rules can replay a slot's save


class Travelling(NamedTuple):
    """An unfinished game."""

    slot: str
    turn: int
    saved: Saved


class Contents(NamedTuple):
    played: Sequence[Played] = ()
    games: Sequence[Finished] = ()
    memories: Sequence[Remembered] = ()
    facts: Sequence[Facts] = ()
    seen: Sequence[Sighting] = ()
    saves: Sequence[Travelling] = ()
    settings: dict[str, str] = {}  # noqa: RUF012 - never changed

    @property
    def entries(self) -> tuple[Sequence[Any], ...]:
        """In the order of `history.FOLDERS`."""
        return self[:5]

    def tally(self) -> Carried:
        progress = any(memory.name.startswith(_GUIDES) for memory in self.memories)
        return Carried(len(self.games), len(self.saves), progress, len(self.settings))


def is_whole(slot: str, saved: Saved) -> bool:
    """As far as can be told without the rules."""
    return bool(saved.id and saved.place) and None not in saved.moves


def contents_of(rows: Rows, readable: Readable = is_whole) -> Contents:
    """The same games give the same contents, in whatever order they came."""
    kinds = history.FOLDERS.items()
    entries: list[Any] = [history.parse_all(kind, rows.under(key).values()) for kind, key in kinds]
    sound = [claim for claim in _in_play(rows, readable) if not _has_ended(rows, claim)]
    saves = sorted(map(_travelling, saved_games.unfinished(sound)), key=encode)
    return Contents(*entries)._replace(saves=saves)


def merge(rows: Rows, contents: Contents, readable: Readable = is_whole) -> Contents:
    """Gives what was new, settings apart."""
    here = _in_play(rows, readable)
    # A fork that had outlived its game stays, since the player may still be playing it.
    here = [claim for claim in here if not _has_ended(rows, claim)]
    ids = history.follow_aliases(rows, contents.facts)
    games = [game._replace(id=ids[game.id]) if game.id in ids else game for game in contents.games]
    contents = contents._replace(games=games)
    new: list[Any] = [
        [entry for entry in entries if history.merge(rows, entry)] for entries in contents.entries
    ]
    history.settle(rows)
    return Contents(*new)._replace(saves=_merge_saves(rows, here, contents.saves))


def _merge_saves(rows: Rows, here: list[Claim], saves: Sequence[Travelling]) -> list[Travelling]:
    now = time.time_ns() // 1000 + saved_games.CLOCK_SLACK
    # When a game was played is unknown if that device's clock was ahead.
    coming = [
        Claim(saved_games.new_copy(s, at if at < now else 0), saved) for s, at, saved in saves
    ]
    kept = saved_games.unfinished([c for c in here + coming if not _has_ended(rows, c)])
    names = {claim.copy.name for claim in kept}
    new = sorted((c for c in coming if c.copy.name in names), key=lambda claim: claim.copy.turn)
    filled = {claim.copy.slot for claim in new}
    for copy, saved in here:
        if copy.name not in names or (is_blank(saved) and copy.slot in filled):
            saved_games.remove(rows, copy)
    for claim in new:
        saved_games.put(rows, *claim)
    if new:
        rows.put(saved_games.LATEST_TURN, encode(saved_games.copies(rows)[-1].turn))
    return list(map(_travelling, new))


def _in_play(rows: Rows, readable: Readable) -> list[Claim]:
    found = saved_games.claims(rows)
    return [c for c in found if not c.saved.ended and readable(c.copy.slot, c.saved)]


def _has_ended(rows: Rows, claim: Claim) -> bool:
    key = history.game_key(history.ENDED, board_of(claim.copy.slot), claim.saved.id)
    return bool(rows.get(key))


def _travelling(claim: Claim) -> Travelling:
    return Travelling(claim.copy.slot, claim.copy.turn, claim.saved)


def is_blank(saved: Saved) -> bool:
    return not (saved.has_work or saved.game.get("assisted"))
