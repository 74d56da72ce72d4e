"""The pytest plugin, in a project of someone else's."""

import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from tests.rigs import clean_environment

GOOD = "start fixed\ntype go 3 5\nsays row 3 column 5, covered\n"
WRONG = "start expert\ntype go 3 15\ncontains row 3 column 1\n"


@pytest.fixture
def run_pytest(tmp_path, home):
    def run_there(*arguments):
        command = [sys.executable, "-m", "pytest", *arguments]
        options = {"cwd": tmp_path, "env": clean_environment(home), "encoding": "utf-8"}
        return subprocess.run(command, capture_output=True, timeout=120, **options)

    return run_there


def test_each_script_is_a_test_and_a_failure_has_no_traceback(run_pytest, write, tmp_path):
    write("good.minespeak", GOOD)
    write("more/wrong.minespeak", WRONG)
    write("more/bad.MINESPEAK", "start fixed\nsay x")
    write("more/._bad.minespeak", "\0")
    write("notes.txt", WRONG)
    output = run_pytest("-n", "2", "--junitxml", "out.xml").stdout
    assert "2 failed, 1 passed" in output and ".py" not in output
    assert (
        "more/wrong.minespeak, line 3: mismatch.\nExpected it to contain: row 3 column 1\n"
        "The game said: row 3 column 15, covered\n"
    ) in output
    assert 'line 2: there is no keyword "say"' in output
    cases = ElementTree.parse(tmp_path / "out.xml").iter("testcase")
    assert {case.get("name"): len(case) for case in cases} == {"good": 0, "wrong": 1, "bad": 1}
    assert "1 failed, 1 deselected" in run_pytest("--lf", "-k", "wrong").stdout


def test_the_ini_option_adds_patterns_and_a_board_among_them_is_skipped(run_pytest, write):
    write("pytest.ini", "[pytest]\nminespeak_scripts = ./said/**/*.txt say_*.txt\n")
    for name in ("said/a.txt", "said/more/b.txt", "say_c.txt", "d.minespeak"):
        write(name, GOOD)
    write("said/board.txt", "*...\n....\n....\n")
    write("other.txt", WRONG)
    assert "4 passed, 1 skipped in" in run_pytest().stdout


def test_an_update_is_read_out(run_pytest, write):
    script = write("s.minespeak", GOOD.replace("covered", "hidden"))
    result = run_pytest("--minespeak-update")
    assert (result.returncode, script.read_text()) == (0, GOOD)
    assert "Was: row 3 column 5, hidden\nNow: row 3 column 5, covered\n" in result.stdout


def test_a_line_that_is_not_understood_is_a_warning(run_pytest, write):
    write("s.minespeak", "start fixed\ntype flagg\ncontains flag")
    warned, strict = run_pytest().stdout, run_pytest("-W", "error").stdout
    assert "1 passed, 1 warning" in warned and "1 failed" in strict and ".py" not in strict
    assert all('line 2: "flagg" was not understood' in output for output in (warned, strict))


def test_a_project_with_no_script_does_not_load_the_game(run_pytest, write):
    check = "'pytest_minespeak' in sys.modules and 'minespeak' not in sys.modules"
    write("test_own.py", f"import sys\ndef test_own(): assert {check}")
    assert "1 passed" in run_pytest().stdout


def test_the_wheel_holds_the_plugin(wheel):
    with zipfile.ZipFile(wheel) as archive:
        assert "pytest_minespeak.py" in archive.namelist()
