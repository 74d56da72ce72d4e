"""The installed commands on a virtual screen, heard through the real Speech Dispatcher."""

import signal
import subprocess
import sys

import pytest

from minespeak import Game
from minespeak.events.inputs import FinishClick, Focus, Key, SquareClick
from minespeak.rules.grid import Square
from tests.players import play_by_ear
from tests.rigs import COMMAND, PATIENCE, SILENT, clean_environment, eventually
from tests.rigs.braille import braille_rig

OUT_OF_THE_WAY = "import tkinter; w = tkinter.Tk(); w.geometry('-0-0'); w.mainloop()"
THEN_COLLECTING = """
import gc, threading, minespeak.cli
gc.disable()
minespeak.cli.main()
threading.Thread(target=gc.collect).start()
"""
RIGHT_CLICK = SquareClick(Square(9, 1), right=True)


def answer(speech, act, *arguments):
    before = len(speech.said)
    act(*arguments)
    return eventually(lambda: speech.said[before:])[-1]


def test_a_game_is_won_by_ear_with_each_reply_said_once(desk, speech, tmp_path):
    script = tmp_path / "game.txt"
    game = desk.play("fixed", "--record", script, environment=speech.environment)
    speech.hears("Welcome")
    mirror, expected = Game("fixed"), []

    def press(key):
        expected.append(mirror.press(key).speech)
        return answer(speech, desk.press, key)

    for key in "Right", "Left", "space":
        press(key)
    assert play_by_ear(press)
    assert speech.said[1:-1] == expected[:-1]
    desk.press("q")
    assert game.wait(PATIENCE) == 0
    assert subprocess.run([COMMAND, "check", script], capture_output=True).returncode == 0


def test_closing_saves_and_a_signal_does_too(desk, speech):
    game = desk.open([f"{COMMAND}-window", "fixed"], speech.environment)
    desk.press("Down f")
    speech.hears("flagged")
    desk.press("alt+F4")
    assert game.wait(PATIENCE) == 0
    game = desk.play(environment=speech.environment)
    desk.press("w")
    speech.hears("row 2 column 1, covered, flagged")
    game.send_signal(signal.SIGTERM)
    assert game.wait(PATIENCE) == 143


def test_another_thread_may_collect_garbage_once_the_window_has_closed(desk):
    game = desk.open([sys.executable, "-c", THEN_COLLECTING, "--window", *SILENT], desk.environment)
    # On a busy machine, a press just as the window opens is lost.
    eventually(lambda: desk.press("alt+F4") or game.poll() is not None)
    assert game.returncode == 0


def test_away_from_the_window_the_timer_stops_and_the_click_back_does_nothing(inside):
    game = inside("classic --seed 2")
    game.send("reveal")
    corner = game.picture.view.box_of(Square(9, 1))
    other = game.desk.open([sys.executable, "-c", OUT_OF_THE_WAY], game.desk.environment, "tk")
    game.until(lambda: game.received[-1] == Focus(False))
    game.now += 60_000
    before = game.latest
    game.click(corner, 3)
    game.until(lambda: Focus(True) in game.received and game.received.count(RIGHT_CLICK) == 1)
    assert game.latest is before
    game.now += 1000
    game.click(corner, 3)
    assert (game.latest.reply.event, game.latest.reply.seconds) == ("flagged", 1)
    other.kill()


@pytest.mark.parametrize(
    "gesture", ["click 2", "mousedown 1 mousedown 3 mouseup 1 mouseup 3", "click 1 click 1"]
)
def test_a_gesture_finishes_a_clue_even_if_its_first_press_scrolls(inside, monkeypatch, gesture):
    game = inside("fixed")
    monkeypatch.setattr("minespeak.live.mouse.DOUBLE_CLICK_MS", 60_000)
    game.send("reveal", "flag 3 1", "flag 3 3", "set squares huge", "go 1 2")
    x, y = game.picture.view.box_of(Square(2, 1)).centre
    place = game.canvas.winfo_rootx() + x, game.canvas.winfo_rooty() + y
    game.desk.xdotool("mousemove", *place, *gesture.split())
    game.until(lambda: FinishClick(Square(2, 1)) in game.received)
    assert Square(3, 2) in game.host.scene().standing.board.numbers


def test_speech_waits_for_a_change_of_window_that_would_cut_it_off(inside, monkeypatch):
    game = inside("fixed")
    monkeypatch.setattr("minespeak.window.loop.SETTLING_MS", 200)
    spoken = game.outputs.announce
    for key, is_arranged in (
        ("f11", lambda: game.root.attributes("-fullscreen")),
        ("q", lambda: game.root.state() == "withdrawn"),
    ):
        spoken.reset_mock()
        game.host.handle(Key("down"))
        game.host.handle(Key(key))
        assert spoken.call_count == 1
        game.until(lambda: spoken.call_count == 2 and is_arranged())  # noqa: B023
        assert spoken.call_args.args[0] is game.latest


def test_the_clipboard_other_layouts_and_the_full_screen(desk, speech):
    desk.play("fixed", environment=speech.environment)
    speech.hears("Welcome")
    desk.run("xclip", "-selection", "clipboard", input="go 3 5\n", capture_output=False)
    desk.press("colon ctrl+v")
    speech.hears("go 3 5")
    assert answer(speech, desk.press, "Return") == "row 3 column 5, covered"
    desk.command("share")
    board_id = eventually(lambda: "9x9" in (text := desk.clipboard) and text)
    assert Game(board=board_id).send("reveal 1 1").revealed == Game("fixed").send("reveal").revealed

    desk.run("setxkbmap", "de")
    desk.press("colon dead_acute e ISO_Level3_Shift+q Tab")
    speech.hears("é@")
    desk.run("setxkbmap", "ru")
    desk.press("Escape 41")  # the code of the key that is F in English
    speech.hears("row 3 column 5, covered, flagged")
    desk.press("F11")
    eventually(lambda: desk.size == (1280, 800))
    desk.press("F11")
    eventually(lambda: desk.size != (1280, 800))


def test_a_routing_key_moves_the_cursor(desk, home):
    with braille_rig(40) as display:
        command = [COMMAND, "--window", "fixed", "--voice", "none", "--mute"]
        desk.open(command, clean_environment(home) | display.environment)
        desk.press("Down l")
        eventually(lambda: display.text.endswith("row 2"))
        display.command("route 4")
        eventually(lambda: display.cursor == 4)
        desk.press("f")
        display.shows("flag 2,5")


def test_no_display_or_no_tkinter_is_one_line_that_says_what_to_install(run, home, tmp_path):
    failed = run("--window")
    assert (failed.returncode, failed.stderr.count("\n")) == (2, 1)
    assert "$DISPLAY" in failed.stderr and "Xwayland" in failed.stderr
    (tmp_path / "_tkinter.py").write_text("raise ImportError('libtk8.6.so is missing')")
    failed = run("--window", env=clean_environment(home) | {"PYTHONPATH": str(tmp_path)})
    assert (failed.returncode, failed.stderr.count("\n")) == (2, 1)
    assert "python3-tk" in failed.stderr


def test_with_no_console_a_mistake_is_spoken_and_shown(desk, speech):
    game = desk.open([f"{COMMAND}-window", "--board", "absent.mbf"], speech.environment)
    speech.hears("absent.mbf")
    assert game.poll() is None
    desk.press("Return")
    assert game.wait(PATIENCE) == 2


def test_with_no_console_a_crash_is_spoken_shown_and_kept(desk, speech):
    breaking = (
        "from minespeak.window import keyboard; keyboard.decode = lambda *_: 1 / 0\n"
        "from minespeak.cli.window import main; raise SystemExit(main())"
    )
    game = desk.open([sys.executable, "-c", breaking], speech.environment)
    speech.hears("Welcome")
    window = desk.active
    desk.press("f")
    assert "crash.txt" in speech.hears("ZeroDivisionError")
    eventually(lambda: desk.active != window and desk.title == "Minespeak")
    desk.press("Return")
    assert game.wait(PATIENCE) == 1
    assert "in _key" in (speech.folder / "crash.txt").read_text()
