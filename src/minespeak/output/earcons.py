"""Plays the sounds of a reply as one run of samples, so that their rhythm is exact."""

from array import array
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from minespeak.events.notices import Notice
from minespeak.output.driver import Driver
from minespeak.output.own_sounds import own_folder, read_own
from minespeak.output.speaker import CHANNELS, RATE, Speaker, decode, faded
from minespeak.view.sounds import Cue

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the sounds inside the package; a checkout has them at its top.
SOUNDS = _PACKAGE / "sounds" if (_PACKAGE / "sounds").is_dir() else _PACKAGE.parents[1] / "sounds"


class EarconPlayer(Driver[Sequence[Cue]]):
    def __init__(self) -> None:
        self._speaker = Speaker()
        shipped = shipped_sounds()
        own, self._complaints = read_own(own_folder(), shipped)
        self._wavs = shipped | own

    def send(self, message: Sequence[Cue]) -> None:
        self._speaker.play(mix(message, self._wavs))

    def take_notices(self) -> list[Notice]:
        told, self._complaints = self._complaints, []
        return told

    def check(self) -> None:
        self._speaker.check()

    def drain(self) -> None:
        self._speaker.drain()

    def close(self) -> None:
        self._speaker.close()


def shipped_sounds() -> dict[str, bytes]:
    return {path.stem: path.read_bytes() for path in SOUNDS.glob("*.wav")}


def mix(cues: Sequence[Cue], wavs: Mapping[str, bytes]) -> "array[int]":
    """A sound that outlasts its beat fades as the next begins, so beats can always be counted."""
    samples = array("h")
    for cue in cues:
        start = round(cue.at * RATE) * CHANNELS
        if len(samples) > start:
            samples[start:] = faded(samples[start:])
        samples.frombytes(bytes(samples.itemsize * max(0, start - len(samples))))
        samples += _rendered(wavs[cue.name], cue.speed, cue.left, cue.right)
    return samples


@lru_cache(maxsize=64)
def _rendered(wav: bytes, speed: float, left: float, right: float) -> "array[int]":
    samples = decode(wav, speed)
    for ear, gain in enumerate((left, right)):
        samples[ear::CHANNELS] = array("h", [int(each * gain) for each in samples[ear::CHANNELS]])
    return samples
