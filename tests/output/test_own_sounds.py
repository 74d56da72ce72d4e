import wave
from array import array

import pytest

from minespeak.output.earcons import mix, read_own, shipped_sounds
from minespeak.output.speaker import RATE
from minespeak.view.sounds import Cue


def write(path, seconds, channels=1, rate=8000, level=9000):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(array("h", [level]) * round(channels * rate * seconds))


def read(folder):
    wavs, complaints = read_own(folder, shipped_sounds())
    return wavs, [str(complaint.words()) for complaint in complaints]


def test_no_folder_is_no_complaint(tmp_path):
    assert read(tmp_path / "sounds") == ({}, [])


def test_a_file_replaces_its_earcon_whatever_its_case_rate_and_channels(tmp_path):
    write(tmp_path / "Flag.WAV", 0.5, channels=2, rate=48000)
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "._flag.wav").write_text("what a Mac leaves behind")
    wavs, complaints = read(tmp_path)
    assert complaints == []
    assert len(mix([Cue("flag", 1, 1)], wavs)) == pytest.approx(RATE, abs=10)


def test_a_long_sound_fades_for_the_next_beat(tmp_path):
    write(tmp_path / "mine.wav", 1)
    wavs = shipped_sounds() | read(tmp_path)[0]
    left = mix([Cue("mine", 1, 1), Cue("covered", 1, 1, at=0.1)], wavs)[::2]
    assert len(left) < 0.2 * RATE
    assert max(abs(left[n + 1] - left[n]) for n in range(100, len(left) - 1)) < 600


@pytest.mark.parametrize(
    ("name", "make", "why"),
    [
        (
            "flag.wav",
            lambda path: path.write_bytes(b""),
            "It is damaged, or is not a plain WAV file",
        ),
        ("flag.mp3", lambda path: path.write_bytes(b"ID3" * 99), "is not a plain WAV file"),
        ("flags.wav", lambda path: write(path, 0.1), "No earcon has that name"),
        ("win.wav", lambda path: write(path, 5.1), "It is over the limit of 5 seconds"),
        ("win.wav", lambda path: path.write_bytes(bytes(5 << 20)), "over the limit of 4 MB"),
    ],
)
def test_a_bad_file_is_named_with_its_fault_and_spoils_no_other(tmp_path, name, make, why):
    make(tmp_path / name)
    write(tmp_path / "edge.wav", 0.1)
    wavs, (complaint,) = read(tmp_path)
    assert complaint.startswith(f"Your sound {name} is not used. ") and why in complaint
    assert list(wavs) == ["edge"]
