"""Looking into a store, and playing games that put something there."""

import shutil
import sqlite3
from contextlib import closing

from minespeak.rules.records import Finished
from tests.rigs import ROOT


def sql(home, statement, name="minespeak.db"):
    with closing(sqlite3.connect(home / name)) as db, db:
        db.execute("PRAGMA ignore_check_constraints = ON")
        return db.execute(statement).fetchall()


def put_released_store(home, release=1):
    """Releases 1 and 2 wrote format 1, and release 3 writes format 2."""
    home.mkdir()
    shutil.copy(ROOT / f"tests/fixtures/store-{release}.db", home / "minespeak.db")


def dump(home, name="minespeak.db"):
    with closing(sqlite3.connect(home / name)) as db:
        return sorted(db.iterdump())


def set_aside(home):
    return list(home.glob("*damaged*"))


def add_games(store, count):
    """They wait for the next save."""
    for number in range(count):
        game_id = f"{number * 2654435761 % 2**48:012x}-5-5"  # as scattered and as long as real ones
        store.count_game(game_id, "classic", no_guess=False)
        values = "classic", "2026-12-25", 9000 + number, 710, False, number % 3 > 0, False
        store.add_finished(Finished(*values, 15, 15, 20, id=game_id))


def win_in(player, seconds):
    player.type("new", "reveal 5 5")
    player.wait(seconds)
    return player.win()
