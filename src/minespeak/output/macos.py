"""VoiceOver and the say command."""

import shutil
import subprocess
from contextlib import suppress

from minespeak.output import children
from minespeak.output.driver import Driver, OutputError, Utterance

_USUAL_RATE = 175
_DRAIN_SECONDS = 2.5


class VoiceOverVoice(Driver[Utterance]):
    def __init__(self) -> None:
        from accessible_output2.outputs.voiceover import VoiceOver

        self._reader = VoiceOver()
        self.check()

    def check(self) -> None:
        if not self._reader.is_active():
            raise OutputError("it is not running")

    def send(self, message: Utterance) -> None:
        self.check()  # a message to VoiceOver would start it
        self._reader.silence()  # the library ignores its interrupt argument
        self._reader.speak(message.unmarked)


class SayVoice(Driver[Utterance]):
    """One process for each utterance, killed to interrupt it. The text goes by stdin."""

    def __init__(self) -> None:
        if not shutil.which("say"):
            raise OutputError("the say command is missing", lasting=True)
        self._process: subprocess.Popen[bytes] | None = None

    def send(self, message: Utterance) -> None:
        self.close()
        rate = [] if message.rate is None else ["-r", str(message.words_per_minute(_USUAL_RATE))]
        pitch = "" if message.pitch is None else f"[[pbas {message.pitch // 10:+}]]"
        volume = "" if message.volume is None else f"[[volm {message.volume / 100}]]"
        self._process = children.start(["say", *rate, "-f", "-"])
        assert self._process.stdin
        with self._process.stdin as pipe:
            pipe.write(f"{pitch}{volume}{message.unmarked}".encode())

    def check(self) -> None:
        if self._process and self._process.poll():
            raise OutputError("the say command failed")

    def drain(self) -> None:
        if self._process:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_DRAIN_SECONDS)

    def close(self) -> None:
        if self._process:
            children.end(self._process)
            self._process = None
