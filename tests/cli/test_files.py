import json
import os
import subprocess

import pytest

from minespeak import Game
from minespeak.boards.formats import load_layout
from tests.rigs import clean_environment, require, require_module

GRID = "*...\n..*.\n....\n"


@pytest.mark.parametrize("form", ["grid", "mbf", "mine", "tatham"])
def test_convert_writes_what_it_reads(run, write, form):
    source, target = write("in.txt", GRID), write("out", "*.")
    assert run("convert", source, "--to", form, "--output", target).returncode == 0
    assert run("convert", target, "--to", "grid").stdout == GRID


def test_convert_never_leaves_half_a_file(run, write, home):
    resource = require_module("resource")
    source, target = write("in.txt", ("*" + "." * 98 + "\n") * 99), write("out", "*.")
    result = run(
        *("convert", source, "--to", "grid", "--output", target),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        env=clean_environment(home) | {"PYTHONDONTWRITEBYTECODE": "1"},  # or they are cut short
    )
    assert (result.returncode, target.read_text()) == (2, "*.") and "too large" in result.stderr
    assert sorted(os.listdir(target.parent)) == ["in.txt", "out"]


def test_simon_tathams_game_and_ours_read_each_others_ids(run):
    mines = require("sgt-mines")
    theirs = subprocess.check_output([mines, "--generate", "1", "30x16n99"], text=True).strip()
    assert len(load_layout(theirs).mines) == 99
    assert run("convert", theirs, "--to", "tatham").stdout.strip() == theirs
    ours = run("fixed", lines=["share"]).stdout.split()[-1]
    for game_id, accepted in ((ours, True), (ours[:-3], False)):
        checked = subprocess.run([mines, "--generate", "1", game_id], capture_output=True)
        assert (checked.returncode == 0) == accepted


def test_analyze_gives_exact_odds_and_takes_no_flag_for_proof(run, write):
    found = json.loads(run("analyze", write("a.mine", "3x2x1\n1FH\n1HH"), "--json").stdout)
    assert found["probabilities"] == [[None, 0.5, 0], [None, 0.5, 0]]
    assert (found["hint"]["kind"], found["hint"]["square"]) == ("safe", [1, 3])
    assert run("analyze", write("b.mine", "2x2x1\n1H\n1H")).stdout.splitlines() == [
        "No square is provably safe, so you must guess. "
        "The safest is row 1 column 2, where the chance of a mine is 50 percent.",
        "Row 1: column 2, 50 percent.",
        "Row 2: column 2, 50 percent.",
    ]


def test_analyze_names_an_impossible_clue(run, write):
    result = run("analyze", write("a.mine", "2x2x1\n4H\nHH"))
    assert result.returncode == 2 and "the 4 at row 1 column 1" in result.stderr


@pytest.mark.parametrize("name", [" board", "board.", " board.", "board?", "my board!"])
@pytest.mark.parametrize("form", ["{}", '"{}"'])
def test_a_file_is_found_by_its_exact_name(write, tmp_path, monkeypatch, name, form):
    monkeypatch.chdir(tmp_path)
    write(name, GRID), write("board", "*.\n..\n"), write("my board", "*.\n..\n")
    assert "4 by 3" in Game("fixed").send(f"load {form.format(name)}").speech
    os.remove(name)
    assert Game("fixed").send(f'export "{name}"').event == "export"
    assert Game("fixed").send(f"import {form.format(name)}").event == "import"


@pytest.mark.parametrize("line", ["load  board", "Load board.", 'load "board".', "load, board"])
def test_a_stray_space_or_a_dictated_stop_still_finds_a_file(write, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    write("board", GRID)
    assert "4 by 3" in Game("fixed").send(line).speech


def test_a_new_file_is_named_as_typed_but_for_stray_spaces(tmp_path, monkeypatch):
    (folder := tmp_path / "new").mkdir()
    monkeypatch.chdir(folder)
    for line in ("export a.", "share  b", 'share " c"', "share."):
        Game("fixed").send(line)
    assert sorted(os.listdir()) == [" c", "a.", "b"]
