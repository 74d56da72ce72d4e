"""Release 1 itself, run beside and after this release on the same store."""

import io
import json
import subprocess
import sys
import tarfile
from contextlib import ExitStack

import pytest

from minespeak.storage.store import Saved
from tests.players import winning_reveals
from tests.rigs import ROOT, clean_environment
from tests.storage.stores import put_released_store, released_rows, set_aside, sql, win_in

RELEASE_1 = "85a4b0b"
WINNING = ["reveal {} {}".format(*square) for square in winning_reveals()]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    try:
        command = ["git", "archive", RELEASE_1, "src"]
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"release 1 ({RELEASE_1}) is not in this clone; fetch the whole history")
    folder = tmp_path_factory.mktemp("release-1")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(folder)
    return folder / "src"


class OldGame:
    def __init__(self, process):
        self._process = process
        self.greeting = json.loads(process.stdout.readline())

    def type(self, *lines):
        for line in lines:
            print(line, file=self._process.stdin, flush=True)
            reply = json.loads(self._process.stdout.readline())
            assert "Cannot save" not in reply["speech"] and "damaged" not in reply["speech"]
        return reply


@pytest.fixture
def old(source, home):
    """Starts release 1: with -m, the folder that it starts in comes before the installed copy."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "minespeak", *arguments, "--json", "--save"]
            process = subprocess.Popen(command, cwd=source, env=clean_environment(home), **pipes)
            game = OldGame(stack.enter_context(process))
            assert "other" not in game.greeting, "this is not release 1"
            return game

        yield start
    assert not set_aside(home)


def test_the_released_store_still_opens(launch, home):
    put_released_store(home)
    before, player = released_rows(home), launch()
    assert player.greeting.speech == (
        "Resumed classic: 47 of 71 safe squares revealed, 1 of 10 flags placed, "
        "time 1 minute 5 seconds. row 8 column 3, covered, flagged"
    )
    assert released_rows(home) == before
    assert player.type("bookmark corner").cursor == (9, 9)
    assert player.type("records").speech.startswith(
        "Fixed: 1 game played, 1 won. Best score 710. Practice: 1 game played, 1 "
        "won. Best time 42 seconds, on 25 December 2026"
    )
    assert player.type("play 20x10/30").flags == 1
    assert player.type("play shared").speech.startswith("Resumed imported")
    player.type("play classic")
    assert player.win().event == "won"
    assert player.store.records().games[-1].actions is None


def test_an_open_game_outlives_the_upgrade_and_each_win_counts_once(old, launch):
    before = old("fixed")
    before.type(*WINNING, "new", WINNING[0])
    player = launch("classic")
    win_in(player, 30)
    player.type("new", "reveal 5 5")
    player.lose()
    assert before.type(*WINNING[1:])["event"] == "won"
    for speech in before.type("records")["speech"], player.type("records").speech:
        assert "Fixed: 2 games played, 2 won" in speech
        assert "Classic: 2 games played, 1 won. Best time 30 seconds" in speech
    assert len(launch().store.records().games) == 4


def test_an_ordinary_game_passes_between_the_releases(old, launch):
    launch("fixed").type("reveal", "jump", "bookmark here", "flag 3 1")
    game = old()
    assert (game.greeting["revealed"], game.type("flag 3 3")["flags"]) == (24, 2)
    assert launch().greeting.flags == 2


@pytest.mark.parametrize(
    ("slot", "moves"),
    [("daily", '["flag",[1,1]]'), ("fixed", '["unheard of",[1,1]]'), ("fixed", '["flag",[1,1],2]')],
)
def test_release_1_never_meets_a_save_that_it_would_remove(old, launch, slot, moves):
    player = launch("fixed")
    player.type("flag")
    ordinary = player.store.load("fixed")
    later = Saved(ordinary.game.replace('["flag",[1,1]]', moves), ordinary.place)
    player.store.save(slot, later)
    assert not player.store.notices
    old().type("play fixed", "new", *WINNING)
    assert launch("expert").store.load(slot).game == later.game


def test_a_game_that_both_releases_change_is_kept_twice(old, launch, home):
    launch("fixed").type("reveal")
    game, player = old("fixed"), launch("fixed")
    player.type(*["flag 3 1"] * 1101)  # long enough to leave release 1's table
    assert sql(home, "SELECT slot FROM games") == []
    game.type("flag 3 3", "flag 3 5")
    assert player.type("where").flags == launch("fixed").greeting.flags == 1
    player.win()
    assert launch("fixed").greeting.flags == 2


def test_a_pair_move_and_the_daily_board_outlive_release_1(old, launch, run):
    player = launch("fixed")
    player.type("reveal")
    while not player.type("jump").other:
        pass
    flags = max(player.type(f"flag {clue}").flags for clue in ("first", "second"))
    assert flags and player.session.round.moves[-1].apart_from
    daily = ("daily", "--json", "--save")
    before = json.loads(run(*daily, lines=["covered", "flag"]).stdout.splitlines()[-1])
    assert old().type("play fixed")["flags"] == 0
    assert json.loads(run(*daily).stdout)["flags"] == before["flags"] == 1
    player = launch("fixed")
    player.type("reveal")
    player.win()
    assert launch("fixed").greeting.flags == flags
