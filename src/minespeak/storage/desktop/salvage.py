"""Setting a damaged store aside, and making a new one from whatever can still be read."""

import json
import os
import re
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from minespeak.events.notices import Notice
from minespeak.rules.records import Finished, Played
from minespeak.storage import history, merging
from minespeak.storage.desktop import database, migration
from minespeak.storage.desktop.database import FAULTS, LOG_SUFFIX
from minespeak.storage.desktop.folders import locked
from minespeak.storage.merging import Contents
from minespeak.storage.shelf import MemoryShelf
from minespeak.storage.upgrading import upgrade
from minespeak.wording.storage import store_set_aside

# SQLite stores a row's key and its text side by side, so they can be found without its structure.
_ROW_START = re.compile(r"(?:played|ended|memory|facts|seen|slot|save)/[\w /-]{1,170}(?=[\[{])")
_PAGE_BYTES = 4096
_SAVES = ("slot/", "save/")


def create(path: str) -> None:
    with locked(path):
        if not os.path.exists(path):  # another window may have been quicker
            draft = _draft(path, Contents())
            _remove(path)  # a log without its store
            os.rename(draft, path)


def rebuild(path: str) -> list[Notice]:
    with locked(path):
        try:
            database.connect(path, wait_for_lock=True, verify=True).close()
        except FAULTS as error:
            if not database.is_damage(error):
                raise
        else:
            return []  # another window was quicker
        contents = _readable_in(path)
        draft, aside = _draft(path, contents), _unused_name(path)
        for suffix in ("", LOG_SUFFIX, "-shm"):
            with suppress(FileNotFoundError):
                os.rename(path + suffix, aside + suffix)
        os.rename(draft, path)
    saves = [save for save in contents.saves if not merging.is_blank(save.saved)]
    return [store_set_aside(aside, contents._replace(saves=saves).tally())]


def _draft(path: str, contents: Contents) -> str:
    """A whole store beside `path`, so that a kill or a full disk never leaves half of one there."""
    _remove(draft := f"{path}-draft")
    try:
        with closing(database.connect(draft, False, False)) as db, database.transaction(db, True):
            merging.merge(database.Table(db), contents)
        if database.log_size(draft):
            raise sqlite3.OperationalError("disk I/O error")
    except BaseException:
        _remove(draft)
        raise
    return draft


def _remove(path: str) -> None:
    for suffix in ("", LOG_SUFFIX, "-shm"):
        with suppress(FileNotFoundError):
            os.remove(path + suffix)


def _readable_in(path: str) -> Contents:
    rows, found = MemoryShelf(), _carved(path)
    # A log also holds moves that were later undone or replaced. Endings never are.
    found |= {k: v for k, v in _carved(path + LOG_SUFFIX).items() if not k.startswith(_SAVES)}
    if os.path.getsize(path):  # or SQLite would delete the log
        with suppress(*FAULTS), closing(database.open_file(path)) as db:
            found |= scan(db)
            migration.convert(db, database.tables(db), rows)
    # A record says in its text what its key should be, so a damaged key loses nothing.
    for key, text in found.items():
        entry = history.parse(Finished, text) or history.parse(Played, text)
        rows.put(history.key_of(entry) if entry else key, text)
    upgrade(rows)
    return merging.contents_of(rows)


def scan(db: sqlite3.Connection) -> dict[str, str]:
    """From each end as far as it goes, trusting no key to be in its place."""
    rows = {}
    for way in "ASC", "DESC":
        with suppress(*FAULTS):
            query = f"SELECT CAST(key AS TEXT), CAST(text AS TEXT) FROM rows ORDER BY key {way}"
            for key, text in db.execute(query):
                rows[key or ""] = text or ""
            break
    return rows


def _carved(path: str) -> dict[str, str]:
    text = Path(path).read_bytes().decode("ascii", "replace") if os.path.exists(path) else ""
    rows, decoder = {}, json.JSONDecoder()
    for key in _ROW_START.finditer(text):
        rest = text[key.end() : key.end() + _PAGE_BYTES]
        with suppress(ValueError, RecursionError):
            rows[key[0]] = rest[: decoder.raw_decode(rest)[1]]
    return rows


def copy_aside(db: sqlite3.Connection, path: str) -> str:
    aside = _unused_name(path)
    db.execute("VACUUM INTO ?", (aside,))
    return aside


def _unused_name(path: str) -> str:
    stem = f"{os.path.splitext(path)[0]}-damaged-{time.strftime('%Y-%m-%d')}"
    aside, copy = f"{stem}.db", 1
    while os.path.exists(aside):
        copy += 1
        aside = f"{stem}-{copy}.db"
    return aside
