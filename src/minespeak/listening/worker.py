"""The process that listens. Recognition holds the GIL and may crash, so it is kept from the game.

Orders come on stdin and reports go to stdout, as one JSON object to a line. No sound leaves it.
"""

import json
import os
import sys
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any

import miniaudio

from minespeak.events.listening import Grammar
from minespeak.listening.capture import open_microphone
from minespeak.listening.ear import Ear
from minespeak.listening.recogniser import Recogniser
from minespeak.listening.supervisor import NO_MICROPHONE
from minespeak.listening.utterances import RATE

# When a microphone is unplugged or the sound server dies, the sound just stops coming.
_PATIENCE_SECONDS = 2.0
_WAIT_FOR_ONE_COMMAND = 6 * 2 * RATE  # in bytes


class Worker:
    def __init__(self) -> None:
        # One queue for both, so that an announcement has its right place in the sound.
        self.inbox: SimpleQueue[bytes | dict[str, Any]] = SimpleQueue()
        self._recogniser = Recogniser()
        self._ear = Ear(self._recogniser)
        self._close: Callable[[], None] | None = None
        self._bytes_left: int | None = None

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
            _report(ready=True)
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

    def _listen(self, sound: bytes) -> None:
        for heard in self._ear.feed(sound):
            _report(text=heard.text, sure=heard.sure)
        if self._bytes_left is not None:
            self._bytes_left -= len(sound)
            if self._bytes_left < (-_WAIT_FOR_ONE_COMMAND if self._ear.in_speech else 0):
                self._set_open(False)
                _report(text="", sure=False)


def _report(**report: object) -> None:
    print(json.dumps(report), flush=True)


def main() -> None:
    worker = Worker()

    def take_orders() -> None:
        for line in sys.stdin:
            worker.inbox.put(json.loads(line))
        os._exit(0)  # the game has gone, and the microphone must not outlive it

    threading.Thread(target=take_orders, daemon=True).start()
    try:
        worker.run()
    except (miniaudio.MiniaudioError, Empty):
        os._exit(NO_MICROPHONE)  # closing a dead device can hang


if __name__ == "__main__":
    main()
