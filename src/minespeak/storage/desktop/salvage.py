"""Making a sound store from a damaged one, or from one that has another file's log beside it."""

import json
import os
import re
import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from operator import ne
from pathlib import Path

from minespeak.events.notices import Notice
from minespeak.rules.records import Finished, Played
from minespeak.storage import history, merging
from minespeak.storage.desktop import database, migration
from minespeak.storage.desktop.database import FAULTS, LOG_SUFFIX
from minespeak.storage.desktop.folders import locked
from minespeak.storage.desktop.watch import SPARE_SUFFIX, has_foreign_log
from minespeak.storage.merging import Contents
from minespeak.storage.shelf import MemoryShelf
from minespeak.storage.upgrading import upgrade
from minespeak.wording.storage import store_set_aside

# SQLite stores a row's key and its text side by side, so they can be found without its structure.
_ROW_START = re.compile(rb"(?:played|ended|memory|facts|seen|slot|save)/[\w /-]{1,170}(?=[\[{])")
_CHECKSUM = re.compile(rb"[0-9a-f]{8}")
_PAGE_BYTES = 4096
_SAVES = ("slot/", "save/")


def create(path: str) -> None:
    with locked(path):
        if not os.path.exists(path):  # another window may have been quicker
            draft = _draft(path, Contents())
            _remove(path)  # a log without its store
            os.rename(draft, path)


def rebuild(path: str, rescued: Iterable[Contents]) -> list[Notice]:
    """`rescued` is what the store held before another program overwrote it."""
    with locked(path):
        try:
            database.connect(path, wait_for_lock=True, verify=True).close()
        except FAULTS as error:
            if not database.is_damage(error):
                raise
        else:
            return []  # another window was quicker
        rows = MemoryShelf()
        for found in _readable_in(path), *rescued:
            merging.merge(rows, found)
        contents = merging.contents_of(rows)
        draft, aside = _draft(path, contents), _unused_name(path)
        for suffix in ("", LOG_SUFFIX, "-shm"):
            with suppress(FileNotFoundError):
                os.rename(path + suffix, aside + suffix)
        os.rename(draft, path)
    saves = [save for save in contents.saves if not merging.is_blank(save.saved)]
    return [store_set_aside(aside, contents._replace(saves=saves).tally())]


def part_from_foreign_log(path: str) -> list[Contents]:
    """SQLite would lay the old file's log over the new one. Here their games are merged instead.

    Gives the old file's games, if the new one is too damaged to take them.
    """
    if not has_foreign_log(path):
        return []
    with locked(path):
        if not has_foreign_log(path):  # another window was quicker
            return []
        draft, old, games = f"{path}-draft", f"{path}-old", Contents()
        try:
            for copy in draft, old:
                _remove(copy)
            shutil.copyfile(path, draft)
            Path(old).touch()
            for suffix, copy in (SPARE_SUFFIX, old), (LOG_SUFFIX, old + LOG_SUFFIX):
                with suppress(FileNotFoundError):
                    shutil.copyfile(path + suffix, copy)
            _merge_into(draft, games := _readable_in(old))
            os.replace(draft, path)
            _remove(path, (LOG_SUFFIX, "-shm"))
        except FAULTS as error:
            if not database.is_damage(error):  # or a kill cut a checkpoint short: it needs the log
                raise
            return [games]
        finally:
            for copy in draft, old:
                _remove(copy)
    return []


def _draft(path: str, contents: Contents) -> str:
    """A whole store beside `path`, so that a kill or a full disk never leaves half of one there."""
    _remove(draft := f"{path}-draft")
    try:
        _merge_into(draft, contents)
    except BaseException:
        _remove(draft)
        raise
    return draft


def _merge_into(draft: str, contents: Contents) -> None:
    with closing(database.connect(draft, False, True)) as db, database.transaction(db, True):
        merging.merge(database.Table(db), contents)
    if database.log_size(draft):
        raise sqlite3.OperationalError("disk I/O error")


def _remove(path: str, suffixes: tuple[str, ...] = ("", LOG_SUFFIX, "-shm")) -> None:
    for suffix in suffixes:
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
            database.check(db)
            found = scan(db)  # all is sound, so what only carving found had been removed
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
            names = "key", "text", "sum" if "sum" in database.columns_of(db) else "NULL"
            columns = ", ".join(f"CAST(ifnull({name}, '') AS BLOB)" for name in names)
            for row in db.execute(f"SELECT {columns} FROM rows ORDER BY key {way}"):
                rows.update(_mended(*row))
            break
    return rows


def _carved(path: str) -> dict[str, str]:
    content = Path(path).read_bytes() if os.path.exists(path) else b""
    rows, decoder = {}, json.JSONDecoder()
    for key in _ROW_START.finditer(content):
        rest = content[key.end() : key.end() + _PAGE_BYTES]
        with suppress(ValueError, RecursionError):
            end = decoder.raw_decode(rest.decode("ascii", "replace"))[1]
            rows.update(_mended(key[0], rest[:end], rest[end : end + 8]))
    return rows


def _mended(key: bytes, text: bytes, checksum: bytes) -> dict[str, str]:
    """The row, with one flipped bit put right. Nothing if its checksum shows worse damage."""
    row = key + text
    if _CHECKSUM.fullmatch(checksum):
        changes = (
            row[:at] + bytes([byte ^ 1 << bit]) + row[at + 1 :]
            for at, byte in enumerate(row if len(row) < _PAGE_BYTES else b"")
            for bit in range(8)
        )
        # If only one digit differs, the damage is to the checksum itself.
        if sum(map(ne, database.checksum(row), checksum.decode())) > 1:
            row = next((r for r in changes if database.checksum(r) == checksum.decode()), b"")
    key, text = row[: len(key)], row[len(key) :]
    return {key.decode(errors="replace"): text.decode(errors="replace")} if row else {}


def copy_aside(db: sqlite3.Connection, path: str) -> str:
    aside = _unused_name(path)
    db.execute("VACUUM INTO ?", (aside,))
    return aside


def _unused_name(path: str) -> str:
    stem = f"{os.path.splitext(path)[0]}{database.SET_ASIDE}{time.strftime('%Y-%m-%d')}"
    aside, copy = f"{stem}.db", 1
    while os.path.exists(aside):
        copy += 1
        aside = f"{stem}-{copy}.db"
    return aside
