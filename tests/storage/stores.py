"""Looking into a store, and playing games that put something there."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from itertools import count

from minespeak.play.activities import is_readable
from minespeak.rules.records import Finished
from minespeak.storage import export
from minespeak.storage.shelf import MemoryShelf
from minespeak.storage.store import Store
from tests.players import Player
from tests.rigs import COMMAND, ROOT, clean_environment


def sql(home, statement, name="minespeak.db"):
    with closing(sqlite3.connect(home / name)) as db, db:
        db.execute("PRAGMA ignore_check_constraints = ON")
        return db.execute(statement).fetchall()


def put_released_store(home, release=1):
    """Releases 1 and 2 wrote format 1, release 3 format 2, and release 4 format 3."""
    home.mkdir()
    shutil.copy(ROOT / f"tests/fixtures/store-{release}.db", home / "minespeak.db")


@contextmanager
def running(home, *lines):
    """The installed command on the fixed board, once it has answered these lines."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [COMMAND, "fixed", "--save"]
    with subprocess.Popen(command, env=clean_environment(home), **pipes) as game:
        game.stdout.readline()
        for line in lines:
            print(line, file=game.stdin, flush=True)
            game.stdout.readline()
        yield game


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


def reveal(player, mine=False):
    round_ = player.session.round
    mines = round_.layout.mines if round_.layout else ()
    if squares := [s for s in round_.board.covered() if (s in mines) == mine]:
        return player.type("reveal {} {}".format(*squares[0]))
    return None


def win(player):
    while (reply := reveal(player)).phase == "playing":
        pass
    return reply


def menu_of(player):
    """The labels under Switch mode."""
    player.type("play")
    labels = [player.session.language.say(i.label) for i in player.session.layers[-1]._items()]
    player.press("escape")
    player.wait(1)  # two quick Escapes would cover the game
    return labels


def choose(player, steps):
    player.type("play")
    return player.press(*["down"] * steps, "enter")


class Device:
    """Windows that share one set of rows, as the tabs of a browser do."""

    _luck = count(0, 1000)

    def __init__(self, today="2026-12-25"):
        self.rows, self.today, self._luck = MemoryShelf(), today, count(next(Device._luck), 50)

    def store(self):
        return Store(_Window(self.rows))

    def window(self, game=None, returning_to=None):
        world = {"today": lambda: self.today, "returning_to": returning_to}
        return Player(game, self.store(), luck=next(self._luck), world=world)

    def export(self):
        return export.write(export.collect(self.store(), is_readable))

    def take(self, other):
        export.merge(self.store(), export.read(other.export(), "a", is_readable), is_readable)


class _Window(MemoryShelf):
    def __init__(self, shared):
        super().__init__()
        self._rows = shared._rows


def win_in(player, seconds):
    player.type("new", "reveal 5 5")
    player.wait(seconds)
    return player.win()
