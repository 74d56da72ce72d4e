"""Real Speech Dispatcher, pyttsx3 and PulseAudio."""

import subprocess
import sys
import time
import zipfile
from contextlib import suppress

import psutil
import pytest

from minespeak import Game
from minespeak.boards.formats import tatham
from minespeak.output.channel import CHECK_SECONDS
from tests.players import play_by_ear
from tests.rigs import COMMAND, PATIENCE, eventually
from tests.rigs.speech import RATE

EARCON_SECONDS = 0.45  # every earcon is shorter, and the speech tried here is longer


def press_and_wait(game, speech, key):
    before = len(speech.said)
    game.send(key)
    eventually(lambda: len(speech.said) > before)
    return speech.said[-1]


def keys_to(row, column):
    return [*"g", *str(row), " ", *str(column), "\r", " "]


def seconds(recording):
    return len(recording.sound()[0]) / RATE


def is_answered_aloud(game, recording):
    """The voice is given time to begin, since the next key would cut it off."""
    recording.await_silence()
    recording.clear()
    game.send("w")
    with suppress(AssertionError):
        return eventually(lambda: recording.first_sound_at, 3) and recording.sound()


def worker_of(game):
    def find():
        children = psutil.Process(game.pid).children()
        return [c for c in children if c.status() != "zombie" and "worker" in "".join(c.cmdline())]

    return eventually(find)[0]


def test_the_fixed_board_is_won_and_each_announcement_is_received_once(speech, speaking):
    game, mirror = speaking("fixed", "--mute"), Game("fixed")
    speech.hears("Welcome")
    expected = []

    def press(key):
        expected.append(mirror.press(key).speech)
        return press_and_wait(game, speech, key)

    for key in "right", "down", "left", "up", "space":
        press(key)
    assert play_by_ear(press)
    assert speech.said[1:] == expected
    assert "You won" in speech.said[-1]
    assert speech.log.count(b'Command caught: "cancel"') == len(speech.said)


def test_a_classic_game_is_lost_and_each_announcement_is_received_once(speech, speaking):
    mirror = Game("classic", seed=3)
    said = [mirror.press(" ").speech]
    keys = keys_to(*min(tatham.read(mirror.send("share").speech.split()[-1]).mines))
    said += [mirror.press(key).speech for key in keys]
    game = speaking("classic", "--seed", 3, "--mute")
    speech.hears("Welcome")
    for key in " ", *keys, "q":
        press_and_wait(game, speech, key)
    assert speech.said[1:] == [*said, "Goodbye"] and "You lost" in said[-1]
    assert game.exit_status() == 0


@pytest.mark.parametrize("voice", ["speechd", "pyttsx3"])
def test_speech_reaches_the_sink_follows_the_rate_and_is_cut_off_by_a_key(speech, speaking, voice):
    with speech.recording() as recording:
        game = speaking("fixed", "--mute", "--voice", voice)
        eventually(lambda: recording.first_sound_at)
        game.send("right")
        assert seconds(recording) < 7  # the greeting alone takes 12
        game.send("w")
        usual = seconds(recording)
        game.send(":\x1b[200~set rate 80\x1b[201~\r")
        seconds(recording)
        game.send("w")
        assert EARCON_SECONDS < seconds(recording) < usual * 0.75
    assert bool(speech.said) == (voice == "speechd")


def test_earcons_reach_the_sink_and_pan_with_the_column_unless_mono(speech, speaking):
    def loudness():
        return [max(ear) for ear in recording.sound()]

    with speech.recording() as recording:
        game = speaking("fixed", "--voice", "none").shows("Welcome")
        game.send("f")
        left, right = loudness()
        assert left == right
        game.send(":set spatial on\rf")
        left, right = loudness()
        assert left > 3 * right > 0
        game.send(":flag 1 9\r")
        left, right = loudness()
        assert right > 3 * left > 0
        game.send(":set mono on\rf")
        left, right = loudness()
        assert left == right


def test_the_wheel_plays_earcons_outside_the_checkout(speech, terminal, wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    arguments = "-m", "minespeak", "fixed", "--view", "board", "--voice", "none"
    environment = speech.environment | {"PYTHONPATH": str(tmp_path), "BRLAPI_HOST": ":absent"}
    with speech.recording() as recording:
        game = terminal(*arguments, command=sys.executable, environment=environment)
        game.shows("Welcome").send("f")
        assert 0 < seconds(recording) < EARCON_SECONDS
    assert list(tmp_path.glob("minespeak/output/__pycache__/earcons.*"))  # so that copy ran


@pytest.mark.parametrize("voice", ["speechd --mute", "pyttsx3 --mute", "none"])
def test_a_healthy_output_survives_a_long_think(speech, speaking, voice):
    with speech.recording() as recording:
        game = speaking("fixed", "--voice", *voice.split()).shows("Welcome")
        game.send("f")
        recording.sound()
        time.sleep(2.5 * CHECK_SECONDS)
        recording.clear()
        game.press("f", "Flag removed")
        assert seconds(recording) > 0
    assert "stopped working" not in game.text


def test_a_held_arrow_builds_no_backlog(speech, speaking):
    game = speaking("99x99/10", "--mute")
    speech.hears("Welcome")
    game.send(*["right"] * 90)
    assert speech.hears("column 91") == "row 1 column 91, covered"
    assert len(speech.said) < 45


def test_a_players_text_is_neither_a_command_nor_markup(speech, speaking):
    game = speaking("fixed", "--mute")
    speech.hears("Welcome")
    for key in ":.", "\x1b[200~.\r\n.\r\nQUIT <mark/> &\x1b[201~":
        game.send(key)
    speech.hears("QUIT")
    assert speech.queued[-1].split() == [".", ".", "QUIT", "<mark/>", "&"]
    assert b'Command caught: "quit"' not in speech.log and b"SSML_MODE" not in speech.log


def test_speech_dispatcher_is_spawned_if_it_is_not_running(speech, speaking):
    speech.voice.kill()
    speaking("fixed", "--mute")
    assert speech.hears("Welcome")


@pytest.mark.parametrize("fault", ["freeze", "kill"])
def test_a_failed_voice_falls_back_is_reported_once_and_returns(speech, speaking, fault):
    game = speaking("expert", "--mute")
    speech.hears("Welcome")
    getattr(speech.voice, fault)()
    game.press("right", "row 1 column 2")
    worker = worker_of(game)
    game.shows("Speech Dispatcher stopped working").press("right", "row 1 column 3")
    if fault == "freeze":
        speech.voice.thaw()
    eventually(lambda: game.send("w") or "column 3" in speech.said[-1])
    assert press_and_wait(game, speech, "down").endswith("covered")
    assert speech.hears("row 2") == "row 2 column 3, covered"
    eventually(lambda: not worker.is_running())


@pytest.mark.parametrize("fault", ["suspend", "kill"])
def test_the_pyttsx3_worker_is_replaced_and_leaves_with_the_game(speech, speaking, fault):
    with speech.recording() as recording:
        game = speaking("fixed", "--mute", "--voice", "pyttsx3")
        eventually(lambda: recording.first_sound_at)
    first = worker_of(game)
    getattr(first, fault)()
    game.send("right")
    speech.hears("row 1 column 2")
    assert "The fallback voice stopped working" in press_and_wait(game, speech, "right")
    second = eventually(lambda: (worker := worker_of(game)) != first and worker)
    second.suspend()
    game.send("q")
    assert game.exit_status() == 0
    assert not first.is_running() and not second.is_running()
    assert not list(speech.folder.glob("minespeak-*"))


@pytest.mark.parametrize("fault", ["freeze", "kill"])
def test_speech_and_earcons_return_with_the_sound_server(speech, speaking, fault):
    with speech.recording() as recording:
        game = speaking("fixed", "--verbosity", "terse")
        speech.hears("Welcome")
        game.send("f")
        recording.sound()
    getattr(speech.audio, fault)()
    game.press("right", "covered").shows("Audio stopped working").press("t", "1 of 10")
    speech.audio.thaw() if fault == "freeze" else speech.audio.start()
    with speech.recording() as recording:
        workers = psutil.Process(game.pid).children
        eventually(lambda: is_answered_aloud(game, recording) and not workers())
        assert press_and_wait(game, speech, "w").endswith("row 1 column 2, covered")
        assert seconds(recording) > EARCON_SECONDS
        game.send(":\x1b[200~set voice none\x1b[201~\r")
        recording.sound()
        game.send("f")
        assert seconds(recording) < EARCON_SECONDS


def test_quitting_does_not_hang_on_a_frozen_sound_server(speech, speaking):
    with speech.recording() as recording:
        game = speaking("fixed", "--voice", "pyttsx3")
        game.send("f")
        eventually(lambda: recording.first_sound_at)
    worker = worker_of(game)
    speech.audio.freeze()
    game.send("q")
    assert game.exit_status() == 0 and not worker.is_running()


def test_plain_mode_is_silent_unless_given_a_voice(speech, run):
    run("fixed", lines=["flag"], env=speech.environment)
    assert speech.said == []
    printed = run("fixed", "--voice", "nvda", lines=["flag"], env=speech.environment).stdout
    assert speech.said == printed.splitlines()
    assert printed.count("NVDA is not available") == 1


def test_doctor_speaks_a_sample_and_gives_a_fix_for_what_fails(speech):
    environment = speech.environment | {"BRLAPI_HOST": ":absent"}
    report = subprocess.check_output(
        [COMMAND, "doctor"], env=environment, text=True, timeout=PATIENCE
    )
    assert "Speech Dispatcher: works" in report and "The fallback voice: works" in report
    assert "Braille: failed" in report and "Install and start brltty" in report
    assert speech.said[0] == "This is Speech Dispatcher"


def test_doctor_takes_a_language_and_names_a_broken_entry(speech, run):
    (speech.folder / "it.po").write_text(
        'msgid "This is {output}"\nmsgstr "Questo è {output}"\n\n'
        'msgid "{output}: works"\nmsgstr "{uscita}: funziona"\n',
        "utf-8",
    )
    environment = speech.environment | {"BRLAPI_HOST": ":absent"}
    report = run("doctor", "--language", "it", "--log", speech.folder / "log", env=environment)
    (broken,) = [line for line in report.stdout.splitlines() if "it.po" in line]
    assert "{output}: works" in broken and "Speech Dispatcher: works" in report.stdout
    assert (speech.said[0], speech.language) == ("Questo è Speech Dispatcher", "it")
    assert "brlapi failed" in (speech.folder / "log").read_text()


def test_doctor_blames_missing_audio_and_not_the_voice_that_needs_it(speech):
    speech.audio.kill()
    environment = speech.environment | {"BRLAPI_HOST": ":absent"}
    report = subprocess.check_output(
        [COMMAND, "doctor"], env=environment, text=True, timeout=PATIENCE
    )
    assert "fallback voice: failed, because there is no audio device. Start PulseAudio" in report
    assert "if you heard a sample" in report
