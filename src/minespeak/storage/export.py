"""The export file, and merging one into a store. docs/store.md describes the format."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from minespeak.base import files
from minespeak.base.errors import MinespeakError
from minespeak.base.messages import Text, msg
from minespeak.rules.records import Finished, Played
from minespeak.settings import SETTINGS
from minespeak.storage import history, saved_games
from minespeak.storage.history import Remembered
from minespeak.storage.saved_games import Copy, Saved
from minespeak.storage.shelf import Rows, encode
from minespeak.storage.store import ARRIVING, CLOCK, Store, latest_time
from minespeak.wording.transfer import Tally

LIMIT_MB = 64
VERSION = 1
_FORMAT = "minespeak export"
# The others depend on a device's voice, screen, speakers or braille display.
_PORTABLE = (
    *("verbosity", "language", "confirm", "undo", "no_guess", "earcons", "tones", "spelling"),
    *("theme", "ink", "paper", "cursor_colour", "tiles", "number_colours", "status_line"),
)
_GUIDES = ("lesson", "drill")  # how the names of their memories begin

Readable = Callable[[str, Saved], bool]  # whether the rules can replay a slot's save


class Travelling(NamedTuple):
    """An unfinished game."""

    slot: str
    turn: int
    saved: Saved


class Contents(NamedTuple):
    played: list[Played]
    games: list[Finished]
    memories: list[Remembered]
    saves: list[Travelling]
    settings: dict[str, str]

    def tally(self) -> Tally:
        progress = any(memory.name.startswith(_GUIDES) for memory in self.memories)
        return Tally(len(self.games), len(self.saves), progress, len(self.settings))


def _not_an_export(path: str) -> Text:
    return msg("{path} is not a Minespeak export", path=path)


def recognises(content: bytes) -> bool:
    start = content[: files.MEGABYTE].decode(files.encoding_of(content), "ignore").lstrip()
    return start.startswith("{") and bool(re.search(rf'"format"\s*:\s*"{_FORMAT}"', start))


def collect(store: Store, readable: Readable) -> Contents:
    """The same games give the same contents, in whatever order they came."""
    if (rows := store.snapshot()) is None:
        raise MinespeakError(msg("Nothing was exported, since your games cannot be read"))
    saves = [save for _, save in _unfinished(rows, readable) if not _is_blank(save.saved)]
    chosen = store.chosen_settings()
    return Contents(
        history.parse_all(Played, rows.under(history.PLAYED).values()),
        history.parse_all(Finished, rows.under(history.ENDED).values()),
        history.parse_all(Remembered, rows.under(history.MEMORY).values()),
        sorted(_worth_keeping(rows, saves), key=encode),
        {name: SETTINGS[name].text(chosen[name]) for name in _PORTABLE if name in chosen},
    )


def write(contents: Contents) -> bytes:
    body = contents._asdict()
    head = {"format": _FORMAT, "version": VERSION, "sha256": _digest(body)}
    return f"{encode(head | body)}\n".encode()


def read(content: bytes, path: str, readable: Readable) -> Contents:
    """Raises MinespeakError, which names the file, unless every part of it is sound."""
    path = files.shown(path)
    if not recognises(content):
        raise MinespeakError(_not_an_export(path))
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        problem = msg("{path} is cut short or damaged. Export it again", path=path)
        raise MinespeakError(problem) from None
    match document:
        case {"format": kind, "version": int(version)} if kind == _FORMAT:
            if version > VERSION:
                problem = msg("{path} is from a newer version of Minespeak", path=path)
                raise MinespeakError(problem)
        case _:
            raise MinespeakError(_not_an_export(path))
    try:
        del document["format"], document["version"]
        if version != VERSION or document.pop("sha256") != _digest(document):
            raise ValueError("the digest does not match")
        return _checked(Contents(**document), readable)
    except (ValueError, LookupError, TypeError, RecursionError, MinespeakError):
        problem = msg("{path} has been changed since it was exported", path=path)
        raise MinespeakError(problem) from None


def _digest(body: dict[str, Any]) -> str:
    """Of the values, so that spacing, line ends and encoding make no difference."""
    text = json.dumps(body, separators=(",", ":"), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def _checked(raw: Any, readable: Readable) -> Contents:
    saves = [
        Travelling(slot, turn, Saved(*saved)) for slot, turn, saved in saved_games.frozen(raw.saves)
    ]
    for slot, turn, saved in saves:
        in_range = type(turn) is int and 0 <= turn < 2**62
        sound = re.fullmatch(r"[\w/ -]{1,80}", slot) and isinstance(saved.moves, tuple)
        if not (in_range and sound and saved.ended is False and readable(slot, saved)):
            raise ValueError("a save has a wrong value")
    # A later release may let more settings travel.
    settings = {n: v for n, v in dict(raw.settings).items() if n in _PORTABLE and n in SETTINGS}
    for name, text in settings.items():
        SETTINGS[name].parse(text)
    return Contents(
        [Played(*values).checked() for values in raw.played],
        [Finished(*values).checked() for values in raw.games],
        [Remembered(*values).checked() for values in raw.memories],
        saves,
        settings,
    )


def merge(store: Store, contents: Contents, readable: Readable) -> Contents:
    """In one transaction. This gives what was new."""
    chosen = store.chosen_settings()

    def work(rows: Rows) -> Contents:
        new = Contents(
            [one for one in contents.played if history.merge(rows, *history.played_row(one))],
            [one for one in contents.games if history.merge(rows, *history.ended_row(one))],
            [one for one in contents.memories if history.merge(rows, *history.memory_row(one))],
            _merge_saves(rows, contents.saves, readable),
            {name: text for name, text in contents.settings.items() if name not in chosen},
        )
        history.find_best_times(rows)
        for name, text in new.settings.items():
            rows.put(ARRIVING + name, encode(text))
        times = [one.at for some in new[:3] for one in some] + [one.turn for one in new.saves]
        rows.put(CLOCK, encode(max([latest_time(rows.get(CLOCK)), *times])))
        return new

    if (new := store.change(work)) is None:
        raise MinespeakError(msg("Nothing was imported, since it could not be saved"))
    return new


def has_doubled(store: Store, new: Contents) -> bool:
    """Whether a game that came shares its slot with another."""
    copies = store.shelf.read(saved_games.copies) or ()
    games = Counter(copy.slot for copy in copies if not copy.ended)
    return any(games[save.slot] > 1 for save in new.saves)


def _merge_saves(rows: Rows, coming: list[Travelling], readable: Readable) -> list[Travelling]:
    here = list(_unfinished(rows, readable))
    kept = _worth_keeping(rows, [*(save for _, save in here), *coming])
    kept_ids, here_ids = set(map(id, kept)), {id(save) for _, save in here}
    new = [save for save in kept if id(save) not in here_ids]
    filled = {save.slot for save in new}
    for copy, save in here:
        if id(save) not in kept_ids or (_is_blank(save.saved) and save.slot in filled):
            saved_games.remove(rows, copy)
    for save in new:
        saved_games.put(rows, saved_games.new_copy(save.slot, save.turn), save.saved)
    return sorted(new, key=lambda save: save.turn)


def _unfinished(rows: Rows, readable: Readable) -> Iterator[tuple[Copy, Travelling]]:
    for copy in saved_games.copies(rows):
        if not copy.ended and readable(copy.slot, saved := saved_games.read(rows, copy)):
            yield copy, Travelling(copy.slot, copy.turn, saved)


def _worth_keeping(rows: Rows, saves: list[Travelling]) -> list[Travelling]:
    """Not a game that has ended, nor an earlier state of another. Of equals, the first stays."""
    states: dict[tuple[str, str], list[Travelling]] = {}
    for save in sorted(saves, key=_how_far, reverse=True):
        slot, game_id = save.slot, save.saved.game["id"]
        further = states.setdefault((slot, game_id), [])
        ended = rows.get(history.ended_key(slot if " " in slot else None, game_id))
        if not ended and not any(_follows(other.saved, save.saved) for other in further):
            further.append(save)
    return [save for further in states.values() for save in further]


def _how_far(save: Travelling) -> tuple[int, bool, int, int, str]:
    _, moves, place, _ = save.saved
    return len(moves), _is_assisted(save.saved), place["milliseconds"], save.turn, encode(place)


def _follows(later: Saved, earlier: Saved) -> bool:
    same_moves = later.moves[: len(earlier.moves)] == earlier.moves
    return same_moves and _is_assisted(later) >= _is_assisted(earlier)


def _is_assisted(saved: Saved) -> bool:
    return bool(saved.game.get("assisted"))


def _is_blank(saved: Saved) -> bool:
    """A game that was only looked at."""
    return not (saved.moves or _is_assisted(saved) or saved.game.get("rival"))
