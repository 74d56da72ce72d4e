"""The wait for a reply, memory and idle CPU of a game that listens to a real PulseAudio source."""

import subprocess
import time

import psutil

from benchmarks import milliseconds
from tests.rigs import eventually
from tests.rigs.microphone import listening_game
from tests.rigs.speech import speech_rig

_QUIET_SECONDS = 10
_COMMANDS = ("reveal", "next clue", "go three five", "flag row nine column one", "status")


def main():
    with speech_rig() as rig, listening_game(rig) as game, rig.recording() as sink:
        game.type("set headset on")
        time.sleep(3)  # until the greeting can no longer be taken for an echo
        waits = []
        for text in _COMMANDS * 3:
            count = len(game.replies)
            game.play(text)
            eventually(lambda count=count: game.replies[count:])
            waits.append(time.perf_counter() - sink.last_sound_at)
        print(f"From the end of a command to its reply: {milliseconds(waits)}")
        both = [psutil.Process(game.process.pid), game.worker]
        memory = sum(process.memory_info().rss for process in both)
        print(f"Memory, the game and the recogniser: {memory / 2**20:.0f} MB")
        hiss = ["pacat", "--volume=6000", "/dev/urandom"]
        with subprocess.Popen(hiss, env=rig.environment) as room:
            time.sleep(2)
            before = sum(sum(process.cpu_times()[:2]) for process in both)
            time.sleep(_QUIET_SECONDS)
            used = sum(sum(process.cpu_times()[:2]) for process in both) - before
            room.kill()
        print(f"In a quiet room: {used / _QUIET_SECONDS:.3f} of a core")


if __name__ == "__main__":
    main()
