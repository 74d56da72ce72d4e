"""The process that listens. Recognition holds the GIL and may crash, so it is kept from the game.

Orders come on stdin and reports go to stdout, as one JSON object to a line. No sound leaves it.
"""

import json
import os
import sys
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any, NoReturn

import miniaudio

from minespeak.base.errors import MinespeakError
from minespeak.events.listening import Grammar
from minespeak.listening.capture import SILENT_WHEN_BLOCKED, cause_of, open_microphone
from minespeak.listening.ear import Ear
from minespeak.listening.recogniser import Recogniser
from minespeak.listening.utterances import RATE
from minespeak.wording.listening import NotHearing

# When a microphone is unplugged or the sound server dies, the sound just stops coming.
_PATIENCE_SECONDS = 2.0
_WAIT_FOR_ONE_COMMAND = 6 * 2 * RATE  # in bytes
_WAIT_FOR_ANY_SOUND = 2 * 2 * RATE


class Worker:
    def __init__(self) -> None:
        # One queue for both, so that an announcement has its right place in the sound.
        self.inbox: SimpleQueue[bytes | dict[str, Any]] = SimpleQueue()
        self._recogniser = Recogniser()
        self._ear = Ear(self._recogniser)
        self._close: Callable[[], None] | None = None
        self._bytes_left: int | None = None
        # The bytes of silence so far, until the microphone has shown that it is not blocked.
        self._silence: int | None = 0 if SILENT_WHEN_BLOCKED else None

    def run(self) -> None:
        while True:
            item = self.inbox.get(timeout=_PATIENCE_SECONDS if self._close else None)
            if isinstance(item, dict):
                self._obey(item)
            elif self._close:
                self._listen(item)

    def _obey(self, order: dict[str, Any]) -> None:
        if "open" in order:
            self._bytes_left = _WAIT_FOR_ONE_COMMAND if order["once"] else None
            self._set_open(order["open"])
            if self._silence is None or not self._close:
                _report(trouble=None)
            else:
                self._silence = 0
        if "patterns" in order:
            self._recogniser.expect(Grammar(*(order[field] for field in Grammar._fields)))
        if "announced" in order:
            self._ear.announced(order["announced"])

    def _set_open(self, wanted: bool) -> None:
        if wanted and not self._close:
            self._ear = Ear(self._recogniser)
            self._close = open_microphone(self.inbox.put)
        elif self._close and not wanted:
            self._close()
            self._close = None

    def _check_for_silence(self, sound: bytes) -> None:
        if self._silence is None:
            return
        if any(sound):
            self._silence = None
            _report(trouble=None)
        else:
            if self._silence < _WAIT_FOR_ANY_SOUND <= self._silence + len(sound):
                _report(trouble=NotHearing.SILENT.name)
            self._silence += len(sound)

    def _listen(self, sound: bytes) -> None:
        self._check_for_silence(sound)
        for heard in self._ear.feed(sound):
            _report(text=heard.text, sure=heard.sure)
        if self._bytes_left is not None:
            self._bytes_left -= len(sound)
            if self._bytes_left < (-_WAIT_FOR_ONE_COMMAND if self._ear.in_speech else 0):
                self._set_open(False)
                _report(text="", sure=False)


def _report(**report: object) -> None:
    print(json.dumps(report), flush=True)


def _give_up(trouble: NotHearing) -> NoReturn:
    _report(trouble=trouble.name)
    os._exit(1)  # closing a dead device can hang


def main() -> None:
    try:
        worker = Worker()
    except MinespeakError:
        _give_up(NotHearing.OTHER_MODEL)

    def take_orders() -> None:
        for line in sys.stdin:
            worker.inbox.put(json.loads(line))
        os._exit(0)  # the game has gone, and the microphone must not outlive it

    threading.Thread(target=take_orders, daemon=True).start()
    try:
        worker.run()
    except miniaudio.MiniaudioError as error:
        _give_up(cause_of(error))
    except Empty:
        _give_up(NotHearing.NO_MICROPHONE)


if __name__ == "__main__":
    main()
