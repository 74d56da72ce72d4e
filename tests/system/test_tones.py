"""Tones and a player's own sounds, through the real Speech Dispatcher and PulseAudio."""

import pytest

from tests.output.test_own_sounds import write
from tests.rigs import eventually
from tests.rigs.ear import beats, mono
from tests.rigs.speech import RATE

TONES_ONLY = ":\x1b[200~set tones only\x1b[201~\r"


@pytest.mark.parametrize("voice", ["speechd", "pyttsx3"])
def test_a_tone_cuts_the_voice_off_and_takes_its_place(speech, speaking, voice):
    with speech.recording() as recording:
        game = speaking("fixed", "--voice", voice).shows("Welcome")
        game.send(TONES_ONLY, "t")
        game.shows("0 of 10 flags placed").send("right")
        game.shows("row 1 column 2, covered")
        assert len(recording.sound()[0]) / RATE < 6  # the status alone takes 9
        game.send("right")
        assert len(beats(mono(*recording.sound()))) == 1
    assert not any("column 2" in said or "column 3" in said for said in speech.said)


def test_a_muted_game_speaks_in_place_of_its_tones(speech, speaking):
    game = speaking("fixed", "--mute")
    speech.hears("Welcome")
    game.send(TONES_ONLY, "right")
    speech.hears("row 1 column 2, covered")


def test_an_own_sound_is_played_and_a_bad_one_is_told(speech, speaking):
    folder = speech.folder / "sounds"
    write(folder / "flag.wav", 1)
    (folder / "win.wav").write_text("not a sound")
    with speech.recording() as recording:
        game = speaking("fixed", "--voice", "none").shows("Your sound win.wav is not used")
        game.send("f")
        eventually(lambda: recording.first_sound_at)
        assert len(recording.sound()[0]) / RATE > 0.9


@pytest.mark.parametrize(("braille", "printed"), [("none", False), ("text", True)])
def test_the_lines_view_prints_a_tones_words_only_as_braille(speaking, braille, printed):
    game = speaking("fixed", "--view", "lines", "--braille", braille).shows("10 mines")
    game.send(TONES_ONLY, "right", "right", "f")
    game.shows("flag 1,3" if printed else "column 3, covered, flagged")
    assert ("covered 1,2" in game.text) == printed and "column 2" not in game.text
