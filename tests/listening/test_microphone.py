"""The installed game, listening to a real PulseAudio source that also carries its own voice."""

import pytest

from tests.rigs import clean_environment, eventually
from tests.rigs.microphone import listening_game
from tests.rigs.speech import speech_rig

pytest.importorskip("pocketsphinx")


@pytest.fixture
def rig():
    with speech_rig() as rig:
        yield rig


def test_a_game_is_won_and_left_by_voice_through_loudspeakers(rig, tmp_path):
    board = tmp_path / "board.grid"
    board.write_text("..*.\n....\n....\n....\n")
    (rig.folder / "settings.toml").write_text("rate = 50")
    steps = [
        ("reveal", "revealed", "Opened 14 squares"),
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
        assert game.process.wait(30) == 0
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
        eventually(lambda: game.replies[-1]["speech"] == "Listening", 40)
        assert "No microphone" in game.reply_to(rig.audio.kill)["speech"]
        rig.audio.start()
        eventually(lambda: game.replies[-1]["speech"] == "Listening", 40)
        assert game.say("go to row three column five")["cursor"] == [3, 5]
        worker = game.worker
    eventually(lambda: not worker.is_running() or worker.status() == "zombie")


def test_without_a_microphone_the_greeting_says_so_and_typing_works(run, home):
    nowhere = {"PULSE_SERVER": f"unix:{home}/absent", "ALSA_CONFIG_PATH": "/absent"}
    played = run("fixed", "--listen", lines=["go 3 5"], env=clean_environment(home) | nowhere)
    assert played.stdout.count("No microphone. Connect one") == 1
    assert "Type learn" in played.stdout
    assert played.stdout.endswith("row 3 column 5, covered\n")


def test_without_the_extra_the_greeting_says_what_to_install(run, home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['pocketsphinx'] = None")
    environment = clean_environment(home) | {"PYTHONPATH": str(tmp_path)}
    lines = run("fixed", "--listen", lines=["go 3 5"], env=environment).stdout.splitlines()
    assert "minespeak[voice]" in lines[0]
    assert lines[1:] == ["row 3 column 5, covered"]
