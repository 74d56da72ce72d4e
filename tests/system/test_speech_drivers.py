"""The voices themselves, on real Speech Dispatcher and eSpeak NG: languages, starting, sharing."""

import os
import shutil
import socket
import threading
from contextlib import closing

import pytest

from minespeak.output import own_voice, speechd
from minespeak.output.driver import Utterance
from tests.rigs import eventually


@pytest.fixture
def rig(speech, monkeypatch):
    for name, value in speech.environment.items():
        monkeypatch.setitem(os.environ, name, value)
    monkeypatch.setattr(speechd, "_found", {})
    monkeypatch.setattr("minespeak.output.ssip._ANSWER_SECONDS", 15)
    monkeypatch.setattr("minespeak.output.ssip._SPAWN_SECONDS", 30)
    monkeypatch.setattr("minespeak.output.ssip._spawner.has_run", False)
    return speech


def test_speech_dispatcher_follows_the_language_and_returns_to_its_own(rig):
    with closing(speechd.SpeechDispatcher()) as voice:
        voice.send(Utterance("row 1"))
        rig.hears("row 1")
        assert b"SET SELF LANGUAGE" not in rig.log
        for language, text in ("pt_BR", "três"), ("ru", "ряд"), ("fr", "drapeau"), ("en", "row"):
            voice.send(Utterance(text, language=language))
            assert rig.hears(text) == text
            eventually(lambda code=language: rig.language == code.lower().replace("_", "-"))
        assert voice.lacks_language is None


def test_speech_dispatcher_keeps_its_own_voice_for_a_language_that_it_lacks(rig):
    with closing(speechd.SpeechDispatcher()) as voice:
        for language, lacks, used in ("it", None, "it"), ("zz", "zz", "en"):
            voice.send(Utterance("one", language=language))
            voice.send(Utterance("two", language=language))
            assert voice.lacks_language == lacks
            eventually(lambda code=used: rig.language == code)


def test_english_is_asked_for_where_the_players_own_voice_is_russian(rig):
    rig.voice.kill()
    configuration = rig.folder / ".config/speech-dispatcher/speechd.conf"
    configuration.write_text(configuration.read_text().replace('"en"', '"ru"'))
    with closing(speechd.SpeechDispatcher()) as voice:
        voice.send(Utterance("row 1"))
        eventually(lambda: rig.language == "en")


def test_a_language_set_in_play_reaches_the_voice_and_a_missing_one_is_told(speech, speaking):
    for code in "it", "zz":
        (speech.folder / f"{code}.po").write_text('msgid "Goodbye"\nmsgstr "Ciao"\n')
    game = speaking("fixed", "--mute", "--language", "it")
    eventually(lambda: speech.language == "it")
    game.send(":\x1b[200~set language zz\x1b[201~\r")
    game.shows("No zz voice is installed").send("right")
    assert speech.hears("column 2").startswith("No zz voice is installed")
    game.send("right")
    assert speech.hears("column 3") == "row 1 column 3, covered"
    eventually(lambda: speech.language == "en")


def test_pyttsx3_speaks_each_language_with_another_voice(rig, monkeypatch):
    monkeypatch.setattr(own_voice, "_START_SECONDS", 30)
    monkeypatch.setattr(own_voice, "_RENDER_SECONDS", 30)
    with closing(own_voice.OwnVoice()) as voice:

        def length(language):
            voice.send(Utterance("777 444", language=language))
            return voice._wav.stat().st_size

        english, *others = map(length, ("en", "es", "de", "fr", "pt_BR", "ru"))
        assert voice.lacks_language is None
        assert all(other != pytest.approx(english, rel=0.02) for other in others)
        assert voice._chosen["pt_BR"] == "roa/pt-br" and voice._chosen["fr"] == "roa/fr"
        assert length("zz") == pytest.approx(english, rel=0.02) and voice.lacks_language == "zz"


def test_a_daemon_that_its_socket_started_is_given_time_to_answer(rig, monkeypatch):
    monkeypatch.setattr("minespeak.output.ssip._ANSWER_SECONDS", 1.0)
    rig.voice.freeze()
    threading.Timer(2.0, rig.voice.thaw).start()
    with closing(speechd.SpeechDispatcher()) as voice:
        voice.send(Utterance("row 1"))
    assert rig.hears("row 1")


def test_speechd_cmd_names_the_program_to_start(rig, monkeypatch):
    rig.voice.kill()
    program = rig.folder / "own daemon"
    program.write_text(f'#!/bin/sh\ntouch "$0.ran"\nexec {shutil.which("speech-dispatcher")} "$@"')
    program.chmod(0o755)
    monkeypatch.setenv("SPEECHD_CMD", str(program))
    speechd.SpeechDispatcher().close()
    assert (rig.folder / "own daemon.ran").exists()


def test_a_reply_cuts_off_what_is_said_at_orcas_priority(rig):
    with socket.socket(socket.AF_UNIX) as orca, closing(speechd.SpeechDispatcher()) as voice:
        orca.settimeout(60)
        orca.connect(str(rig.socket))
        for line in "SET SELF PRIORITY message", "SET SELF NOTIFICATION all on", "SPEAK":
            orca.sendall(f"{line}\r\n".encode())
            orca.recv(4096)
        orca.sendall(b"a long line of the terminal, " * 10 + b"\r\n.\r\n")
        events = (line[4:].strip() for line in orca.makefile() if line[0] + line[3] == "7 ")
        assert next(events) == "BEGIN"
        voice.send(Utterance("row 1"))
        assert next(events) == "CANCELED"
