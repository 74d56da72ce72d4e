"""Only proven corruption counts as damage."""

import os
import sqlite3
from contextlib import closing

import pytest

from minespeak.storage import saved_games
from minespeak.storage.desktop import database
from tests.rigs import clean_environment, require_module
from tests.storage.stores import put_released_store, running, set_aside, sql, win_in


def full_disk(home, room):
    """Options for `run`. Python would leave its cached modules cut short, so it writes none."""
    resource = require_module("resource")
    return {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        "env": clean_environment(home) | {"PYTHONDONTWRITEBYTECODE": "1"},
    }


@pytest.mark.parametrize("damage", ["garbage", "truncated", "table", "page"])
def test_a_damaged_store_is_set_aside_and_the_player_is_told_where(launch, home, damage):
    player = launch("fixed")
    player.type("reveal")
    player.store.close()
    path = home / "minespeak.db"
    whole = path.read_bytes()
    if damage == "table":
        sql(home, "DROP TABLE rows")
    elif damage == "page":
        path.write_bytes(whole[:-4096] + b"\xff" * 4096)
    else:
        path.write_bytes(b"not a store" * 99 if damage == "garbage" else whole[:5000])
    before, player = path.read_bytes(), launch("fixed")
    (aside,) = home.glob("*damaged*.db")
    assert aside.read_bytes() == before and str(aside) in player.greeting.speech
    assert player.type("flag").speech == "row 1 column 1, covered, flagged"
    assert launch("fixed").greeting.flags == 1


@pytest.mark.parametrize(
    "damage",
    [
        "text = replace(text, 'reveal', 'x') WHERE key LIKE '%/0'",
        "text = 7 WHERE key LIKE '%/place'",
        "text = json_set(text, '$.milliseconds', -1) WHERE key LIKE '%/place'",
        "text = CAST(x'ff' AS TEXT) WHERE key LIKE '%/game'",
        "key = key || '7' WHERE key LIKE '%/0'",
    ],
)
def test_one_damaged_game_costs_no_other_game_and_no_record(launch, home, damage):
    launch("fixed").win()
    launch("expert").type("flag")
    launch("classic").type("reveal")
    ((key,),) = sql(home, "SELECT key FROM rows WHERE key LIKE 'slot/classic/%'")
    sql(home, f"UPDATE rows SET sum = NULL, {damage} AND key LIKE 'save/{key.split('/')[-1]}/%'")
    everything = "SELECT key, hex(text) FROM rows"
    before, player = sql(home, everything), launch()
    (aside,) = home.glob("*damaged*.db")
    assert sql(home, everything, aside.name) == before
    assert str(aside) in player.greeting.speech
    assert player.type("play expert").flags == len(player.store.records().games) == 1
    assert "damaged" not in launch("classic").greeting.speech


def test_what_a_later_release_stored_is_left_alone(launch, home):
    launch("expert").type("flag")
    later = {
        "slot/hexagons/a": "[9999999999999999,1,false]",
        "save/a/game": "{}",
        "played/a": '["a","hexagons",false,2,1]',
        "moods/a": "7",
    }
    for row in later.items():
        sql(home, f"INSERT INTO rows (key, text) VALUES {row}")
    player = launch()
    assert player.greeting.speech.startswith("Resumed expert")
    assert win_in(player, 9).event == "won"
    assert "Hexagons: 2 games played" in player.type("records").speech
    assert dict(sql(home, "SELECT key, text FROM rows")).items() >= later.items()
    assert not set_aside(home)


def test_a_store_from_a_newer_version_is_left_untouched(launch, home):
    home.mkdir()
    sql(home, "PRAGMA user_version = 4")
    before, player = (home / "minespeak.db").read_bytes(), launch("fixed")
    assert "newer version" in player.greeting.speech
    assert player.type("flag").speech == "row 1 column 1, covered, flagged"
    player.store.close()
    assert [file.read_bytes() for file in home.iterdir()] == [before]


@pytest.mark.parametrize(
    "wrong",
    [
        ("ended", "json_set(text, '$[2]', 'x')"),
        ("ended", "json_set(text, '$[2]', -1)"),
        ("ended", "json_set(text, '$[3]', 1.5)"),
        ("ended", "json_set(text, '$[1]', 'soon')"),
        ("ended", "json_set(text, '$[1]', '2026-02-30')"),
        ("ended", "json_set(text, '$[0]', 'a/b')"),
        ("ended", "json_set(text, '$[0]', '=1+1')"),
        ("ended", "json_set(text, '$[4]', 'no')"),
        ("ended", "json_set(text, '$[7]', json('[]'))"),
        ("ended", "json_set(text, '$[10]', 3)"),
        ("ended", "CAST(x'ff' AS TEXT)"),
        ("played", "json_set(text, '$[3]', 'x')"),
        ("played", "json_set(text, '$[1]', NULL)"),
    ],
)
def test_a_wrong_value_costs_only_its_row_and_is_announced_once(launch, home, wrong):
    win_in(launch("classic"), 9)
    sql(home, "UPDATE rows SET sum = NULL, text = {1} WHERE key LIKE '{0}/%'".format(*wrong))
    win_in(launch("intermediate"), 30)
    player = launch("intermediate")
    assert "New best time by 10 seconds" in win_in(player, 20).speech
    assert player.type("records").speech.startswith("1 record cannot be read, and is skipped. ")
    speech = player.type("records").speech
    assert "Intermediate: 2 games played, 2 won" in speech and "skipped" not in speech
    assert not set_aside(home)


def test_records_skips_a_wrong_row_and_keeps_the_csv_clean(run, home):
    put_released_store(home)
    sql(home, "UPDATE wins SET milliseconds = 'x' WHERE mode = 'practice'")
    notice = "1 record cannot be read, and is skipped.\n"
    assert run("records").stdout.startswith(f"{notice}Fixed: 1 game played, 1 won")
    table = run("records", "--csv")
    assert (table.returncode, table.stderr, table.stdout.count("\n")) == (0, notice, 2)


def test_an_unusable_folder_is_announced_once_and_saving_catches_up(launch, home):
    home.write_text("a file where the folder should be")
    player = launch("fixed")
    said = [player.greeting.speech, player.type("reveal").speech, player.win().speech]
    assert ["Cannot save" in speech for speech in said] == [True, False, False]
    home.unlink()
    assert player.type("where").speech.startswith("Saving works again")
    assert len(launch().store.records().games) == len(player.store.records().games) == 1


@pytest.mark.parametrize("lines", [[], ["new"], ["learn"]])
def test_quitting_with_a_win_unsaved_says_so(launch, home, lines):
    home.write_text("a file where the folder should be")
    (player := launch("fixed")).win()
    assert "not saved" in player.type(*lines, "quit").speech


def test_a_full_disk_is_announced_once_and_play_goes_on(run, home):
    run("fixed", "--save", lines=["reveal"])
    lines = ["flag 3 1", "flag 3 3"] * 21
    result = run("fixed", "--save", lines=lines, **full_disk(home, 4096))
    assert (result.returncode, result.stdout.count("Cannot save")) == (0, 1)
    assert result.stdout.startswith("Resumed") and len(result.stdout.splitlines()) == 43
    assert "Resumed fixed: 24 of 71" in run("--save").stdout


@pytest.mark.parametrize("room", [0, 4096, 40_000])
@pytest.mark.parametrize("first_game", [True, False])
def test_a_killed_game_resumes_whole_on_a_full_disk(run, home, first_game, room):
    if not first_game:
        run("fixed", "--save", lines=["flag 9 9", "flag 9 9"])
    with running(home, "reveal 1 1", *["flag 3 1"] * 11, "flag 3 3") as game:
        game.kill()
    resumed = "Resumed fixed: 24 of 71 safe squares revealed, 2 of 10 flags"
    assert run("--save", lines=["where"], **full_disk(home, room)).stdout.startswith(resumed)
    assert run("--save").stdout.startswith(resumed) and not set_aside(home)


@pytest.mark.parametrize("room", [0, 20_000, 33_000])
def test_a_released_store_is_read_on_a_disk_too_full_to_upgrade_it(run, home, room):
    put_released_store(home)
    said = run("--save", lines=["records"], **full_disk(home, room)).stdout
    assert said.startswith("Resumed classic") and "Best time 42 seconds" in said
    assert said.count("Cannot save") == 1 and not set_aside(home)
    assert run("--save", lines=["records"]).stdout == said.replace(
        "Cannot save: the disk is full or the folder is read-only. Play goes on. ", ""
    )


def test_a_locked_store_is_read_and_then_upgraded_when_it_is_free(launch, home):
    put_released_store(home)
    with closing(sqlite3.connect(home / "minespeak.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        player = launch()
        assert player.greeting.speech.startswith("Resumed classic")
        assert player.type("flag").speech.startswith("Cannot save: another program has locked")
    assert player.type("where").speech.startswith("Saving works again")
    assert launch().greeting.flags == 0


def test_a_store_that_cannot_be_read_is_announced_and_left_as_it_is(launch, run, home):
    put_released_store(home)
    with closing(sqlite3.connect(home / "minespeak.db")) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        assert launch().greeting.speech.startswith("Your saved games cannot be read just now")
        table = run("records", "--csv")
        assert (table.returncode, table.stdout) == (2, "") and "locked" in table.stderr
    assert launch().greeting.speech.startswith("Resumed classic")


def test_a_path_that_begins_like_a_network_one_is_read(tmp_path):
    home = tmp_path / "100% mine? #1"
    put_released_store(home)
    path = f"/{home}/minespeak.db" if os.name == "posix" else rf"\\?\{home}\minespeak.db"
    assert "classic" in [c.slot for c in database.read_unwritable(path, saved_games.copies)]
