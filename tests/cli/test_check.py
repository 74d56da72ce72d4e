import os
import subprocess
from xml.etree import ElementTree

import pytest

from minespeak.scripts.expectations import Expect
from minespeak.scripts.folders import script_paths
from tests.rigs import require

GRID = "*...\n..*.\n....\n"


def test_check_reads_a_script_as_people_save_it_with_its_board_beside_it(run, write):
    write("games/My Board.txt", GRID)
    text = '\ufeffFlag test\r\n\r\nSTART --Board "My Board.txt"  \r\nType Go 1 1\r\nPress F\r\n'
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
        ("start fixed\nexpect x", "did you mean says"),
        ("start fixed\nSleep 1", "did you mean wait"),
        ("start fixed\nopen 3 5", "did you mean type open"),
        ("given setings undo on\nstart\nsays x", "line 1: given takes setting, key"),
        ("start fixed\nxyzzy", "most lines begin with start, type"),
        ("strat fixed\npress f\nsays x", 'line 1: there is no keyword "strat"; did you mean start'),
        ("gvien luck 7\nstart fixed\nphase ready", "line 1: there is no keyword"),
        ("start fixed\ngo 3 5", "did you mean type go"),
        ("start fixed\npress Hyper\nsays x", "line 2: There is no key"),
        ("start fixed\nwait -1\nsays x", "line 2: wait takes"),
        ("start fixed\ncontains", "line 2: contains needs"),
        ("start fixed\nmatches row (3", "line 2: matches takes a regular expression"),
        ("start fixed\nmatches a{99999999999}", "line 2: matches takes"),
        ("start fixed\nmistakes few", "line 2: mistakes takes a whole number"),
        ("start hard\nsays x", "line 1: There is no mode"),
        ("start fixed --record x\nsays x", "cannot record"),
        ("given game classic [{}, {}]\nstart\nsays x", "line 1: given cannot"),
        ("start fixed\nphase over", "line 2: phase takes ready"),
        ("start fixed\ncursor 3", "line 2: cursor takes a row"),
        ("start fixed\nbraille fits some", "line 2: braille fits takes"),
        ("start fixed\nbraille covered", "line 2: braille takes contains"),
        ("start fixed\nhear gone.wav\nsays x", "line 2: hear takes"),
        ("start fixed --language zz\nsays x", "line 1: language can be"),
        ('given finished {"mode": 1}\nstart\nsays x', "line 1: given cannot"),
        ("given remembered [1, 2]\nstart\nsays x", "line 1: given cannot"),
        ("#" * 11_000_000, "limit of 10 MB"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_script_gives_one_line_and_status_2(run, write, text, cause):
    result = run("check", write("s.txt", text))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1) and cause in result.stderr


@pytest.mark.parametrize(
    ("holds", "fails", "found"),
    [
        ("phase Playing", "phase won", "The phase was: playing"),
        ("cursor row 1, column 4", "cursor 4,1", "The cursor was: 1 4"),
        ("other nothing", "other 1 3", "The other was: nothing"),
        ("score 10", "score 0", "The score was: 10"),
        ("mistakes nothing", "mistakes 0", "Mistakes made: nothing"),
        (r'matches "^ROW \d+  column 4,"', r"matches row \D", "Expected it to match: row \\D"),
        ("braille contains 1,4", "braille contains row", "The braille was: "),
        ("braille lacks row", "braille lacks 1,4", "The braille was: "),
        ("braille fits 20 cells", "braille fits 2", "The braille took "),
    ],
)
def test_a_script_can_expect_where_the_game_stands(run, write, holds, fails, found):
    write("board.grid", GRID)
    script = write("s.txt", f"start --board board.grid\ntype reveal 1 4\n{holds}\n{fails}")
    result = run("check", script)
    assert result.stdout.startswith(f"{script}, line 4: mismatch.") and found in result.stdout
    assert result.stdout.endswith("1 of 2 expectations failed.\n")


@pytest.mark.parametrize(
    ("keyword", "whole", "part", "holds"),
    [
        ("contains", "row 3 column 15, covered", "row 3 column 1", False),
        ("contains", "row 3 column 15, covered", "5, covered", False),
        ("contains", "row 3 column 15, covered", "column 15,", True),
        ("contains", "row 3 column 15, covered", "cover", True),
        ("contains", "11 mines, 1 mine", "1 mine", True),
        ("contains", "It took 12.5 seconds.", "5 seconds", False),
        ("contains", "It took 12.5 seconds.", "took 12.", False),
        ("contains", "0,75 pro Sekunde", "75 pro", False),
        ("contains", "Score 120. 3 flags.", "score 120", True),
        ("braille contains", "flag 3,15", "3,1", False),
        ("braille contains", "flag 3,15", "flag 3", True),
    ],
)
def test_a_number_is_never_part_of_a_longer_one(keyword, whole, part, holds):
    assert Expect(1, keyword, part).holds(whole) is holds
    assert Expect(1, keyword.replace("contains", "lacks"), part).holds(whole) is not holds


def test_update_changes_the_wording_and_no_other_byte(run, write):
    text = "# Mine\r\nstart fixed\r\n\r\ntype go 3 5\r\n  Says\t{}\r\n# Why\r\nsays{}\r\n"
    text += "says ROW 3 column 5, covered"
    script, said = write("s.txt", text.format("old words", "")), "row 3 column 5, covered"
    result = run("check", "--update", script)
    assert script.read_bytes().decode() == text.format(said, f" {said}")
    assert result.returncode == 0
    assert f"{script}, line 5: updated.\nWas: old words\nNow: {said}\n" in result.stdout
    assert run("check", script).returncode == 0


def test_update_leaves_a_change_of_behaviour_failing(run, write):
    text = "start fixed\npress f\nevent revealed\nsounds win\ncontains mine\nscore 10\n"
    script = write("s.txt", text)
    result = run("check", "--update", script)
    assert (result.returncode, script.read_text()) == (1, text)
    assert "4 of 4" in result.stdout


def test_update_does_not_make_a_mistyped_line_pass(run, write):
    script = write("s.txt", text := "start fixed\ntype flga\nsays flagged\n")
    assert (run("check", "--update", script).returncode, script.read_text()) == (1, text)


def test_a_line_that_is_not_understood_warns_and_fails_only_when_strict(run, write):
    script = write("s.txt", "start fixed\ntype flagg\ncontains flag\ntype up\nphase ready")
    result = run("check", script)
    assert result.returncode == 0
    assert f'{script}, line 2: "flagg" was not understood' in result.stderr
    assert run("check", "--strict", script).returncode == 1


def test_an_expected_error_is_no_warning(run, write):
    script = write("s.txt", "start fixed\ntype flagg\nevent error\ntype flagg\nsays")
    run("check", "--update", script)
    result = run("check", "--strict", script)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_folder_gives_a_total_and_junit_xml(run, write, tmp_path):
    write("all/a & b.TXT", "start --board board.txt\nphase ready")
    write("all/board.txt", GRID)
    write("all/.hidden.txt", "start nothing")
    write("all/more/bad.txt", "start fixed\nsay <x>")
    write("all/more/fails.minespeak", "start fixed\nsays <\x01>")
    result = run("check", tmp_path / "all", "--junit", tmp_path / "out.xml")
    assert result.returncode == 2 and result.stdout.endswith("Total: 1 of 3 scripts passed.\n")
    assert "board.txt: skipped" in result.stdout
    suite = ElementTree.parse(tmp_path / "out.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert [case[0].tag for case in suite] == ["system-out", "error", "failure"]
    assert "line 2: mismatch" in suite[2][0].text


def test_a_folder_is_followed_through_links_and_each_script_is_run_once(run, write, tmp_path):
    write("all/good.txt", "start fixed\nphase ready")
    write("elsewhere/fails.txt", "start fixed\nphase won")
    for name, target in {"a": "../elsewhere", "b": "../elsewhere", "self": ".", "up": ".."}.items():
        (tmp_path / "all" / name).symlink_to(target)
    os.mkfifo(tmp_path / "all/pipe.txt")
    result = run("check", tmp_path / "all")
    assert result.returncode == 1 and result.stdout.endswith("Total: 1 of 2 scripts passed.\n")
    assert "pipe.txt: skipped" in result.stdout


def test_what_may_hide_a_script_fails_the_folder(run, write, tmp_path):
    write("all/good.txt", "start fixed\nphase ready")
    write("all/slip.txt", "strat fixed\nphase won")
    write("all/empty.minespeak", "A title, and nothing more")
    (tmp_path / "all/gone").symlink_to("../nowhere")
    result = run("check", tmp_path / "all")
    assert result.returncode == 2 and result.stdout.endswith("Total: 1 of 4 scripts passed.\n")
    assert "Cannot read" in result.stderr and "did you mean start" in result.stderr


def test_a_folder_that_cannot_be_listed_is_not_passed_over(write, tmp_path, monkeypatch):
    """Root can list any folder, so the refusal is staged."""
    locked, listdir = write("locked/fails.txt", "").parent, os.listdir

    def refusing(folder):
        if folder == locked:
            raise PermissionError
        return listdir(folder)

    monkeypatch.setattr(os, "listdir", refusing)
    assert script_paths(str(tmp_path)) == [str(locked)]


def test_a_step_outside_any_game_is_pointed_out_and_a_title_is_not(run, write):
    text = "Score of a flood\nGives a start\nstart fixed\nphase ready\ngiven luck 7"
    result = run("check", "--strict", write("s.txt", text))
    warned = [line.split(", line ")[1][0] for line in result.stderr.splitlines()]
    assert (result.returncode, warned) == (0, ["5"])


def test_a_misspelt_check_is_suggested(run):
    result = run("chekc", "s.txt")
    assert result.returncode == 2 and "did you mean check?" in result.stderr


def test_a_folder_with_no_script_does_not_pass(run, write):
    result = run("check", write("all/board.txt", GRID).parent)
    assert result.returncode == 2 and "holds no script" in result.stderr


def test_check_is_english_unless_asked(run, write, home):
    catalogue = 'msgid "{path}, line {line}: mismatch."\nmsgstr "{path}, riga {line}: diverso."\n'
    write("home/it.po", catalogue)
    write("home/settings.toml", 'language = "it"\n')
    script = write("s.txt", "start fixed\nsays x")
    assert "line 2: mismatch" in run("check", script).stdout
    assert "riga 2: diverso" in run("check", script, "--language", "it").stdout


def test_a_script_can_hear_a_sound_file_beside_it(run, write):
    script = write("voice/s.txt", 'start fixed\nhear "go there.wav"\ncursor 3 5')
    wav = script.with_name("go there.wav")
    speak = [require("espeak-ng"), "-v", "en-us", "-s", "150", "-w", wav, "go three five"]
    subprocess.run(speak, check=True)
    result = run("check", script)
    assert result.returncode == 0, result.stdout + result.stderr
    wav.write_text("no sound")
    result = run("check", script)
    assert result.returncode == 2 and "line 2: " in result.stderr
