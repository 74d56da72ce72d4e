"""Key to first audible sample, beside a bare client that cancels and speaks on the same daemon.

Then the same for a tone in place of the speech.
"""

import random
import socket
import time
from contextlib import closing
from itertools import cycle

from benchmarks import milliseconds, ratio
from tests.rigs import eventually
from tests.rigs.speech import speech_rig
from tests.rigs.terminal import Terminal

BLOCKS, RUNS = 4, 15
WORDS = "row 1 column 2, covered"


def bare_client(rig):
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(str(rig.socket))
    replies = connection.makefile("rb")

    def ask(command):
        connection.sendall(f"{command}\r\n".encode())
        while replies.readline()[3:4] == b"-":
            pass

    ask("SET SELF PRIORITY message")
    return lambda: [ask(command) for command in ("CANCEL SELF", "SPEAK", f"{WORDS}\r\n.")]


def main():
    arguments = ["expert", "--view", "board", "--braille", "none"]
    with (
        speech_rig() as rig,
        rig.recording() as recording,
        closing(Terminal(arguments, rig.environment)) as game,
    ):

        def measure(act):
            recording.await_silence(0.5)  # longer than the pause at a comma
            time.sleep(random.random() / 20)  # out of step with the sink's own period
            game.read(emulate=False)
            recording.clear()
            start = time.perf_counter()
            act()
            time.sleep(0.15)
            return eventually(lambda: recording.first_sound_at) - start

        rig.hears("Welcome")
        speak, ours, theirs = bare_client(rig), [], []
        arrows = cycle(["right", "left"])
        for _ in range(BLOCKS):
            # The daemon takes 90 ms to change between clients, so each first run is left out.
            ours += [measure(lambda: game.send(next(arrows))) for _ in range(RUNS + 1)][1:]
            theirs += [measure(speak) for _ in range(RUNS + 1)][1:]
        game.send(":set tones only\r")
        rig.hears("only")
        tones = [measure(lambda: game.send(next(arrows))) for _ in range(BLOCKS * RUNS)]
    print(f"Bare client: {milliseconds(theirs)}")
    print(f"Minespeak: {milliseconds(ours)}; {ratio(ours, theirs)}")
    print(f"A tone: {milliseconds(tones)}; {ratio(tones, ours)}, which here is its speech")


if __name__ == "__main__":
    main()
