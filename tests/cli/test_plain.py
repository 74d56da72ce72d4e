import json
import subprocess
import sys
from importlib.metadata import version

import pytest

import minespeak
from minespeak import Game, MinespeakError
from minespeak.play.commands.table import MENUS
from tests.players import winning_reveals
from tests.rigs import COMMAND, clean_environment


def test_json_has_the_fields_of_a_reply_and_the_same_values(run):
    lines = ["reveal", "flag 3 5", "flag 1 1", "nonsense"]
    objects = [json.loads(line) for line in run("fixed", "--json", lines=lines).stdout.splitlines()]
    assert objects[2] == {
        "event": "flagged",
        "speech": "row 3 column 5, covered, flagged",
        "braille": "flag 3,5",
        "sounds": ["flag"],
        "phase": "playing",
        "cursor": [3, 5],
        "revealed": 24,
        "flags": 1,
        "score": 240,
        "seconds": None,
        "other": None,
        "mistakes": None,
    }
    assert [o["event"] for o in objects] == ["greeting", "revealed", "flagged", "refused", "error"]
    game = Game("fixed")
    for printed, reply in zip(objects, [game.greeting, *map(game.send, lines)], strict=True):
        assert printed == json.loads(json.dumps({name: getattr(reply, name) for name in printed}))


def test_one_line_for_each_line_that_is_not_empty(run):
    names = [c.name for group in MENUS.values() for c in group if c.name != "quit"]
    lines = [*names, "hide", "\x1b[31mred\x07", "a\x0bb\u2028c", "x" * 300_000, "hide"]
    result = run("--plain", lines=["", "  ", *lines, "\r"])
    printed = result.stdout.splitlines()
    assert (result.returncode, result.stderr, len(printed)) == (0, "", 1 + len(lines))
    assert all(line.isprintable() and line for line in printed)


def test_a_long_line_is_refused_once_even_if_it_begins_with_spaces(run):
    lines = [" " * 4100 + "flag 3 3", " " * 200_000, " " * 200_000 + "x" * 200_000, "where"]
    replies = map(json.loads, run("fixed", "--json", lines=lines).stdout.splitlines())
    assert [reply["event"] for reply in replies][1:-1] == ["error", "error"]


def test_the_log_has_inputs_replies_stderr_and_the_traceback(home, tmp_path):
    code = (
        "import os, sys, minespeak.cli as c, minespeak.rules.board as b; "
        "b.Board.clue = lambda *_: os.write(2, b'a library complains') / 0; sys.exit(c.main())"
    )
    command = [sys.executable, "-c", code, "fixed", "--log", tmp_path / "log"]
    subprocess.run(
        command,
        input=b"flag 9 9\nreveal 1 1\njump\n",
        env=clean_environment(home),
        capture_output=True,
    )
    log = (tmp_path / "log").read_text()
    for part in "Python 3", "text='flag 9 9'", "covered, flagged", "library complains", "Traceback":
        assert part in log


def test_a_file_from_notepad_wins_and_a_loss_exits_0(run):
    reveals = ["REVEAL {} {}\r".format(*square) for square in winning_reveals()]
    assert "You won" in run("fixed", lines=["\ufeff" + reveals[0], *reveals[1:]]).stdout
    lost = run("fixed", lines=["reveal 3 1", "quit", "status"])
    assert (lost.returncode, lost.stdout.splitlines()[-1]) == (0, "Goodbye")


def test_each_reply_is_flushed_at_once_and_a_closed_pipe_is_quiet(home):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([COMMAND], env=clean_environment(home), bufsize=0, **pipes) as game:
        assert b"Welcome" in game.stdout.readline()
        game.stdin.write(b"go \xff2 2\n")
        assert game.stdout.readline() == b"row 2 column 2, covered\n"
        game.stdout.close()
        game.stdin.write(b"status\n")
        assert (game.wait(), game.stderr.read()) == (0, b"")


@pytest.mark.parametrize(
    "arguments",
    [
        "hard",
        "200x200/5",
        "--seed x",
        "--bogus",
        "--voice parrot",
        "--verbosity loud",
        "--board absent.txt",
        "--board .",
        "--record absent/folder.txt",
        "--log absent/folder.txt",
        "learn 99",
        "learn 0",
        "records extra",
        "check",
        "analyze absent.mine",
        "convert 4x3:u820 --to pdf",
        "convert 4x3:u820 --to grid --output absent/board.txt",
    ],
)
def test_a_bad_argument_gives_one_line_and_status_2(run, tmp_path, arguments):
    result = run(*arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)


def test_the_public_api_is_three_names_and_replies_are_frozen():
    assert minespeak.__all__ == ["Game", "MinespeakError", "Reply"]
    game = Game("fixed")
    assert [name for name in dir(game) if name[0] != "_"] == [
        "board",
        "greeting",
        "press",
        "send",
        "wait",
    ]
    with pytest.raises(AttributeError):
        game.greeting.speech = "changed"
    for mistake in (
        lambda: game.press("Hyper"),
        lambda: Game(seed="1"),
        lambda: Game(verbosity="x"),
    ):
        with pytest.raises(MinespeakError):
            mistake()


def test_the_api_loads_no_store_voice_or_audio():
    code = "import minespeak, sys; minespeak.Game().send('reveal'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sqlite3", "miniaudio", "curses", "minespeak.output"} & set(loaded)


def test_records_are_read_in_sentences(run):
    assert run("records").stdout == "No games played yet.\n"
    run("fixed", "--save", lines=["reveal {} {}".format(*square) for square in winning_reveals()])
    summary, win = run("records").stdout.splitlines()
    assert summary == "Fixed: 1 game played, 1 won, 1 assisted. Best score 710."
    assert win.startswith("Fixed won on ")


def test_a_full_disk_under_standard_output_gives_one_line(home):
    with open("/dev/full", "w") as full:
        streams = {"stdin": subprocess.DEVNULL, "stdout": full, "stderr": subprocess.PIPE}
        result = subprocess.run([COMMAND], env=clean_environment(home), **streams)
    assert (result.returncode, result.stderr) == (2, b"minespeak: No space left on device\n")


def test_version_is_the_projects(run):
    assert run("--version").stdout == f"Minespeak {version('minespeak')}\n"
