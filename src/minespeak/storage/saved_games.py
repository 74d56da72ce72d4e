"""Saved games as rows. Each move has a row, so it costs the same however long the game is."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from minespeak.storage.shelf import Rows, decode, encode


class Saved(NamedTuple):
    """JSON values, with tuples for lists. A change of `place` alone is no progress."""

    game: dict[str, Any]
    moves: tuple[Any, ...]
    place: dict[str, Any]
    ended: bool = False


NOTHING = Saved({}, (), {})


class Copy(NamedTuple):
    """One of a slot's saves. There are several if windows or devices went different ways."""

    slot: str
    name: str
    turn: int = 0  # when it was last played
    progress: int = 0  # when its game or moves last changed
    ended: bool = False

    @property
    def key(self) -> str:
        return f"slot/{self.slot}/{self.name}"

    @property
    def folder(self) -> str:
        return f"save/{self.name}/"


class Claim(NamedTuple):
    """A save as this window last read or wrote it."""

    copy: Copy
    saved: Saved


def copies(rows: Rows, slot: str | None = None) -> list[Copy]:
    """The one played last at the end."""
    found = rows.under(f"slot/{slot}/" if slot else "slot/").items()
    return sorted((_copy(key, text) for key, text in found), key=lambda copy: copy.turn)


def _copy(key: str, text: str | None) -> Copy:
    slot, _, name = key.removeprefix("slot/").rpartition("/")
    match decode(text):
        case [int(turn), int(progress), bool(ended)]:
            return Copy(slot, name, turn, progress, ended)
    return Copy(slot, name)


def read(rows: Rows, copy: Copy) -> Saved:
    """Unchecked: play/state/saves.py finds any damage."""
    parts = {key.removeprefix(copy.folder): text for key, text in rows.under(copy.folder).items()}
    game, place = (frozen(decode(parts.pop(name, None))) for name in ("game", "place"))
    moves = tuple(frozen(decode(parts.get(str(number)))) for number in range(len(parts)))
    return Saved(game, moves, place, copy.ended)


def wanted_or_spare(rows: Rows, slot: str, wanted: Callable[[Saved], bool]) -> Claim:
    """That unfinished game, or else a place to save it where no progress would be lost."""
    claims = [Claim(copy, read(rows, copy)) for copy in reversed(copies(rows, slot))]
    found = [claim for claim in claims if not claim.saved.ended and wanted(claim.saved)]
    spare = [claim for claim in claims if claim.saved.ended or not claim.saved.moves]
    return (found or spare or [Claim(new_copy(slot, 0), NOTHING)])[0]


def game_of(rows: Rows, copy: Copy) -> dict[str, Any]:
    """Without reading its moves. Empty if it is damaged."""
    return game if isinstance(game := decode(rows.get(f"{copy.folder}game")), dict) else {}


def frozen(value: Any) -> Any:
    """Decoded JSON, made equal to what was encoded."""
    if isinstance(value, dict):
        return {name: frozen(item) for name, item in value.items()}
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def write(rows: Rows, slot: str, saved: Saved, claim: Claim | None, now: int) -> tuple[Claim, bool]:
    """If another window has moved on from `claim`, both games are kept, and this gives True."""
    if claim:
        copy, progressed = claim.copy, saved[:2] != claim.saved[:2]
        if _copy(copy.key, rows.get(copy.key)).progress == copy.progress:
            copy = copy._replace(turn=now, progress=now if progressed else copy.progress)
            return put(rows, copy, saved, claim.saved), False
        if not progressed and copies(rows, slot):
            return claim, False
    others = copies(rows)
    for other in others:
        if other.ended and (other.slot == slot or " " in other.slot):  # named boards would pile up
            remove(rows, other)
    forked = any(other.slot == slot and not other.ended for other in others)
    return put(rows, new_copy(slot, now), saved), forked


def new_copy(slot: str, turn: int) -> Copy:
    return Copy(slot, os.urandom(6).hex(), turn, turn)


def put(rows: Rows, copy: Copy, saved: Saved, before: Saved = NOTHING) -> Claim:
    """Only what differs from `before` is written."""
    rows.put(copy.key, encode([copy.turn, copy.progress, saved.ended]))
    rows.put(f"{copy.folder}place", encode(saved.place))
    if saved.game != before.game:
        rows.put(f"{copy.folder}game", encode(saved.game))
    old, new = before.moves, saved.moves
    shared = min(len(old), len(new))
    for number in range(shared if old[:shared] == new[:shared] else 0, max(len(old), len(new))):
        rows.put(f"{copy.folder}{number}", encode(new[number]) if number < len(new) else None)
    return Claim(copy, saved)


def remove(rows: Rows, copy: Copy) -> None:
    for key in (copy.key, *rows.under(copy.folder)):
        rows.put(key, None)
