"""No option harms a file, and a file that is rewritten loses no text."""

import os
import subprocess
import sys

import pytest

from minespeak.base import files
from tests.rigs import COMMAND, clean_environment

GRID = "*...\n..*.\n....\n"
SCRIPT = "start --board board.txt\ntype go 2 2\nsays row 2 column 2, covered\n"
WRITING = {
    "junit": ("check", "script.txt", "--junit"),
    "output": ("convert", "board.txt", "--to", "mine", "--output"),
    "record": ("--board", "board.txt", "--record"),
    "log": ("--board", "board.txt", "--log"),
    "export": ("export",),
}
ENCODINGS = ("utf-16-le", "utf-16-be", "utf-8")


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


def test_a_kill_leaves_the_file_as_it_was_and_the_next_write_clears_the_draft(tmp_path):
    program = "import os; os.fsync = lambda file: os.kill(os.getpid(), 9)\n"
    program += "from minespeak.base import files; files.write_whole('script.txt', b'new')"
    assert subprocess.run([sys.executable, "-c", program]).returncode == -9
    assert (tmp_path / "script.txt").read_text() == SCRIPT
    files.write_whole("script.txt", b"new")
    assert contents(tmp_path) == {
        tmp_path / "board.txt": GRID.encode(),
        tmp_path / "script.txt": b"new",
    }


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_update_writes_a_script_as_utf_8(run, tmp_path, encoding):
    text = "Für Jürgen\r\nstart fixed\r\n# café\r\ntype go 3 5\r\nsays {}\r\n"
    (script := tmp_path / "s.txt").write_text("\ufeff" + text.format("old"), encoding, newline="")
    assert run("check", "--update", script).returncode == 0
    assert script.read_bytes() == text.format("row 3 column 5, covered").encode()


@pytest.mark.parametrize("text", ["start fixed\nlacks café", "start fixed\n# é\nsays"])
def test_an_old_code_page_is_refused_where_it_would_matter(run, tmp_path, text):
    (script := tmp_path / "s.txt").write_bytes(text.encode("cp1252"))
    result = run("check", "--update", script)
    assert (result.returncode, script.read_text("cp1252")) == (2, text)
    assert "s.txt: line 2 is not UTF-8" in result.stderr


def test_a_comment_in_an_old_code_page_is_no_matter_to_a_check(run, tmp_path):
    (tmp_path / "s.txt").write_bytes(f"Für Jürgen\n# café\n{SCRIPT}".encode("cp1252"))
    assert run("check", "s.txt").returncode == 0


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_settings_are_read_as_saved_and_written_as_utf_8(run, home, encoding):
    home.mkdir()
    text = "# Für Jürgen\r\nrate = {}\r\n"
    (home / "settings.toml").write_text("\ufeff" + text.format(10), encoding, newline="")
    replies = run("--save", lines=["set rate", "set rate 20"]).stdout
    assert replies.splitlines()[1:] == ["Rate 10", "Rate 20"] and "toml" not in replies
    assert (home / "settings.toml").read_bytes() == text.format(20).encode()


def test_settings_in_an_old_code_page_are_read_but_never_rewritten(run, home):
    home.mkdir()
    (home / "settings.toml").write_bytes(saved := "# Für Jürgen\nrate = 10\n".encode("cp1252"))
    _, asked, changed = run("--save", lines=["set rate", "set rate 20"]).stdout.splitlines()
    assert asked == "Rate 10" and "settings.toml: line 1 is not UTF-8" in changed
    assert (home / "settings.toml").read_bytes() == saved


def test_a_position_and_piped_commands_may_be_utf_16(run, home, tmp_path):
    (tmp_path / "a.mine").write_text("2x2x1\n1H\n1H", "utf-16")
    assert run("analyze", "a.mine").stdout.endswith("Row 2: column 2, 50 percent.\n")
    typed = "go 3 5\r\nflag\r\n".encode("utf-16")
    replies = subprocess.check_output([COMMAND, "fixed"], input=typed, env=clean_environment(home))
    assert replies.decode() == run("fixed", lines=["go 3 5", "flag"]).stdout
