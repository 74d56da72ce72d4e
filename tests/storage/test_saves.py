import json
import os
import random
import shutil
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing

import pytest

from minespeak.storage.disk import DiskStore
from tests.players import Player
from tests.rigs import COMMAND, ROOT, clean_environment


@pytest.fixture
def launch(home):
    with ExitStack() as stack:

        def start(mode=None, **options):
            store = stack.enter_context(closing(DiskStore()))
            return Player(mode, store, **options)

        yield start


def sql(home, statement, name="minespeak.db"):
    with closing(sqlite3.connect(home / name)) as db, db:
        return db.execute(statement).fetchall()


def test_a_game_resumes_exactly_where_it_stood(launch):
    first = launch("expert")
    first.type("reveal 8 15", "covered", "flag", "bookmark home", "jump", "jump", "flagmode")
    first.wait(65)
    status = first.type("status")
    second = launch()
    assert second.greeting.speech.startswith(f"Resumed expert: {status.revealed} of 381")
    assert second.type("status") == status
    assert second.type("jump") == first.type("jump")
    assert second.type("bookmark home") == first.type("bookmark home")


def test_modes_keep_separate_games_and_shared_games_replace_none(launch):
    player = launch("classic")
    player.type("flag 1 1", "play 20x10/30", "flag 2 2")
    launch("classic", seed=4).type("flag 3 3", "new", "new expert", "flag 4 4")
    assert [launch(mode).greeting.cursor for mode in ("classic", "20x10/30")] == [(1, 1), (2, 2)]
    assert (launch("expert").greeting.flags, launch().greeting.cursor) == (0, (4, 4))
    launch(board="4x3:u820").type("flag 2 3")
    assert launch(board="4x3:u820").greeting.flags == 1
    assert launch("classic").greeting.flags == 1


def test_a_mode_named_after_an_imported_game_takes_its_own_slot(launch):
    launch(board="4x3:u820").type("flag", "new expert", "flag 2 2")
    assert launch("expert").greeting.cursor == (2, 2)
    assert launch(board="4x3:u820").greeting.flags == 1


def test_an_ended_game_or_new_starts_afresh_in_the_same_mode(launch):
    player = launch("expert")
    player.type("reveal")
    player.lose()
    again = launch()
    assert again.greeting.speech.startswith("Expert") and again.type("flag").revealed == 0
    launch("expert", new=True)
    assert launch().greeting.flags == 0


def test_two_windows_on_one_game_both_keep_their_moves(launch):
    launch("fixed").type("reveal")
    first, second = launch("fixed"), launch("fixed")
    first.type("flag 3 1")
    assert "Another window" not in second.type("down").speech
    assert launch("fixed").greeting.cursor == (3, 1)
    assert "Another window" in second.type("flag 3 5").speech
    assert "Another window" not in second.type("flag 3 3").speech
    second.win()
    assert launch("fixed").greeting.speech.endswith("row 3 column 1, covered, flagged")


@pytest.mark.parametrize("damage", ["garbage", "truncated", "table"])
def test_a_damaged_store_is_set_aside_and_the_player_is_told_where(launch, home, damage):
    player = launch("fixed")
    player.type("reveal")
    player.store.close()
    path = home / "minespeak.db"
    if damage == "table":
        sql(home, "DROP TABLE games")
    else:
        path.write_bytes(b"not a store" * 99 if damage == "garbage" else path.read_bytes()[:5000])
    before, player = path.read_bytes(), launch("fixed")
    (aside,) = home.glob("*damaged*.db")
    assert aside.read_bytes() == before and str(aside) in player.greeting.speech
    assert player.type("flag").speech == "row 1 column 1, covered, flagged"
    assert launch("fixed").greeting.flags == 1


@pytest.mark.parametrize("damage", ["game = replace(game, 'reveal', 'x')", "place = 7"])
def test_one_damaged_game_costs_no_other_game_and_no_record(launch, home, damage):
    launch("fixed").win()
    launch("expert").type("flag")
    launch("classic").type("reveal")
    sql(home, f"UPDATE games SET {damage} WHERE slot = 'classic'")
    before, player = sql(home, "SELECT * FROM games"), launch()
    (aside,) = home.glob("*damaged*.db")
    assert sql(home, "SELECT * FROM games", aside.name) == before
    assert str(aside) in player.greeting.speech
    assert player.type("play expert").flags == len(player.store.records().wins) == 1
    assert "damaged" not in launch("classic").greeting.speech


def test_a_store_from_a_newer_version_is_left_untouched(launch, home):
    home.mkdir()
    sql(home, "PRAGMA user_version = 2")
    before, player = (home / "minespeak.db").read_bytes(), launch("fixed")
    assert "newer version" in player.greeting.speech
    assert player.type("flag").speech == "row 1 column 1, covered, flagged"
    player.store.close()
    assert [file.read_bytes() for file in home.iterdir()] == [before]


def test_an_unusable_folder_is_announced_once_and_saving_catches_up(launch, home):
    home.write_text("a file where the folder should be")
    player = launch("fixed")
    said = [player.greeting.speech, player.type("reveal").speech, player.win().speech]
    assert ["Cannot save" in speech for speech in said] == [True, False, False]
    home.unlink()
    assert player.type("where").speech.startswith("Saving works again")
    assert len(launch().store.records().wins) == 1


def test_a_full_disk_is_announced_once_and_play_goes_on(run, home):
    resource = pytest.importorskip("resource")
    run("fixed", "--save", lines=["reveal"])
    result = run(
        *("fixed", "--save"),
        lines=["flag 3 1", "flag 3 3"] * 21,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
    )
    assert (result.returncode, result.stdout.count("Cannot save")) == (0, 1)
    assert result.stdout.startswith("Resumed") and len(result.stdout.splitlines()) == 43
    assert "Resumed fixed: 24 of 71" in run("--save").stdout


def test_the_released_store_still_opens(launch, home):
    home.mkdir()
    shutil.copy(ROOT / "tests/fixtures/store-1.db", home / "minespeak.db")
    player = launch()
    assert player.greeting.speech == (
        "Resumed classic: 47 of 71 safe squares revealed, 1 of 10 flags placed, "
        "time 1 minute 5 seconds. row 8 column 3, covered, flagged"
    )
    assert player.type("bookmark corner").cursor == (9, 9)
    assert player.type("records").speech.startswith(
        "Fixed: 1 game played, 1 won. Best score 710. Practice: 1 game played, 1 "
        "won. Best time 42 seconds, on 25 December 2026"
    )
    assert player.type("play 20x10/30").flags == 1
    assert player.type("play shared").speech.startswith("Resumed imported")


def test_piped_games_touch_nothing_stored(run, home):
    assert run("fixed", lines=["reveal", "set rate 5"]).returncode == 0
    assert not home.exists()


@pytest.mark.parametrize("batch", range(8))
def test_an_announced_move_survives_25_kills_at_random_moments(home, batch):
    chooser, announced = random.Random(batch), 0
    squares = [f"flag {row} {column}\n" for row in range(1, 41) for column in range(1, 41)]
    command = [COMMAND, "40x40/1500", "--json", "--save"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    for _ in range(26):
        with subprocess.Popen(command, env=clean_environment(home), **pipes) as game:
            saved = json.loads(game.stdout.readline())["flags"]
            assert announced <= saved <= announced + 1
            game.stdin.write("".join(squares[saved : saved + 50]))
            game.stdin.flush()
            time.sleep(chooser.random() / 100)
            game.kill()
            heard = [line for line in game.stdout if line.endswith("\n")]
            announced = json.loads(heard[-1])["flags"] if heard else saved
    assert announced and not [name for name in os.listdir(home) if "damaged" in name]
