"""Playing earcons: those that ship, or the WAV files that a player keeps to replace them."""

import os
from array import array
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import miniaudio

from minespeak.base import files
from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.messages import msg
from minespeak.events.notices import Notice
from minespeak.output.driver import Driver
from minespeak.output.speaker import CHANNELS, RATE, Speaker, decode, faded
from minespeak.storage.desktop.folders import store_and_settings_paths
from minespeak.view.sounds import Cue
from minespeak.wording.outputs import SoundNotUsed

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the sounds inside the package; a checkout has them at its top.
SOUNDS = _PACKAGE / "sounds" if (_PACKAGE / "sounds").is_dir() else _PACKAGE.parents[1] / "sounds"
_LONGEST_SECONDS = 5
_LARGEST_MEGABYTES = 4
_MOST_COMPLAINTS = 3  # they are all spoken before the next announcement


class EarconPlayer(Driver[Sequence[Cue]]):
    """Plays the sounds of a reply as one run of samples, so that their rhythm is exact."""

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


def own_folder() -> Path:
    return Path(store_and_settings_paths()[1]).with_name("sounds")


def read_own(folder: Path, names: Collection[str]) -> tuple[dict[str, bytes], list[Notice]]:
    """The files that can be used, by earcon, and what is wrong with the others."""
    wavs: dict[str, bytes] = {}
    complaints: list[Notice] = []
    for path in sorted(folder.glob("[!.]*")):
        name = path.stem.lower()
        if os.path.isfile(path) and (name in names or path.suffix.lower() == ".wav"):
            try:
                wavs[name] = _read(path, names)
            except MinespeakError as error:
                complaints.append(SoundNotUsed(path.name, words_of(error)))
    return wavs, complaints[:_MOST_COMPLAINTS]


def _read(path: Path, names: Collection[str]) -> bytes:
    if path.stem.lower() not in names:
        raise MinespeakError(msg("No earcon has that name"))
    wav = files.read_bytes(str(path), _LARGEST_MEGABYTES)
    try:
        seconds = miniaudio.wav_get_info(wav).duration
        if seconds > _LONGEST_SECONDS:
            raise MinespeakError(
                msg("It is over the limit of {limit} seconds", limit=_LONGEST_SECONDS)
            )
        miniaudio.decode(wav)
    except miniaudio.MiniaudioError as error:
        raise MinespeakError(msg("It is damaged, or is not a plain WAV file")) from error
    return wav
