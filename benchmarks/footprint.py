"""Memory and idle CPU with speech, braille and earcons all live, beside an idle Python."""

import subprocess
import sys
import time
from contextlib import closing

import psutil

from tests.rigs import eventually
from tests.rigs.braille import braille_rig
from tests.rigs.speech import speech_rig
from tests.rigs.terminal import Terminal

IDLE_SECONDS = 30


def megabytes(process):
    return f"{process.memory_info().rss / 1e6:.1f} MB"


def report_idle(name, process):
    before = sum(process.cpu_times()[:2])
    time.sleep(IDLE_SECONDS)
    share = (sum(process.cpu_times()[:2]) - before) / IDLE_SECONDS
    print(f"{name}: {megabytes(process)}, {share:.2%} of a core while idle")


def main():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as python:
        time.sleep(1)
        print(f"Idle Python: {megabytes(psutil.Process(python.pid))}")
        python.kill()
    with speech_rig() as speech, braille_rig(40) as display:
        environment = speech.environment | display.environment
        with closing(Terminal(["expert", "--view", "board"], environment)) as game:
            process = psutil.Process(game.pid)
            game.shows("Welcome").press(":reveal 8 15\r", "Revealed")
            time.sleep(5)  # until the audio device rests
            report_idle("Minespeak", process)
            for moves in range(500, 100_001, 500):
                game.send("6" * 10 + "4" * 10, "62" * 5, "48" * 5, "64" * 230, "t")
                eventually(lambda: game.read(emulate=False) or " safe, " in display.text)
                game.send("w")
                eventually(lambda: game.read(emulate=False) or " safe, " not in display.text)
                if moves in (5_000, 50_000, 100_000):
                    print(f"After {moves:,} moves: {megabytes(process)}")


if __name__ == "__main__":
    main()
