"""The installed game, listening to a real PulseAudio source that also carries its own voice."""

import shutil

import pytest

from tests.rigs import PATIENCE, clean_environment, eventually, require_module
from tests.rigs.microphone import listening_game
from tests.rigs.speech import speech_rig

pocketsphinx = require_module("pocketsphinx")
pytestmark = pytest.mark.rig

# What miniaudio raises when WASAPI answers E_ACCESSDENIED or AUDCLNT_E_DEVICE_IN_USE.
REFUSING = """
import miniaudio
def refuse(**options):
    raise miniaudio.MiniaudioError("failed to init device", miniaudio.lib.MA_{code})
miniaudio.CaptureDevice = refuse
"""


@pytest.fixture
def rig():
    with speech_rig() as rig:
        yield rig


def test_a_game_is_won_and_left_by_voice_through_loudspeakers(rig, tmp_path):
    board = tmp_path / "board.grid"
    board.write_text("..*.\n....\n....\n....\n")
    (rig.folder / "settings.toml").write_text("rate = 50")
    steps = [
        ("reveal", "revealed", "Revealed 14 squares"),
        ("flag row one column three", "flagged", "row 1 column 3, covered, flagged"),
        ("reveal row one column four", "question", "Reveal row 1 column 4?"),
        ("yes", "won", "You won"),
        ("quit", "question", "Quit?"),
        ("yes", "quit", ""),
    ]
    with (
        rig.recording() as room,
        listening_game(rig, "--save", "--board", board, "--voice", "speechd") as game,
    ):
        greeting = game.replies[0]["speech"]
        assert "Listening" in greeting and "Say learn" in greeting and "type" not in greeting
        for text, event, words in steps:
            eventually(lambda: room.first_sound_at)  # the last reply has begun
            room.await_silence(0.8)
            reply = game.say(text)
            room.clear()
            assert (reply["event"], words in reply["speech"]) == (event, True), game.replies
        assert game.process.wait(PATIENCE) == 0
    assert len(game.replies) == 1 + len(steps), "it never answered itself"
    assert any("covered, flagged" in said for said in rig.said)


def test_the_microphone_is_open_only_when_asked_for(rig):
    with listening_game(rig) as game:
        assert game.microphone_is_open
        assert game.type("stop listening")["speech"] == "Microphone off"
        eventually(lambda: not game.microphone_is_open)
        game.type("set push to talk on")
        game.type("set headset on")
        assert game.type("talk")["sounds"] == ["listening"]
        eventually(lambda: game.microphone_is_open)
        assert game.say("go to row three column five")["cursor"] == [3, 5]
        eventually(lambda: not game.microphone_is_open)


def test_a_crash_and_a_lost_microphone_are_announced_unasked_and_mended(rig):
    with listening_game(rig) as game:
        game.type("set headset on")
        assert "stopped working" in game.reply_to(game.worker.kill)["speech"]
        eventually(lambda: game.replies[-1]["speech"] == "Listening")
        assert "No microphone" in game.reply_to(rig.audio.kill)["speech"]
        rig.audio.start()
        eventually(lambda: game.replies[-1]["speech"] == "Listening")
        assert game.say("go to row three column five")["cursor"] == [3, 5]
        worker = game.worker
    eventually(lambda: not worker.is_running() or worker.status() == "zombie")


def test_without_a_microphone_the_greeting_says_so_and_typing_works(run, home):
    nowhere = {"PULSE_SERVER": f"unix:{home}/absent", "ALSA_CONFIG_PATH": "/absent"}
    played = run("fixed", "--listen", lines=["go 3 5"], env=clean_environment(home) | nowhere)
    assert played.stdout.count("No microphone. Connect one") == 1
    assert "Type learn" in played.stdout
    assert played.stdout.endswith("row 3 column 5, covered\n")


def greeting_after(start_up, run, home, folder):
    """`start_up` runs first in the game's process, and in the one that listens."""
    (folder / "sitecustomize.py").write_text(start_up)
    environment = clean_environment(home) | {"PYTHONPATH": str(folder)}
    with_voice = run("fixed", "--listen", lines=["go 3 5"], env=environment).stdout
    assert with_voice.endswith("row 3 column 5, covered\n")
    return with_voice


@pytest.mark.parametrize(("code", "cause"), [("ACCESS_DENIED", "privacy"), ("BUSY", "Another")])
def test_a_microphone_that_is_withheld_is_not_called_absent(run, home, tmp_path, code, cause):
    said = greeting_after(REFUSING.format(code=code), run, home, tmp_path)
    assert said.count(cause) == 1 and "Connect" not in said and "Listening" not in said


def test_where_a_blocked_microphone_gives_silence_the_game_listens_only_once_it_hears(rig):
    as_on_a_mac = "from minespeak.listening import capture; capture.SILENT_WHEN_BLOCKED = True"
    (rig.folder / "sitecustomize.py").write_text(as_on_a_mac)
    rig.environment["PYTHONPATH"] = str(rig.folder)
    with listening_game(rig) as game:
        eventually(lambda: "only silence" in game.replies[-1]["speech"])
        assert not any("Listening" in reply["speech"] for reply in game.replies)
        assert game.say("hello there")["speech"] == "Listening"


def test_another_speech_model_is_refused_by_name(run, home, tmp_path):
    models = shutil.copytree(pocketsphinx.get_model_path(), tmp_path / "models")
    with open(models / "en-us/en-us/means", "r+b") as means:
        means.seek(5000)
        means.write(b"changed")
    elsewhere = f"import os; os.environ['POCKETSPHINX_PATH'] = {str(models)!r}"
    assert "another speech model" in greeting_after(elsewhere, run, home, tmp_path)


def test_without_the_extra_the_greeting_says_what_to_install(run, home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['pocketsphinx'] = None")
    environment = clean_environment(home) | {"PYTHONPATH": str(tmp_path)}
    lines = run("fixed", "--listen", lines=["go 3 5"], env=environment).stdout.splitlines()
    assert "minespeak[voice]" in lines[0]
    assert lines[1:] == ["row 3 column 5, covered"]
