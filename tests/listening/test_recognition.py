"""The real recogniser, on speech from Flite."""

import random
import subprocess
from array import array

import miniaudio
import pytest

from minespeak.base.errors import MinespeakError
from minespeak.events.inputs import Heard
from minespeak.listening.recordings import hear_file
from minespeak.play.grammar.lines import parse_line
from minespeak.play.grammar.spoken import clauses_of
from minespeak.play.hearing import grammar_for
from tests.players import Player
from tests.rigs import require, require_module
from tests.rigs.microphone import utterance

require_module("pocketsphinx")

from minespeak.listening.ear import Ear  # noqa: E402
from minespeak.listening.recogniser import Recogniser  # noqa: E402
from minespeak.listening.utterances import Cutter  # noqa: E402

BOARD = grammar_for(Player("fixed").session)


@pytest.fixture(scope="module")
def recogniser():
    recogniser = Recogniser()
    recogniser.expect(BOARD)
    return recogniser


@pytest.fixture
def voice(tmp_path):
    def sound_of(text):
        wav = utterance(tmp_path, text).read_bytes()
        return miniaudio.decode(wav, nchannels=1, sample_rate=16000).samples.tobytes()

    return sound_of


def quiet(seconds):
    return bytes(2 * round(16000 * seconds))


def test_every_command_has_a_name_that_can_be_heard(recogniser):
    commands = Player().session.commands
    names = {name for pattern in BOARD.patterns for name in pattern[0] if recogniser.can_hear(name)}
    heard = {commands.by_phrase[name].name for name in names}
    assert set(commands.all) - heard <= {"revealbeside", "flagbeside"}  # "reveal left" does that


def test_whatever_the_grammar_allows_is_understood(recogniser):
    session = Player("expert").session
    for pattern in grammar_for(session).patterns:
        slots = [list(filter(recogniser.can_hear, slot)) for slot in pattern]
        for turn in range(max(map(len, slots))):
            parse_line(" ".join(slot[turn % len(slot)] for slot in slots), session.commands)


@pytest.mark.parametrize(("rate", "channels"), [(11025, 1), (22050, 1), (44100, 2), (48000, 2)])
def test_a_file_is_heard_at_any_rate(tmp_path, rate, channels):
    said, copy = "flag row three column five", tmp_path / "copy.wav"
    command = [require("sox"), "-R", utterance(tmp_path, said), "-r", rate, "-c", channels, copy]
    subprocess.run(list(map(str, command)), check=True)
    assert hear_file(copy, BOARD) == Heard(said, True)


@pytest.mark.parametrize("talk", ["did you finish the washing up", "they never reveal the ending"])
def test_talk_is_no_command(tmp_path, talk):
    assert hear_file(utterance(tmp_path, talk), BOARD).text == ""


def test_a_synonym_never_opens_a_square_unasked(tmp_path):
    assert hear_file(utterance(tmp_path, "uncover"), BOARD) == Heard("uncover", False)


@pytest.mark.parametrize("content", [b"", b"RIFF", b"flag"])
def test_a_file_that_is_not_sound_is_refused(tmp_path, content):
    (tmp_path / "bad.wav").write_bytes(content)
    with pytest.raises(MinespeakError, match="not a WAV file"):
        hear_file(tmp_path / "bad.wav", BOARD)


@pytest.mark.parametrize("late", [0.1, 1.5])
def test_the_game_does_not_obey_its_own_words(recogniser, voice, late):
    echo = quiet(late) + voice("row 3 column 5") + quiet(0.5) + voice("covered") + quiet(0.5)
    assert [h.text for h in Ear(recogniser).feed(echo)] == ["row three column five", "covered"]
    ear = Ear(recogniser)
    ear.announced(clauses_of("row 3 column 5, covered"))
    assert list(ear.feed(echo)) == []
    assert list(ear.feed(voice("flag") + quiet(0.5))) == [Heard("flag")]


def test_the_player_may_say_the_same_words_after_a_pause(recogniser, voice):
    ear = Ear(recogniser)
    ear.announced(["covered"])
    assert list(ear.feed((voice("covered") + quiet(2.5)) * 2)) == [Heard("covered")]


def test_a_long_speech_is_no_command(recogniser, voice):
    speech = voice("and then we went to the shop " * 5 + "to reveal")
    assert list(Ear(recogniser).feed(speech + quiet(1))) == [Heard("", False)]


def test_loud_steady_noise_does_not_hide_the_end_of_an_utterance(voice):
    draw, speech = random.Random(0), array("h", quiet(1) + voice("go three five") + quiet(1))
    noisy = array("h", (sample // 2 + draw.randint(-2000, 2000) for sample in speech))
    (found,) = [utterance for utterance in Cutter().feed(noisy.tobytes()) if utterance.ended]
    assert 1 < found.start < found.end < len(speech) / 16000 - 1


def test_an_announcement_that_is_itself_a_command_is_not_obeyed(recogniser, voice):
    """At terse, "covered" is both the command and its reply, so the game would never stop."""
    ear = Ear(recogniser)
    ear.announced(clauses_of("1 covered, bottom left, below. Give up and restart? Y"))
    ear.announced(["covered"])
    assert list(ear.feed(quiet(1) + voice("covered") + quiet(0.5))) == []
