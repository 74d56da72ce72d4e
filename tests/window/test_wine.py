"""Windows Tk under Wine, started by pythonw with no console, speaking to a stand-in for NVDA."""

from itertools import groupby

import pytest

from minespeak import Game
from tests.players import play_by_ear
from tests.rigs import PATIENCE, eventually
from tests.rigs.windows import WINE, windows_rig

ENTRY = "import sys; from minespeak.cli.window import main; sys.exit(main())"
# What a magnifier asks: the window that has the system caret, and its place.
CARET = """
import ctypes, struct
info = ctypes.create_string_buffer(struct.pack("I", 72), 72)
ctypes.windll.user32.GetGUIThreadInfo(0, info)
print(*struct.unpack_from("Qii", info, 48))
"""
CLIPBOARD = "import tkinter; print(tkinter.Tk().clipboard_get())"
OTHER_PROGRAM = """
import tkinter
window = tkinter.Tk()
window.focus_force()
window.after(2000, window.destroy)
window.mainloop()
"""
ALT_GR_Q = "ISO_Level3_Shift+q"
# xdotool's name for a key, and the game's.
KEYS = {"KP_Down": "down", "KP_Begin": "5", "KP_Up": "up", "Next": "pagedown", "Prior": "pageup"}
KEYS |= {"KP_Enter": "enter", "Tab": "tab", "shift+Tab": "shift+tab", "F10": "f10", "colon": ":"}
KEYS |= {"dead_acute e": "é", ALT_GR_Q: "@", "ctrl+u": "ctrl+u", "Return": "enter"}


@pytest.fixture
def windows(wheel, tmp_path, desk):
    desk.run("setxkbmap", "de")  # which has AltGr and dead keys
    with windows_rig(wheel, tmp_path, desk.display) as rig:
        yield rig


def test_a_game_is_won_and_closed_and_a_mistake_is_not_lost(windows, desk):
    command = [WINE, windows.python.replace("python.exe", "pythonw.exe"), "-c", ENTRY]
    detached = [WINE, "start", "/wait", "/unix", *command[1:]]  # with no standard streams at all
    slow_to_load = windows.environment | {"SECONDS_TO_LOAD": "9"}  # past any wait for an answer
    game = desk.open([*detached, "fixed"], slow_to_load)
    assert "Welcome" in eventually(lambda: windows.heard("speak"))[0]
    mirror, expected = Game("fixed"), []

    def press(key):
        expected.append(mirror.press(KEYS.get(key, key)).speech)
        if key == ALT_GR_Q:  # as fingers do it: Wine can miss a modifier that is not held a while
            desk.xdotool("keydown", "ISO_Level3_Shift", "sleep", 0.3, "key", "q")
            desk.xdotool("sleep", 0.3, "keyup", "ISO_Level3_Shift")
        else:
            desk.press(key)
        eventually(lambda: len(windows.heard("speak")) > len(expected))
        assert windows.heard("speak")[-1] == expected[-1] or "You won" in expected[-1], key
        return expected[-1]

    def caret():
        return [int(number) for number in eventually(lambda: windows.printed(CARET)).split()]

    eventually(lambda: caret()[1])  # the greeting can be heard before the board is drawn
    owner, x, y = caret()
    press("Down")
    assert owner and eventually(lambda: caret()[2] > y) and caret()[1] == x
    for key in KEYS:
        press(key)
    assert play_by_ear(press)
    assert len(windows.heard("speak")) == 1 + len(expected)
    desk.press("alt+F4")
    assert game.wait(PATIENCE) == 0

    game = desk.open([*command, "--board", "absent.mbf"], windows.environment)
    eventually(lambda: "absent.mbf" in windows.heard("speak")[-1])
    desk.press("Return")
    assert game.wait(PATIENCE) == 2


def test_no_change_of_window_follows_speech_and_a_copy_outlives_the_game(windows, desk):
    (windows.folder / "settings.toml").write_text("fullscreen = true")
    command = [WINE, windows.python.replace("python.exe", "pythonw.exe"), "-c", ENTRY, "fixed"]

    def answer(act):
        before = len(windows.heard("speak"))
        result = act()
        eventually(lambda: windows.heard("speak")[before:])
        return result

    game = answer(lambda: desk.open(command, windows.environment))
    eventually(lambda: desk.size == (1280, 800))
    replaced = desk.active
    answer(lambda: desk.press("F11"))
    eventually(lambda: desk.has_focused_other_than(replaced), 60)  # a key before then is lost
    for key in "colon", *"share", "Return", "q":
        answer(lambda key=key: desk.press(key))
    assert game.wait(PATIENCE) == 0
    order = [line.split()[0] for line in (windows.folder / "heard").read_text().splitlines()]
    runs = [call for call, _ in groupby(call for call in order if call in ("speak", "foreground"))]
    assert runs == ["foreground", "speak"] * 3  # the greeting, F11, and the farewell

    assert "9x9" in eventually(lambda: windows.printed(CLIPBOARD))


def test_a_console_game_is_not_brailled_again_over_another_program(windows, terminal):
    arguments = windows.python, "-m", "minespeak", "fixed"
    game = terminal(*arguments, command=WINE, environment=windows.environment)
    eventually(lambda: game.read() or windows.heard("braille"))
    changes = len(windows.heard("foreground"))
    windows.printed(OTHER_PROGRAM)
    assert len(windows.heard("foreground")) > changes
    game.send("6")
    eventually(lambda: game.read() or "covered 1,2" in windows.heard("braille"))
    assert windows.heard("braille")[1:] == ["covered 1,2"]
