"""Key to first audible sample in the window, beside the curses board, on Expert.

Both get the same real key presses on one virtual screen: the curses game runs in xterm.
"""

import ctypes
import random
import time
from itertools import cycle

from benchmarks import milliseconds, ratio
from tests.rigs import COMMAND, eventually, require
from tests.rigs.speech import speech_rig
from tests.window.desk import desk_rig

BLOCKS, RUNS = 3, 10
GAME = ["expert", "--braille", "none", "--no-save", "--verbosity", "terse"]
LEFT, RIGHT = 113, 114  # X key codes


def keyboard(display):
    """Presses a key through XTEST. Starting xdotool would take as long as what is measured."""
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))

    def press(code):
        for down in (True, False):
            xtest.XTestFakeKeyEvent(connection, code, down, ctypes.c_ulong(0))
        xlib.XFlush(connection)

    return press


def main():
    xterm = [require("xterm"), "-T", "Terminal", "-geometry", "100x30", "-e", COMMAND]
    with speech_rig() as rig, rig.recording() as recording, desk_rig() as desk:
        press, times = keyboard(desk.display), {}
        for start in (
            lambda: desk.open([*xterm, *GAME, "--view", "board"], rig.environment, "Terminal"),
            lambda: desk.play(*GAME, environment=rig.environment),
        ):
            said = len(rig.said)
            start()
            eventually(lambda said=said: len(rig.said) > said)
            times[desk.active] = []
            press(RIGHT)  # cuts the greeting short
            eventually(lambda: rig.said[-1] == "covered")

        def measure(code):
            recording.await_silence(0.2)
            time.sleep(random.random() / 20)  # out of step with the sink's own period
            recording.clear()
            start = time.perf_counter()
            press(code)
            time.sleep(0.15)
            return eventually(lambda: recording.first_sound_at) - start

        arrows = {window: cycle([RIGHT, LEFT]) for window in times}
        for window in [*times] * BLOCKS:
            desk.xdotool("windowactivate", "--sync", window)
            # The daemon takes 90 ms to change between clients, so each first run is left out.
            times[window] += [measure(next(arrows[window])) for _ in range(RUNS + 1)][1:]
    curses, window = times.values()
    print(f"Curses in xterm: {milliseconds(curses)}")
    print(f"Window: {milliseconds(window)}; {ratio(window, curses)}")


if __name__ == "__main__":
    main()
