"""JAWS, SAPI, VoiceOver and say cannot run here.

accessible-output2 is real in these tests. What it calls is a stand-in that records the calls.
"""

import os
import sys
from unittest.mock import MagicMock, call
from xml.etree import ElementTree

import pytest

from minespeak.events.reply import BrailleLine
from minespeak.output import macos, windows
from minespeak.output.driver import OutputError, Showing, Utterance
from tests.rigs import eventually

HOSTILE = 'a") Run("x\\\r\n<b> & [[rate 1]]'


@pytest.fixture
def system(monkeypatch):
    stand_in = MagicMock()
    stand_in.com_error = LookupError
    for name in (
        "pythoncom",
        "pywintypes",
        "win32gui",
        "win32com.client.dynamic",
        "libloader.com",
        "appscript",
    ):
        monkeypatch.setitem(sys.modules, name, stand_in)
    return stand_in


def test_jaws_interrupts_and_is_reached_without_the_type_cache(system):
    jaws = system.Dispatch.return_value
    windows.JawsVoice().send(Utterance("row 3"))
    assert system.mock_calls[:2] == [call.CoInitialize(), call.Dispatch("FreedomSci.JawsApi")]
    text, interrupt = jaws.SayString.call_args.args
    assert (text.strip(), interrupt) == ("row 3", True)


def test_a_players_text_stays_inside_the_string_of_a_jaws_script(system):
    windows.JawsBraille().send(Showing(BrailleLine(HOSTILE)))
    (script,) = system.Dispatch.return_value.RunFunction.call_args.args
    assert script == "BrailleString(\"a') Run('x/  <b> & [[rate 1]]\")"


def test_jaws_that_is_stopped_or_not_installed_is_an_error(system):
    system.FindWindow.return_value = 0
    system.Dispatch.return_value.SayString.return_value = False
    with pytest.raises(OutputError, match="not running"):
        windows.JawsVoice()
    system.Dispatch.side_effect = LookupError
    with pytest.raises(OutputError, match="not installed"):
        windows.JawsVoice()


def test_a_slow_screen_reader_is_found_but_given_nothing_stale(system, monkeypatch):
    monkeypatch.setattr(windows, "_STALE_SECONDS", -1)
    voice = windows.JawsVoice()
    with pytest.raises(OutputError, match="does not answer"):
        voice.send(Utterance("row 3"))
    assert "row 3" not in str(system.mock_calls)


def test_sapi_purges_speaks_in_the_background_and_escapes_the_text(system):
    windows.SapiVoice().send(Utterance("<b> & c", rate=50, pitch=-20, volume=70))
    xml, flags = system.Dispatch.return_value.Speak.call_args.args
    tags = {element.tag: element.attrib for element in ElementTree.fromstring(xml).iter()}
    assert tags == {
        "volume": {"level": "70"},
        "pitch": {"absmiddle": "-2"},
        "rate": {"absspeed": "5"},
    }
    assert ("".join(ElementTree.fromstring(xml).itertext()), flags) == ("<b> & c", 1 | 2 | 8)


def test_voiceover_is_silenced_first_and_never_started(system):
    voiceover, voice = system.app.return_value, macos.VoiceOverVoice()
    voice.send(Utterance("row 3"))
    voiceover.isrunning.return_value = False
    with pytest.raises(OutputError):
        voice.send(Utterance("row 4"))
    assert voiceover.output.mock_calls == [call(""), call("row 3")]


def test_say_takes_its_text_on_stdin_and_is_killed_to_interrupt(tmp_path, monkeypatch):
    log, say = tmp_path / "log", tmp_path / "say"
    say.write_text(f'#!/bin/sh\necho "$$ $* $(cat)" >> {log}\nexec sleep 60\n')
    say.chmod(0o755)
    log.touch()
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    voice = macos.SayVoice()
    voice.send(Utterance("-o x [[rate 1]]", rate=0, volume=50))
    pid, said = eventually(log.read_text).split(" ", 1)
    assert said == "-r 175 -f - [[volm 0.5]]-o x   rate 1  \n"
    voice.send(Utterance("next"))
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)
    voice.close()
