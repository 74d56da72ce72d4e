"""The WAV files that a player keeps to replace earcons."""

import os
from collections.abc import Collection
from pathlib import Path

import miniaudio

from minespeak.base import files
from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.messages import msg
from minespeak.events.notices import Notice
from minespeak.storage.desktop.folders import store_and_settings_paths
from minespeak.wording.outputs import SoundNotUsed

_LONGEST_SECONDS = 5
_LARGEST_MEGABYTES = 4
_MOST_COMPLAINTS = 3  # they are all spoken before the next announcement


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
