import json
import os
import subprocess

import pytest

from minespeak.boards.formats import load_layout
from tests.rigs import require

GRID = "*...\n..*.\n....\n"


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write_file


@pytest.mark.parametrize("form", ["grid", "mbf", "mine", "tatham"])
def test_convert_writes_what_it_reads(run, write, form):
    source, target = write("in.txt", GRID), write("out", "old")
    assert run("convert", source, "--to", form, "--output", target).returncode == 0
    assert run("convert", target, "--to", "grid").stdout == GRID


def test_convert_never_leaves_half_a_file(run, write):
    resource = pytest.importorskip("resource")
    source, target = write("in.txt", ("*" + "." * 98 + "\n") * 99), write("out", "old")
    result = run(
        *("convert", source, "--to", "grid", "--output", target),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert (result.returncode, target.read_text()) == (2, "old")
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


def test_check_reads_a_script_as_people_save_it_with_its_board_beside_it(run, write):
    write("games/My Board.txt", GRID)
    text = '\ufeffFlag test\r\n\r\nSTART --Board "My Board.txt"  \r\nPress F\r\n'
    text += "Says\tROW 1 column 1, covered, flagged \r\nlacks mine\r\nevent flagged"
    result = run("check", write("games/test.txt", text))
    assert (result.returncode, result.stdout.endswith("3 expectations held.\n")) == (0, True)


def test_a_mismatch_gives_file_line_expected_and_said(run, write):
    script = write("s.txt", "start fixed\ntype go 3 5\nsays hello \x1b[2J")
    result = run("check", script)
    assert (result.returncode, result.stdout.splitlines()) == (
        1,
        [
            f"{script}, line 3: mismatch.",
            "Expected: hello ?[2J",
            "The game said: row 3 column 5, covered",
            f"{script}: 1 of 1 expectation failed.",
        ],
    )


def test_a_mismatch_that_cannot_be_heard_is_pointed_out(run, write):
    result = run("check", write("s.txt", "start fixed\ntype go 3 5\nsays row 3, column 5 covered."))
    assert result.returncode == 1 and "only in punctuation" in result.stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("start fixed\npress f", "expects nothing"),
        ("press f\nsays x", "line 1: press comes before"),
        ("start fixed\nsay x", "did you mean says"),
        ("start fixed\ngo 3 5", "did you mean type go"),
        ("start fixed\npress Hyper\nsays x", "line 2: There is no key"),
        ("start fixed\nwait -1\nsays x", "line 2: wait takes"),
        ("start fixed\ncontains", "line 2: contains needs"),
        ("start hard\nsays x", "line 1: There is no mode"),
        ("start fixed --record x\nsays x", "cannot record"),
        ("given game classic [{}, {}]\nstart\nsays x", "line 1: given cannot"),
        ("#" * 11_000_000, "limit of 10 MB"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_script_gives_one_line_and_status_2(run, write, text, cause):
    result = run("check", write("s.txt", text))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1) and cause in result.stderr


def test_a_recording_of_a_resumed_random_game_passes_without_the_store(run, home, tmp_path):
    run(
        "expert",
        "--save",
        lines=["reveal 8 8", "set verbosity terse", "set key i up", "play practice", "reveal"],
    )
    with (home / "settings.toml").open("a") as settings:
        settings.write("a mistake\n")
    lines = [
        "again",
        "status",
        "play expert",
        "jump",
        "i",
        "hint",
        "new classic",
        "reveal 5 5",
        "share",
    ]
    lines += [f"share {tmp_path}", "records", "x" * 2000, "\x01", "quit"]
    script = tmp_path / "recorded.txt"
    run("--save", "--record", script, lines=lines)
    result = run("check", script, env={})
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    assert script.read_text().count("\nsays ") == len(lines)


def test_a_recording_replaces_a_recording_but_no_other_file(run, tmp_path):
    board, script = tmp_path / "board.txt", tmp_path / "script.txt"
    board.write_text("*.\n..\n")
    assert run("--board", board, "--record", board).returncode == 2
    assert board.read_text() == "*.\n..\n"
    assert [run(mode, "--record", script).returncode for mode in ("fixed", "expert")] == [0, 0]
    assert "start fixed" not in script.read_text()
