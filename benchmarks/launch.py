"""Launch to greeting, beside python -c pass. The game has a saved game and a settings file."""

import os
import pty
import subprocess
import sys
import time

from benchmarks import milliseconds, ratio
from tests.rigs import COMMAND
from tests.rigs.speech import speech_rig

RUNS = 40


def baseline(environment):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], env=environment)
    return time.perf_counter() - start


def launch(rig, *arguments, greeting="Resumed"):
    """Until the greeting is on the terminal, and until Speech Dispatcher has it."""
    master, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with open(rig.folder / "speech-dispatcher.log", "rb") as log:
        log.seek(0, os.SEEK_END)
        start, shown, logged = time.perf_counter(), b"", b""
        with subprocess.Popen([COMMAND, *arguments], env=rig.environment, **streams) as game:
            while greeting.encode() not in shown:
                shown += os.read(master, 65536)
            printed = time.perf_counter() - start
            while not arguments and b"Queueing message" not in logged:
                logged += log.read()
                time.sleep(0.0005)
            spoken = time.perf_counter() - start
            game.terminate()
    os.close(master)
    os.close(terminal)
    time.sleep(0.2)
    return printed, spoken


def main():
    with speech_rig() as rig:
        rig.environment["BRLAPI_HOST"] = ":absent"
        prepare = [COMMAND, "classic", "--save"]
        subprocess.run(
            prepare, input=b"flag\nset mono on\n", env=rig.environment, capture_output=True
        )
        runs = [
            (
                baseline(rig.environment),
                *launch(rig),
                launch(rig, "--plain")[0],
                launch(rig, "--plain", "--language", "ru", greeting="\n")[0],
            )
            for _ in range(RUNS)
        ]
    python, *ours, russian = zip(*runs, strict=True)
    print(f"python -c pass: {milliseconds(python)}")
    for name, times in zip(("drawn", "with Speech Dispatcher", "plain"), ours, strict=True):
        print(f"Greeting {name}: {milliseconds(times)}; {ratio(times, python)}")
    print(f"Plain in Russian, against English: {ratio(russian, ours[-1])}")


if __name__ == "__main__":
    main()
