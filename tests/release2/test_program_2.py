"""A program written for release 2. It passes there too, so never change it to suit a release."""

import csv
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from minespeak import Game, MinespeakError

SCRIPTS = Path(__file__).with_name("scripts")
STORE = Path(__file__).parents[1] / "fixtures/store-2.db"


@pytest.mark.parametrize("name", ["by_hand.txt", "recording.txt"])
def test_a_script_passes(run, tmp_path, name):
    result = run("check", "--strict", "--junit", tmp_path / "out.xml", SCRIPTS / name)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    assert len(list(ElementTree.parse(tmp_path / "out.xml").iter("testcase"))) == 1


def test_a_program_reads_the_board_and_moves_the_clock():
    game = Game(board="....\n....\n*..*\n")
    game.wait(0)
    assert game.send("reveal 1 1").other is None
    game.wait(7)
    assert game.send("flag 3 1").seconds == 7
    assert game.board == ("0000", "1111", "F...")


def test_a_program_finds_a_pair_and_acts_on_it():
    game = Game("fixed")
    game.send("reveal")
    pair = next(reply for reply in (game.send("jump") for _ in range(30)) if reply.other)
    assert pair.event == "jumped" and pair.other != pair.cursor
    assert "flagged" in [game.send(f"flag {clue}").event for clue in ("first", "second")]


def test_a_language_changes_only_the_words():
    english, german = (Game("fixed", language=code).send("flag 3 5") for code in ("en", "DE-at"))
    assert english.speech != german.speech
    assert (english.event, english.cursor, english.flags) == (german.event, german.cursor, 1)
    with pytest.raises(MinespeakError):
        Game(language="nonsense")


def test_a_pipe_gets_the_daily_boards_id_at_once(run):
    result = run("daily", "--date", "2026-03-02", "--json", "--save", lines=["share"])
    greeting, shared = map(json.loads, result.stdout.splitlines())
    assert (greeting["phase"], greeting["revealed"], greeting["cursor"]) == ("playing", 40, [5, 2])
    assert shared["event"] == "share" and "8x8:" in shared["speech"]


def test_the_csv_keeps_its_columns(run, home):
    home.mkdir()
    shutil.copy(STORE, home / "minespeak.db")
    rows = list(csv.DictReader(run("records", "--csv").stdout.splitlines()))
    lost = {"date": "2026-03-03", "mode": "daily", "no_guess": "true", "result": "lost"}
    lost |= {"seconds": "3", "bbbv": "16", "actions": "3", "assisted": "false", "score": "310"}
    lost |= {"milliseconds": "3900", "bbbv_solved": "3", "bbbv_per_second": "0.769"}
    lost |= {"efficiency": "100", "daily_date": "2026-03-03"}
    assert len(rows) == 10 and rows[7].items() >= lost.items()
