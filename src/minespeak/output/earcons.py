"""Earcons, placed left to right by column and high to low by row."""

from array import array
from functools import lru_cache
from pathlib import Path

from minespeak.output.driver import Cue, Driver
from minespeak.output.speaker import Speaker, decode

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the sounds inside the package; a checkout has them at its top.
SOUNDS = _PACKAGE / "sounds" if (_PACKAGE / "sounds").is_dir() else _PACKAGE.parents[1] / "sounds"
_OCTAVES_EACH_WAY = 0.5
_FAR_EAR = 0.15  # never nothing, for those who hear on one side


class EarconPlayer(Driver[Cue]):
    def __init__(self) -> None:
        self._speaker = Speaker()

    def send(self, message: Cue) -> None:
        self._speaker.play(render(message))

    def check(self) -> None:
        self._speaker.check()

    def drain(self) -> None:
        self._speaker.drain()

    def close(self) -> None:
        self._speaker.close()


@lru_cache(maxsize=16)
def render(cue: Cue) -> "array[int]":
    wav = (SOUNDS / f"{cue.name}.wav").read_bytes()
    samples = decode(wav, 2 ** (_OCTAVES_EACH_WAY * cue.height))
    for ear, away in enumerate((cue.across, -cue.across)):
        gain = cue.volume / 100 * (1 - (1 - _FAR_EAR) * max(0.0, away))
        samples[ear::2] = array("h", [int(sample * gain) for sample in samples[ear::2]])
    return samples
