"""The wheel on Windows Python under Wine, through accessible-output2 to a stand-in for NVDA."""

import subprocess

import pytest

from minespeak import Game
from tests.players import play_by_ear
from tests.rigs import PATIENCE, eventually
from tests.rigs.windows import WINE, windows_rig


@pytest.fixture
def windows(wheel, tmp_path):
    with windows_rig(wheel, tmp_path) as rig:
        yield rig


def test_a_game_is_won_through_nvda_which_may_freeze_and_stop(windows, terminal):
    arguments = windows.python, "-m", "minespeak", "fixed"
    slow_to_load = windows.environment | {"SECONDS_TO_LOAD": "9"}  # past any wait for an answer
    game = terminal(*arguments, command=WINE, environment=slow_to_load)
    eventually(lambda: game.read() or (windows.heard("speak") and windows.heard("braille")))
    assert "quiet view" in windows.heard("speak")[0]
    game.shows("speaks through your screen reader")
    mirror, replies = Game("fixed"), []

    def press(key):
        before = len(windows.heard("speak")), len(windows.heard("braille"))
        game.send(key)
        replies.append(mirror.press(key))
        eventually(
            lambda: (
                len(windows.heard("speak")) > before[0]
                and len(windows.heard("braille")) > before[1]
            )
        )
        return windows.heard("speak")[-1]

    for key in "right", "left", "space":
        press(key)
    assert play_by_ear(press)
    assert windows.heard("speak")[1:] == [reply.speech for reply in replies]
    assert windows.heard("braille")[1:] == [reply.braille for reply in replies]
    assert len(windows.heard("cancel")) == len(windows.heard("speak"))

    def spoken_on_asking():
        before = len(windows.heard("braille"))
        game.send("5")
        eventually(lambda: game.read() or len(windows.heard("braille")) > before)
        return windows.heard("speak")[-1]

    game.press(":set view board\r:go 1 2\r", "row 1 column 2")
    for row, fault in enumerate(("frozen", "absent"), 2):
        (windows.folder / fault).touch()
        game.press("2", f"row {row} column 2").shows("NVDA stopped working")
        game.shows("NVDA braille stopped").press("6", f"row {row} column 3").press(
            "6", f"row {row} column 4"
        )
        (windows.folder / fault).unlink()
        expected = mirror.send(f"go {row} 4")
        eventually(lambda e=expected: windows.heard("braille")[-1] == e.braille)
        eventually(lambda e=expected: spoken_on_asking().startswith(e.speech))
        assert not [
            said
            for said in windows.heard("speak")[len(replies) + 1 :]
            if f"row {row} column 2" in said
        ]
        game.press("44", f"row {row} column 2")

    game.press(":set view lines\r", "View lines").press("6", "row 3 column 3, mine")
    assert "row 3 column 3, mine, flagged" in game.lines
    game.send("q")
    assert game.exit_status() == 0


def test_another_language_reaches_nvda_intact_and_doctor_names_no_com_class(windows, terminal):
    words = "três, Größe, ряд ёж"
    catalogue = 'msgid "{output}: works"\nmsgstr "{output} va"\n\n'
    for english in "Minespeak works", "Goodbye":
        catalogue += f'msgid "{english}"\nmsgstr "{words}"\n\n'
    (windows.folder / "it.po").write_text(catalogue, "utf-8")
    command = windows.python, "-m", "minespeak"
    game = terminal(
        *command, "fixed", "--language", "it", command=WINE, environment=windows.environment
    )
    eventually(lambda: game.read() or windows.heard("speak"))
    game.send("q")
    eventually(lambda: game.read() or windows.heard("speak")[-1] == words)

    doctor = [WINE, *command, "doctor", "--language", "it"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(doctor, env=windows.environment, **pipes) as process:
        assert process.wait(PATIENCE) == 0
        report = process.stdout.read1().decode()  # Wine's desktop may keep the pipe open
    assert words in windows.heard("braille")
    assert "NVDA va" in report and "speech mode" in report and "live regions" in report
    assert "The Windows voice: failed" in report and "SpVoice" not in report


def test_a_frozen_nvda_gets_the_quiet_view_and_greets_when_it_thaws(windows, terminal):
    (windows.folder / "frozen").touch()
    log = windows.folder / "log"
    arguments = windows.python, "-m", "minespeak", "fixed", "--log", f"Z:{log}"
    game = terminal(*arguments, command=WINE, environment=windows.environment)
    game.shows("speaks through your screen reader")
    eventually(lambda: game.read() or b"notice: NoVoice" in log.read_bytes())
    (windows.folder / "frozen").unlink()
    eventually(lambda: game.read() or windows.heard("speak"))
    game.send("6")
    eventually(lambda: game.read() or windows.heard("speak")[1:])
    greeting, reply = windows.heard("speak")
    assert "Welcome" in greeting and reply == "row 1 column 2, covered"
