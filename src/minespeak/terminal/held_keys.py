"""Telling a held key from two presses, which a terminal sends alike."""

import time
from collections import deque
from collections.abc import Callable
from itertools import islice

from minespeak.events.inputs import Key
from minespeak.terminal.console import Happening

# Keyboards wait up to a second before they repeat, and then outpace any finger.
_FIRST_REPEAT_SECONDS = 1.1
_NEXT_REPEAT_SECONDS = 0.12
# A slow link may stall the repeats, and then bring them in a bunch.
_STALL_SECONDS, _BUNCH = 0.3, 3


class HeldKeys:
    """Holds what has been read and not yet handled, so that it can look ahead."""

    def __init__(self, read: Callable[[float], list[Happening]]) -> None:
        self.waiting: deque[Happening] = deque()
        self._read = read
        self._key: Key | None = None
        self._came_at = 0.0
        self._held = False

    def may_be_repeat(self, key: Key) -> bool:
        """Whether the key may be repeating. Call it for every key, since it keeps the timing."""
        gap, same = time.monotonic() - self._came_at, key == self._key
        self._key, self._came_at = key, time.monotonic()
        self._held &= same and gap < _STALL_SECONDS
        return same and gap < _FIRST_REPEAT_SECONDS

    def is_held(self, key: Key) -> bool:
        """Only the next repeat shows that the first was one, so this may wait for it."""
        ahead = [other == key for other in islice(self.waiting, _BUNCH)]
        if not self._held and all(ahead):
            self._held = len(ahead) == _BUNCH or self._comes_again(key)
        return self._held

    def _comes_again(self, key: Key) -> bool:
        deadline = time.monotonic() + _NEXT_REPEAT_SECONDS
        while (left := deadline - time.monotonic()) > 0:
            if coming := self._read(left):
                self.waiting += coming
                return coming[0] == key
        return False
