"""Speaking to a game through a real PulseAudio source: the monitor of the speech rig's sink."""

import json
import subprocess
import threading
from contextlib import contextmanager

import psutil

from tests.rigs import COMMAND, eventually, require


def utterance(folder, text, voice="awb"):
    """A WAV file of Flite saying it."""
    path = folder / f"{voice} {text}.wav"
    subprocess.run([require("flite"), "-voice", voice, "-t", text, "-o", path], check=True)
    return path


class ListeningGame:
    def __init__(self, rig, process):
        self.rig, self.process, self.replies = rig, process, []
        threading.Thread(target=self._read, daemon=True).start()
        eventually(lambda: self.replies)

    @property
    def worker(self):
        children = psutil.Process(self.process.pid).children()
        return next(child for child in children if "listening.worker" in " ".join(child.cmdline()))

    @property
    def microphone_is_open(self):
        command = ["pactl", "list", "source-outputs"]
        return b"Minespeak" in subprocess.check_output(command, env=self.rig.environment)

    def play(self, text):
        command = ["paplay", "--latency-msec=100", utterance(self.rig.folder, text)]
        subprocess.run(command, env=self.rig.environment, check=True)

    def type(self, line):
        return self.reply_to(lambda: print(line, file=self.process.stdin, flush=True))

    def say(self, text):
        return self.reply_to(lambda: self.play(text))

    def reply_to(self, act):
        count = len(self.replies)
        act()
        return eventually(lambda: self.replies[count:])[0]

    def _read(self):
        for line in self.process.stdout:
            self.replies.append(json.loads(line))


@contextmanager
def listening_game(rig, *arguments):
    require("paplay", "pactl")
    command = [COMMAND, "--json", "--listen", *(arguments or ["fixed"])]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=rig.environment, text=True, **pipes) as process:
        try:
            yield ListeningGame(rig, process)
        finally:
            process.kill()
