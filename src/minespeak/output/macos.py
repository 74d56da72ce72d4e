"""VoiceOver and the say command."""

import re
import shutil
import subprocess
from contextlib import suppress
from functools import cache

from minespeak.output import children
from minespeak.output.driver import Driver, OutputError, Utterance
from minespeak.output.languages import LISTING_SECONDS, SystemVoice
from minespeak.wording.outputs import Fault

_USUAL_RATE = 175
_DRAIN_SECONDS = 2.5
_LISTED_VOICE = re.compile(r"^(\w.*?) +([a-z]{2,3}[_-][\w-]+) +#", re.MULTILINE)
_PLAIN_ENGLISH = ("Samantha", "Alex")  # the list begins with novelty voices


class VoiceOverVoice(Driver[Utterance]):
    """AppleScript has no command that stops VoiceOver speaking."""

    def __init__(self) -> None:
        from accessible_output2.outputs.voiceover import VoiceOver

        self._reader = VoiceOver()
        self.check()

    def check(self) -> None:
        if not self._reader.is_active():
            raise OutputError(Fault.NOT_RUNNING)

    def send(self, message: Utterance) -> None:
        self.check()  # a message to VoiceOver would start it
        if message.text:
            self._reader.speak(message.unmarked)


class SayVoice(SystemVoice):
    """One process for each utterance, killed to interrupt it. The text goes by stdin."""

    def __init__(self) -> None:
        if not shutil.which("say"):
            raise OutputError(Fault.NOT_INSTALLED, lasting=True)
        super().__init__()
        self._process: subprocess.Popen[bytes] | None = None

    def send(self, message: Utterance) -> None:
        self.close()
        if not message.text:
            return
        rate = [] if message.rate is None else ["-r", str(message.words_per_minute(_USUAL_RATE))]
        pitch = "" if message.pitch is None else f"[[pbas {message.pitch // 10:+}]]"
        volume = "" if message.volume is None else f"[[volm {message.volume / 100}]]"
        voice = ["-v", name] if (name := self._voice_for(message.language)) else []
        self._process = children.start(["say", *voice, *rate, "-f", "-"])
        assert self._process.stdin
        with self._process.stdin as pipe:
            pipe.write(f"{pitch}{volume}{message.unmarked}".encode())

    def check(self) -> None:
        if self._process and self._process.poll():
            raise OutputError(Fault.UNEXPECTED, "the say command failed")

    def drain(self) -> None:
        if self._process:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_DRAIN_SECONDS)

    def close(self) -> None:
        if self._process:
            children.end(self._process)
            self._process = None

    def _own_language(self) -> str:
        """say does not name its default voice, which follows the system unless it is changed."""
        return _output_of("defaults", "read", "-g", "AppleLocale").strip()

    def _installed(self) -> dict[str, str]:
        listed = _LISTED_VOICE.findall(_output_of("say", "-v", "?"))
        return dict(sorted(listed, key=lambda voice: voice[0] not in _PLAIN_ENGLISH))


@cache
def _output_of(*command: str) -> str:
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=LISTING_SECONDS,
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
