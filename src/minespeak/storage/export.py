"""The export file, and merging one into a store. docs/store.md describes the format."""

import hashlib
import json
import re
from collections import Counter
from typing import Any

from minespeak.base import files
from minespeak.base.errors import MinespeakError
from minespeak.base.messages import Text, msg
from minespeak.rules.records import is_count, is_name
from minespeak.settings import SETTINGS
from minespeak.storage import history, merging, saved_games
from minespeak.storage.merging import Contents as Contents
from minespeak.storage.merging import Readable, Travelling
from minespeak.storage.saved_games import Saved
from minespeak.storage.shelf import MemoryShelf, Rows, encode
from minespeak.storage.store import ARRIVING, Store
from minespeak.storage.upgrading import upgrade

LIMIT_MB = 64
VERSION = 2
_FORMAT = "minespeak export"
# The others depend on a device's voice, screen, speakers or braille display.
_PORTABLE = (
    *("verbosity", "language", "confirm", "undo", "no_guess", "earcons", "tones", "spelling"),
    *("theme", "ink", "paper", "cursor_colour", "tiles", "number_colours", "status_line"),
)
# Parsed, a list takes far more memory than its two bytes. Real games reach the limit of size first.
_WEIGHTS, _HEAVIEST = {b"[": 4, b"{": 8, b",": 1, b'"': 1}, 16_000_000
_LARGEST_COUNT = 2**40  # 35 years of milliseconds, and far below what the store can add to


def _not_an_export(path: str) -> Text:
    return msg("{path} is not a Minespeak export", path=path)


def recognises(content: bytes) -> bool:
    start = content[: files.MEGABYTE].decode(files.encoding_of(content), "ignore").lstrip()
    return start.startswith("{") and bool(re.search(rf'"format"\s*:\s*"{_FORMAT}"', start))


def collect(store: Store, readable: Readable) -> Contents:
    """The same games give the same contents, in whatever order they came."""
    if (rows := store.snapshot()) is None:
        raise MinespeakError(msg("Nothing was exported, since your games cannot be read"))
    chosen = store.chosen_settings()
    settings = {name: SETTINGS[name].text(chosen[name]) for name in _PORTABLE if name in chosen}
    contents = merging.contents_of(rows, readable)
    saves = [save for save in contents.saves if not merging.is_blank(save.saved)]
    return contents._replace(saves=saves, settings=settings)


def united(contents: Contents, older: Contents) -> tuple[Contents, Contents]:
    """Both together, and what only `older` held."""
    merging.merge(rows := MemoryShelf(), contents)
    kept = merging.merge(rows, older)
    return merging.contents_of(rows)._replace(settings=older.settings | contents.settings), kept


def write(contents: Contents) -> bytes:
    body = contents._asdict()
    head = {"format": _FORMAT, "version": VERSION, "sha256": _digest(body)}
    return f"{encode(head | body)}\n".encode()


def read(content: bytes, path: str, readable: Readable) -> Contents:
    """Raises MinespeakError, which names the file, unless every part of it is sound."""
    path = files.shown(path)
    if not recognises(content):
        raise MinespeakError(_not_an_export(path))
    if sum(weight * content.count(mark) for mark, weight in _WEIGHTS.items()) > _HEAVIEST:
        raise MinespeakError(msg("{path} holds more than an export can", path=path))
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        problem = msg("{path} is cut short or damaged. Export it again", path=path)
        raise MinespeakError(problem) from None
    if document.pop("format", None) != _FORMAT:
        raise MinespeakError(_not_an_export(path))
    if isinstance(version := document.pop("version", None), int) and version > VERSION:
        raise MinespeakError(msg("{path} is from a newer version of Minespeak", path=path))
    try:
        if version not in range(1, VERSION + 1) or document.pop("sha256") != _digest(document):
            raise ValueError("the digest does not match")
        contents = _checked(Contents(**document), readable)
        return contents if version == VERSION else _upgraded(contents)
    except (ValueError, LookupError, TypeError, RecursionError, MinespeakError):
        problem = msg("{path} has been changed since it was exported", path=path)
        raise MinespeakError(problem) from None


def _digest(body: dict[str, Any]) -> str:
    """Of the values, so that spacing, line ends and encoding make no difference."""
    text = json.dumps(body, separators=(",", ":"), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def _checked(raw: Any, readable: Readable) -> Contents:
    json.dumps(raw, ensure_ascii=False, allow_nan=False).encode()  # fails on half a surrogate pair
    entries: list[Any] = [
        [kind(*values).checked() for values in some]
        for kind, some in zip(history.FOLDERS, raw.entries, strict=True)
    ]
    saves = [
        Travelling(slot, at, Saved(*saved)) for slot, at, saved in saved_games.frozen(raw.saves)
    ]
    for slot, turn, saved in saves:
        sound = re.fullmatch(r"[\w/ -]{1,80}", slot) and isinstance(saved.moves, tuple)
        if not (sound and is_count(turn) and saved.ended is False and readable(slot, saved)):
            raise ValueError("a save has a wrong value")
        counts = [*map(saved.game.get, ("hints", "mistakes")), *saved.place.values()]
        if not is_name(saved.id) or any(isinstance(n, int) and n > _LARGEST_COUNT for n in counts):
            raise ValueError("a save could not be played on")
    # A later release may let more settings travel.
    settings = {n: v for n, v in dict(raw.settings).items() if n in _PORTABLE and n in SETTINGS}
    for name, text in settings.items():
        SETTINGS[name].parse(text)
    return Contents(*entries)._replace(saves=saves, settings=settings)


def _upgraded(contents: Contents) -> Contents:
    rows = MemoryShelf({history.key_of(e): encode(e) for some in contents.entries for e in some})
    for slot, turn, saved in contents.saves:
        saved_games.put(rows, saved_games.new_copy(slot, turn), saved)
    upgrade(rows)
    return merging.contents_of(rows)._replace(settings=contents.settings)


def merge(store: Store, contents: Contents, readable: Readable) -> Contents:
    """In one transaction. This gives what was new."""
    chosen = store.chosen_settings()
    settings = {name: text for name, text in contents.settings.items() if name not in chosen}

    def work(rows: Rows) -> Contents:
        for name, text in settings.items():
            rows.put(ARRIVING + name, encode(text))
        return merging.merge(rows, contents, readable)._replace(settings=settings)

    if (new := store.change(work)) is None:
        raise MinespeakError(msg("Nothing was imported, since it could not be saved"))
    return new


def has_doubled(store: Store, new: Contents) -> bool:
    """Whether a game that came shares its slot with another."""
    games = Counter(claim.copy.slot for claim in store.games())
    return any(games[save.slot] > 1 for save in new.saves)
