"""Killing the installed command at a random moment, and seeing what the store kept.

Each way gives the moves that were announced, those that were stored, and whether the kill fell
in the middle of the work.
"""

import json
import shutil
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from minespeak.play.activities import is_readable
from minespeak.storage import export
from minespeak.storage.desktop import open_store
from tests.players import Player
from tests.rigs import COMMAND, SILENT, clean_environment, eventually
from tests.storage.stores import add_games, dump, put_released_store, set_aside, sql

FLAGS = 90
IMPORTED_GAMES = 2000
MODE = "99x9/500"


class Outcome(NamedTuple):
    announced: int
    stored: int
    midway: bool

    @property
    def safe(self):
        """A move may be stored and not yet announced, but never the other way round."""
        return self.announced <= self.stored <= self.announced + 1


def in_terminal(home, chooser):
    from tests.rigs.terminal import Terminal

    script = _fresh_script(home)
    with closing(Terminal(_arguments(script), clean_environment(home))) as game:
        game.shows("squares revealed")
        game.send(*["f", "right"] * FLAGS)
        eventually(lambda: game.read(emulate=False) or _flags_in(script))
        deadline = time.monotonic() + chooser.random() / 20
        while time.monotonic() < deadline:
            game.read(emulate=False)
    return _outcome(home, script)


def in_window(home, chooser, desk):
    script = _fresh_script(home)
    game = desk.open([COMMAND, "--window", *_arguments(script)], clean_environment(home))
    keys = ["xdotool", "key", "--delay", "2", *["f", "Right"] * FLAGS]
    with subprocess.Popen(keys, env=desk.environment):
        eventually(lambda: _flags_in(script))
        time.sleep(chooser.random() / 10)
        game.kill()
        game.wait()
    return _outcome(home, script)


def in_upgrade(home, chooser):
    """Midway here means that the new format was not yet committed."""
    shutil.rmtree(home, ignore_errors=True)
    put_released_store(home, chooser.choice([1, 2]))
    before, flags_before, records = dump(home), _stored_flags(home, "20x10/30"), _records(home)
    command = [COMMAND, "20x10/30", "--json", "--save"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=clean_environment(home), **pipes) as game:
        game.stdin.write("".join(f"flag 10 {column}\n" for column in range(1, 21)))
        game.stdin.flush()
        while not (home / "minespeak.db-wal").exists():
            assert game.poll() is None
            time.sleep(0.0001)
        time.sleep(chooser.random() ** 3 / 20)
        game.kill()
        heard = [json.loads(line) for line in game.stdout if line.endswith("\n")]
    assert _records(home) == records
    midway = sql(home, "PRAGMA user_version") == [(1,)]
    assert dump(home, "minespeak.db" if midway else "minespeak-format-1.db") == before
    announced = heard[-1]["flags"] if heard else flags_before
    stored = _stored_flags(home, "20x10/30")
    return Outcome(announced - flags_before, stored - flags_before, midway)


def in_import(home, chooser):
    """An import is one move. Midway here means that it was not yet committed."""
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    path, log = home / "games.json", home / "minespeak.db-wal"
    path.write_bytes(_large_export())
    with patch.dict("os.environ", MINESPEAK_HOME=str(home)), closing(open_store()):
        pass
    pipes = {"stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND, "import", path], env=clean_environment(home), **pipes) as game:
        while not log.exists() and game.poll() is None:
            time.sleep(0.0001)
        time.sleep(chooser.random() ** 2 / 2)
        game.kill()
        announced = "Added" in game.stdout.read()
    with _copy_of(home) as store:
        records = store.records()
        found = (
            len(records.games),
            records.played["classic"],
            store.slots(),
            store.chosen_settings(),
        )
    whole = IMPORTED_GAMES, IMPORTED_GAMES, ["fixed"], {"undo": True}
    assert found in (whole, (0, 0, [], {}))
    return Outcome(announced, found == whole, found != whole)


@cache
def _large_export():
    player = Player("fixed")
    player.type("set undo on", "flag")
    add_games(player.store, IMPORTED_GAMES)
    return export.write(export.collect(player.store, is_readable))


def _fresh_script(home):
    home.mkdir(exist_ok=True)
    script = home / "heard.txt"
    script.write_text("")
    return script


def _arguments(script):
    """The recording takes each announcement before the screen or a voice does."""
    return MODE, "--new", "--record", script, "--view", "board", *SILENT


def _flags_in(script):
    return script.read_text().count("\nsounds flag\n")


def _outcome(home, script):
    announced = _flags_in(script)
    return Outcome(announced, _stored_flags(home, MODE), announced < FLAGS)


def _stored_flags(home, mode):
    with _copy_of(home) as store:
        return Player(mode, store).greeting.flags


def _records(home):
    with _copy_of(home) as store:
        return vars(store.records())


@contextmanager
def _copy_of(home):
    """So that the next game meets the files as the kill left them."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(home, Path(folder, "home"))
        with patch.dict("os.environ", MINESPEAK_HOME=str(copy)), closing(open_store()) as store:
            yield store
        assert not set_aside(copy)
