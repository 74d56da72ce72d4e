"""Cutting a stream of sound into utterances, at its pauses."""

from array import array
from collections import deque
from collections.abc import Iterator
from math import hypot

from pocketsphinx import Vad

from minespeak.base.data import Data

RATE = 16000
_FRAME_SECONDS = 0.03
_FRAME_BYTES = 2 * round(RATE * _FRAME_SECONDS)
# In frames. A pause is most of the wait for a reply, but a shorter one would split a command.
_PAUSE, _LEAD, _TAIL = 11, 10, 5
_SHORTEST, _LONGEST = 4, 200
_ROOM_FRAMES = 100  # the quietest of this many is the room's own noise
_ABOVE_ROOM = 1.7


class SpokenSound(Data):
    sound: bytes  # mono, 16-bit, at RATE. Empty if it went on too long to be a command
    start: float  # in seconds of the stream
    end: float
    ended: bool  # otherwise the speaker has only paused, and may go on


class Cutter:
    """pocketsphinx's own Endpointer drops the first consonant, and any word under 0.3 seconds."""

    def __init__(self) -> None:
        self._vad = Vad(Vad.MEDIUM_STRICT, RATE, _FRAME_SECONDS)
        self._levels: deque[float] = deque(maxlen=_ROOM_FRAMES)
        self._rest = b""
        self._frames: deque[bytes] = deque(maxlen=_LEAD + _LONGEST + _PAUSE)
        self._count = self._voiced = self._first = self._last = 0

    @property
    def now(self) -> float:
        return self._count * _FRAME_SECONDS

    @property
    def in_speech(self) -> bool:
        return self._voiced > 0

    def feed(self, sound: bytes) -> Iterator[SpokenSound]:
        sound = self._rest + sound
        whole = len(sound) - len(sound) % _FRAME_BYTES
        self._rest = sound[whole:]
        for at in range(0, whole, _FRAME_BYTES):
            if utterance := self._take(sound[at : at + _FRAME_BYTES]):
                yield utterance

    def _is_speech(self, frame: bytes) -> bool:
        """Speech must be louder than the room, or steady noise would pass for endless speech."""
        self._levels.append(hypot(*array("h", frame)))
        return self._vad.is_speech(frame) and self._levels[-1] > _ABOVE_ROOM * min(self._levels)

    def _take(self, frame: bytes) -> SpokenSound | None:
        self._frames.append(frame)
        self._count += 1
        if self._is_speech(frame):
            if not self._voiced:
                self._first = self._count - 1
            self._voiced, self._last = self._voiced + 1, self._count
        pause, voiced = self._count - self._last, self._voiced
        if pause == _PAUSE:
            self._voiced = 0
        if voiced < _SHORTEST or pause not in (_TAIL, _PAUSE):
            return None
        frames = list(self._frames)[self._first - _LEAD - self._count :]
        sound = b"".join(frames[: len(frames) - pause + _TAIL])
        start, end = self._first * _FRAME_SECONDS, self._last * _FRAME_SECONDS
        too_long = self._last - self._first > _LONGEST
        return SpokenSound(b"" if too_long else sound, start, end, ended=pause == _PAUSE)


def only_utterance(sound: bytes) -> bytes:
    """A recording without the quiet at its ends. Empty if it is silent, or too long."""
    found = list(Cutter().feed(sound + bytes(2 * _PAUSE * _FRAME_BYTES)))
    if not found or found[-1].end - found[0].start > _LONGEST * _FRAME_SECONDS:
        return b""
    first, last = round(found[0].start / _FRAME_SECONDS), round(found[-1].end / _FRAME_SECONDS)
    return sound[max(0, first - _LEAD) * _FRAME_BYTES : (last + _TAIL) * _FRAME_BYTES]
