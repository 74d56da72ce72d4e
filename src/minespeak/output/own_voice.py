"""pyttsx3, for when nothing else answers.

It cannot be interrupted and plays through an outside program, so a worker process renders each
utterance to a file and the game plays that.
"""

import json
import sys
import tempfile
import threading
from pathlib import Path

from minespeak.output import children
from minespeak.output.driver import OutputError, Utterance
from minespeak.output.languages import SystemVoice
from minespeak.output.speaker import Speaker, decode
from minespeak.output.windows import languages_by_token
from minespeak.wording.outputs import Fault

_WORKER = str(Path(__file__).with_name("own_voice_worker.py"))
_START_SECONDS = 5.0
_RENDER_SECONDS = 1.5
_USUAL_RATE = 175


class OwnVoice(SystemVoice):
    def __init__(self) -> None:
        super().__init__()
        self._speaker = Speaker()
        self._folder = tempfile.TemporaryDirectory(prefix="minespeak-", ignore_cleanup_errors=True)
        self._wav = Path(self._folder.name, "speech.wav")
        self._worker = children.start([sys.executable, "-P", _WORKER, str(self._wav)])
        try:
            if (answer := self._answer(_START_SECONDS)) != "ready":
                raise OutputError(Fault.WOULD_NOT_START, answer, lasting=True)
            self._own, self._voices = json.loads(self._ask(_START_SECONDS, voices=True))
        except OutputError:
            self.close()
            raise

    def send(self, message: Utterance) -> None:
        self._speaker.stop()
        if not message.text:
            return
        self._ask(
            _RENDER_SECONDS,
            voice=self._voice_for(message.language) or self._own,  # first, as it resets the rate
            text=message.unmarked,
            rate=message.words_per_minute(_USUAL_RATE),
            pitch=50 + (message.pitch or 0) // 2,
            volume=1.0 if message.volume is None else message.volume / 100,
        )
        self._speaker.play(decode(self._wav.read_bytes()))

    def check(self) -> None:
        self._ask(_RENDER_SECONDS)
        self._speaker.check()

    def drain(self) -> None:
        self._speaker.drain()

    def close(self) -> None:
        children.end(self._worker)
        self._folder.cleanup()
        self._speaker.close()

    def _own_language(self) -> str:
        return self._installed().get(self._own, "")

    def _installed(self) -> dict[str, str]:
        if sys.platform == "win32":  # where pyttsx3 2.98 gives no languages
            return languages_by_token()
        return dict(self._voices)

    def _ask(self, seconds: float, **request: object) -> str:
        assert self._worker.stdin
        self._worker.stdin.write(json.dumps(request).encode() + b"\n")
        return self._answer(seconds)

    def _answer(self, seconds: float) -> str:
        assert self._worker.stdout
        deadline = threading.Timer(seconds, self._worker.kill)  # a pipe read has no timeout
        deadline.daemon = True
        deadline.start()
        line = self._worker.stdout.readline()
        deadline.cancel()
        if not line:
            raise OutputError(Fault.NOT_RUNNING)
        return line.decode(errors="replace").strip()
