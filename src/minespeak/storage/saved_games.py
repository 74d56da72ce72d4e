"""Saved games as rows. Each move has a row, so it costs the same however long the game is.

A slot holds several copies when windows or devices went different ways. A copy whose moves are the
start of another's is the same game, and only the longer one counts.
"""

import os
from contextlib import suppress
from typing import Any, NamedTuple

from minespeak.boards.names import SharedName, board_of
from minespeak.storage import history
from minespeak.storage.history import Facts
from minespeak.storage.shelf import Rows, decode, encode

SHARED_SLOT = str(SharedName())  # unlike the others, it is meant to hold many games
IN_A_SAVE = ("assisted", "hints", "mistakes", "on_the_day")  # the facts that `game` repeats
LATEST_TURN = "clock"
CLOCK_SLACK = 60_000_000  # microseconds by which a clock may step back without having been wrong


class Saved(NamedTuple):
    """JSON values, with tuples for lists. A change of `place` alone is no progress."""

    game: dict[str, Any]
    moves: tuple[Any, ...]
    place: dict[str, Any]
    ended: bool = False

    @property
    def id(self) -> str:
        """A blank game's gains its first square after a hyphen, and a restart's a second word."""
        return str(self.game.get("id", ""))

    @property
    def openings(self) -> int:
        return sum(isinstance(move, tuple) and move[:1] != ("flag",) for move in self.moves)

    @property
    def has_work(self) -> bool:
        """Whether it has been more than looked at."""
        noted = (self.game.get(name) for name in ("hints", "mistakes", "rival"))
        return bool(self.moves or any(noted) or self.place.get("notes"))

    def measure(self, name: str) -> int:
        return number if isinstance(number := self.place.get(name), int) else 0


NOTHING = Saved({}, (), {})


class Copy(NamedTuple):
    slot: str
    name: str
    turn: int = 0  # when it was last chosen or moved in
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

    @property
    def family(self) -> tuple[str, str]:
        """The same for all the versions that have grown from one game."""
        slot = self.copy.slot
        return slot, "" if board_of(slot) else self.saved.id.partition("-")[0].partition(" ")[0]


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


def claims(rows: Rows, slot: str | None = None) -> list[Claim]:
    """Unchecked: play/state/saves.py finds any damage."""
    return [Claim(copy, _read(rows, copy)) for copy in copies(rows, slot)]


def _read(rows: Rows, copy: Copy) -> Saved:
    parts = {key.removeprefix(copy.folder): text for key, text in rows.under(copy.folder).items()}
    tables = (frozen(decode(parts.pop(name, None))) for name in ("game", "place"))
    game, place = (table if isinstance(table, dict) else {} for table in tables)
    moves = tuple(frozen(decode(parts.get(str(number)))) for number in range(len(parts)))
    return Saved(game, moves, place, copy.ended)


def frozen(value: Any) -> Any:
    """Decoded JSON, made equal to what was encoded."""
    if isinstance(value, dict):
        return {name: frozen(item) for name, item in value.items()}
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def contains(slot: str, later: Saved, earlier: Saved) -> bool:
    """Whether `earlier` is a state that `later` has been in."""
    dealt_since = not earlier.game.get("mines") and later.id.startswith(f"{earlier.id}-")
    one_attempt = board_of(slot) and " " not in later.id + earlier.id
    same_game = later.id == earlier.id or dealt_since or one_attempt
    return bool(same_game) and later.moves[: len(earlier.moves)] == earlier.moves


def unfinished(found: list[Claim]) -> list[Claim]:
    """Each game once, the one to resume first: of the game played last, the furthest version."""
    families: dict[tuple[str, str], list[Claim]] = {}
    turns = {claim.family: claim.copy.turn for claim in sorted(found, key=lambda c: c.copy.turn)}
    for claim in sorted(found, key=_length, reverse=True):
        versions = families.setdefault(claim.family, [])
        if not any(contains(claim.copy.slot, other.saved, claim.saved) for other in versions):
            versions.append(claim)

    def rank(claim: Claim) -> tuple[int, ...]:
        versions = [version.saved for version in families[claim.family]]
        begun = claim.copy.slot == SHARED_SLOT or any(saved.openings for saved in versions)
        measured = all("revealed" in saved.place for saved in versions)  # since release 4
        revealed = claim.saved.measure("revealed") if measured else claim.saved.openings
        return begun, turns[claim.family], revealed, claim.copy.turn

    kept = (claim for versions in families.values() for claim in versions if not claim.saved.ended)
    return sorted(kept, key=rank, reverse=True)


def _length(claim: Claim) -> tuple[int, bool, int, int, str]:
    saved, time = claim.saved, claim.saved.measure("milliseconds")
    return len(saved.moves), saved.has_work, time, claim.copy.turn, encode(saved[::2])


def has_another(found: list[Claim], own: Claim) -> bool:
    """Whether the player could have meant another of these games, all of one slot."""
    others = (c for c in unfinished(found) if c.copy.name != own.copy.name and c.saved.moves)
    return any(other.family == own.family or own.copy.slot != SHARED_SLOT for other in others)


def write(
    rows: Rows, slot: str, saved: Saved, claim: Claim | None, played: bool, now: int
) -> tuple[Claim | None, bool]:
    """Replace what was claimed, unless another window has moved on from it.

    Gives the new claim, and whether the game has just forked. `played` is false if the player has
    only looked around, which puts this game ahead of no other.
    """
    before = claim.saved if claim else NOTHING
    if saved.game != before.game:
        note_facts(rows, slot, saved, now)
    stored = claim and _copy(claim.copy.key, rows.get(claim.copy.key))
    is_own = claim and stored and stored.progress == claim.copy.progress
    # Looking around replaces nothing, not even with a claim that was renewed in passing.
    harmless = played or (saved.moves == before.moves)
    if not (stored and is_own and harmless):
        return _write_apart(rows, slot, saved, claim, played, now)
    turn = _next_turn(rows, now) if played else stored.turn
    progress = stored.progress if saved[:2] == before[:2] else max(now, stored.progress + 1)
    if saved.id != before.id or saved.ended > before.ended:  # no earlier state may resume
        for other in claims(rows, slot):
            if other.copy.name != stored.name and contains(slot, before, other.saved):
                remove(rows, other.copy)
    return put(rows, stored._replace(turn=turn, progress=progress), saved, before), False


def _write_apart(
    rows: Rows, slot: str, saved: Saved, claim: Claim | None, played: bool, now: int
) -> tuple[Claim | None, bool]:
    found = claims(rows, slot)
    if any(contains(slot, c.saved, saved) and c.saved.moves != saved.moves for c in found):
        return claim, False
    own = next((c for c in found if contains(slot, saved, c.saved)), None)
    changed = saved[:2] != claim.saved[:2] if claim else saved.moves
    is_equal = own and own.saved.moves == saved.moves
    if found and not (played or is_equal or changed) and (claim or unfinished(found)):
        return claim, False  # another window has undone or replaced this game
    everything = copies(rows)
    latest = everything[-1] if everything else None
    if own and not played:
        turn = own.copy.turn
    elif latest and not (played or latest.ended) and _read(rows, latest).moves:
        turn = max(0, latest.turn - 1)
    else:
        turn = _next_turn(rows, now)
    if own:
        copy = own.copy._replace(turn=turn, progress=max(now, own.copy.progress + 1))
        return put(rows, copy, saved, own.saved), False
    for old in [copy for copy in everything if copy.ended][:-1]:
        if old.slot == slot or board_of(old.slot):  # or they would pile up
            remove(rows, old)
    new = put(rows, new_copy(slot, turn), saved)
    return new, bool(saved.moves) and not saved.ended and has_another(found, new)


def _next_turn(rows: Rows, now: int) -> int:
    """Later than all others. Turns from a clock that was ahead are brought back first."""
    latest = decode(rows.get(LATEST_TURN))
    if isinstance(latest, int) and latest > now + CLOCK_SLACK:
        for age, copy in enumerate(reversed([c for c in copies(rows) if c.turn >= now]), 1):
            rows.put(copy.key, encode([now - age, copy.progress, copy.ended]))
    elif isinstance(latest, int):
        now = max(now, latest + 1)
    rows.put(LATEST_TURN, encode(now))
    return now


def note_facts(rows: Rows, slot: str, saved: Saved, now: int) -> None:
    known = {name: saved.game[name] for name in IN_A_SAVE if name in saved.game}
    with suppress(ValueError):  # a damaged save
        history.note_facts(rows, Facts(board_of(slot), saved.id, **known).checked(), now)


def new_copy(slot: str, turn: int) -> Copy:
    return Copy(slot, os.urandom(6).hex(), turn, turn + 1)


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
    return Claim(copy._replace(ended=saved.ended), saved)


def remove(rows: Rows, copy: Copy) -> None:
    for key in (copy.key, *rows.under(copy.folder)):
        rows.put(key, None)
