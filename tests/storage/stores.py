"""Looking into a store, and playing games that put something there."""

import shutil
import sqlite3
from contextlib import closing

from tests.rigs import ROOT


def sql(home, statement, name="minespeak.db"):
    with closing(sqlite3.connect(home / name)) as db, db:
        db.execute("PRAGMA ignore_check_constraints = ON")
        return db.execute(statement).fetchall()


def put_released_store(home, release=1):
    home.mkdir()
    shutil.copy(ROOT / f"tests/fixtures/store-{release}.db", home / "minespeak.db")


def dump(home, name="minespeak.db"):
    with closing(sqlite3.connect(home / name)) as db:
        return sorted(db.iterdump())


def set_aside(home):
    return list(home.glob("*damaged*"))


def win_in(player, seconds):
    player.type("new", "reveal 5 5")
    player.wait(seconds)
    return player.win()
