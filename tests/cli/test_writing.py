"""No option harms a file, and a file keeps the encoding that it was saved in."""

import os
import subprocess
import sys

import pytest

from minespeak.base import files
from tests.rigs import COMMAND, clean_environment, skip

GRID = "*...\n..*.\n....\n"
SCRIPT = "start --board board.txt\ntype go 2 2\nsays row 2 column 2, covered\n"
WRITING = {
    "junit": ("check", "script.txt", "--junit"),
    "output": ("convert", "board.txt", "--to", "mine", "--output"),
    "record": ("--board", "board.txt", "--record"),
    "log": ("--board", "board.txt", "--log"),
    "export": ("export",),
}
ENCODINGS = {
    "utf-16-le": "\ufeff",
    "utf-16-be": "\ufeff",
    "utf-8": "\ufeff",
    "cp1252": "",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, write, monkeypatch):
    write("board.txt", GRID)
    write("script.txt", SCRIPT)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=WRITING)
def option(request):
    return WRITING[request.param]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("target", ["script.txt", "board.txt", "link", "notes.txt"])
def test_an_input_or_another_kind_of_file_is_left_alone(run, write, tmp_path, option, target):
    write("notes.txt", 'Boards to try, after a "minespeak export"\n4x3:u820\n')
    (tmp_path / "link").symlink_to("board.txt")
    before, result = contents(tmp_path), run(*option, target)
    assert (result.returncode, result.stdout, contents(tmp_path)) == (2, "", before)
    assert target in result.stderr and result.stderr.endswith("choose another name\n")


def test_an_empty_file_and_an_earlier_output_are_written_unless_read_only(run, write, option):
    target = write("out", "")
    assert [run(*option, target).returncode for _ in range(2)] == [0, 0]
    target.chmod(0o444)
    before, result = target.read_bytes(), run(*option, target)
    assert before and (result.returncode, target.read_bytes()) == (2, before)
    assert "read-only" in result.stderr


def test_the_doctor_adds_only_to_a_log(run, write):
    notes = write("notes.txt", "my notes\n")
    assert "is not a log" in run("doctor", "--log", notes).stderr
    assert notes.read_text() == "my notes\n"
    assert run("--log", "log").returncode == 0
    assert "is not a log" not in run("doctor", "--log", "log").stderr


def test_a_device_is_no_file_to_protect(run, option):
    assert run(*option, os.devnull).returncode == 0


def test_the_log_and_the_recording_take_neither_each_other_nor_the_settings(run, home, tmp_path):
    home.mkdir()
    before = contents(tmp_path)
    assert run("--log", "new", "--record", "./new").returncode == 2
    assert run("--log", home / "settings.toml").returncode == 2
    assert contents(tmp_path) == before


def test_update_leaves_a_read_only_script_alone(run, write):
    script = write("s.txt", text := "start fixed\nsays old")
    script.chmod(0o444)
    result = run("check", "--update", script)
    assert (result.returncode, script.read_text()) == (2, text) and "read-only" in result.stderr


def test_a_kill_while_a_file_is_written_leaves_nothing_behind(tmp_path):
    try:
        os.close(os.open(tmp_path, os.O_TMPFILE | os.O_WRONLY))
    except (AttributeError, OSError):
        skip("this disk has no nameless files")
    before = contents(tmp_path)
    program = "import os; os.fsync = lambda file: os.kill(os.getpid(), 9)\n"
    program += "from minespeak.base import files; files.write_whole('script.txt', b'new')"
    assert subprocess.run([sys.executable, "-c", program]).returncode == -9
    assert contents(tmp_path) == before and len(os.listdir(tmp_path)) == 2


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_the_next_write_clears_a_draft_that_was_left(write, tmp_path, monkeypatch, platform):
    write(".script.txt.minespeak-draft", "half")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        files.write_whole("script.txt", b"new")
    assert sorted(os.listdir(tmp_path)) == ["board.txt", "script.txt"]
    assert (tmp_path / "script.txt").read_bytes() == b"new"


@pytest.mark.parametrize(("encoding", "mark"), ENCODINGS.items())
def test_update_keeps_a_scripts_encoding(run, tmp_path, encoding, mark):
    text = mark + "Für Jürgen\r\nstart fixed\r\n# café\r\ntype go 3 5\r\nsays {}\r\n"
    (script := tmp_path / "s.txt").write_bytes(text.format("old").encode(encoding))
    assert run("check", "--update", script).returncode == 0
    assert script.read_bytes() == text.format("row 3 column 5, covered").encode(encoding)


@pytest.mark.parametrize(
    "text", ["start fixed\nlacks café", "start fixed --language ru\n# é\nsays"]
)
def test_an_old_code_page_is_refused_where_it_would_matter(run, tmp_path, text):
    (script := tmp_path / "s.txt").write_bytes(text.encode("cp1252"))
    result = run("check", "--update", script)
    assert (result.returncode, script.read_text("cp1252")) == (2, text)
    assert "s.txt: line 2 is not UTF-8" in result.stderr


@pytest.mark.parametrize(("encoding", "mark"), ENCODINGS.items())
def test_settings_are_read_and_changed_in_their_own_encoding(run, home, encoding, mark):
    home.mkdir()
    text = mark + "# Für Jürgen\r\nrate = {}\r\n"
    (home / "settings.toml").write_bytes(text.format(10).encode(encoding))
    replies = run("--save", lines=["set rate", "set rate 20"]).stdout
    assert replies.splitlines()[1:] == ["Rate 10", "Rate 20"] and "toml" not in replies
    assert (home / "settings.toml").read_bytes() == text.format(20).encode(encoding)


def test_a_position_and_piped_commands_may_be_utf_16(run, home, tmp_path):
    (tmp_path / "a.mine").write_text("2x2x1\n1H\n1H", "utf-16")
    assert run("analyze", "a.mine").stdout.endswith("Row 2: column 2, 50 percent.\n")
    typed = "go 3 5\r\nflag\r\n".encode("utf-16")
    replies = subprocess.check_output([COMMAND, "fixed"], input=typed, env=clean_environment(home))
    assert replies.decode() == run("fixed", lines=["go 3 5", "flag"]).stdout
