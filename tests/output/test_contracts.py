"""JAWS, SAPI, VoiceOver and say cannot run here.

accessible-output2 is real in these tests. What it calls is a stand-in that has only the documented
members of the real object, so a misspelt name or a wrong count of arguments fails.
"""

import os
import sys
import threading
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from minespeak.events.reply import BrailleLine
from minespeak.output import macos, windows
from minespeak.output.driver import OutputError, Showing, Utterance
from minespeak.output.outputs import Outputs
from minespeak.settings import Settings
from minespeak.wording.outputs import Fault
from tests.rigs import eventually

HOSTILE = 'a") Run("x\\\r\n<b> & [[rate 1]]'


class ComError(Exception):
    pass


class JawsApi:
    def __init__(self):
        self.running, self.said, self.scripts = True, [], []
        self.thawed = threading.Event()
        self.thawed.set()

    def SayString(self, text, flush):
        self.thawed.wait()
        self.said += [(text.strip(), flush)] if text else []
        return self.running

    def RunFunction(self, script):
        self.scripts.append(script)


class Token:
    def __init__(self, language):
        self.Id, self._attributes = f"voice {language}", {"Language": language} if language else {}

    def GetAttribute(self, name):
        if name not in self._attributes:
            raise ComError
        return self._attributes[name]


class SpVoice:
    def __init__(self, *languages):
        self._tokens = [Token(language) for language in languages]
        self.Voice, self.spoken, self.waits = self._tokens[0], [], []

    def GetVoices(self):
        return SimpleNamespace(Count=len(self._tokens), Item=self._tokens.__getitem__)

    def Speak(self, text, flags):
        self.spoken.append((text, flags))

    def WaitUntilDone(self, milliseconds):
        self.waits.append(milliseconds)


class VoiceOverApp:
    def __init__(self):
        self.running, self.said = True, []

    def isrunning(self):
        return self.running

    def output(self, text):
        self.said.append(text)


@pytest.fixture
def system(monkeypatch):
    """What is installed, by name."""
    installed, thread = {}, threading.local()

    def dispatch(name):
        assert thread.initialised
        if name not in installed:
            raise ComError(name)
        return installed[name]

    modules = {
        "pythoncom": {
            "CoInitialize": lambda: setattr(thread, "initialised", True),
            "com_error": ComError,
        },
        "pywintypes": {},
        "win32gui": {"FindWindow": lambda kind, title: 0},
        "win32com.client.dynamic": {"Dispatch": dispatch},
        "libloader.com": {"load_com": None},  # it uses the type cache, so must not be called
        "appscript": {"app": installed.__getitem__},
    }
    for name, members in modules.items():
        monkeypatch.setitem(sys.modules, name, SimpleNamespace(**members))
    return installed


@pytest.fixture
def jaws(system, monkeypatch):
    monkeypatch.setattr(windows._Jaws, "_door", windows._Door())
    monkeypatch.setattr(windows, "_KNOCK_SECONDS", 15)
    api = system["FreedomSci.JawsApi"] = JawsApi()
    yield api
    api.thawed.set()


def fault_of(action):
    with pytest.raises(OutputError) as caught:
        action()
    return caught.value.problem.fault


def test_jaws_interrupts(jaws):
    windows.JawsVoice().send(Utterance("row 3"))
    assert jaws.said == [("row 3", True)]


def test_a_players_text_stays_inside_the_string_of_a_jaws_script(jaws):
    windows.JawsBraille().send(Showing(BrailleLine(HOSTILE)))
    assert jaws.scripts == ["BrailleString(\"a') Run('x/  <b> & [[rate 1]]\")"]


def test_jaws_that_is_stopped_or_not_installed_is_an_error(system, jaws):
    jaws.running = False
    assert fault_of(windows.JawsVoice) is Fault.NOT_RUNNING
    system.clear()
    assert fault_of(windows.JawsVoice) is Fault.NOT_INSTALLED


def test_a_slow_screen_reader_is_found_but_given_nothing_stale(jaws, monkeypatch):
    monkeypatch.setattr(windows, "_STALE_SECONDS", -1)
    voice = windows.JawsVoice()
    assert fault_of(lambda: voice.send(Utterance("row 3"))) is Fault.NO_ANSWER
    assert not jaws.said


def test_a_frozen_screen_reader_is_waited_for_once_and_sapi_speaks(system, jaws, monkeypatch):
    monkeypatch.setattr(windows, "_KNOCK_SECONDS", 0.05)
    monkeypatch.setattr("minespeak.output.catalogue._WINDOWS", True)
    drivers = {"nvda": windows.JawsVoice, "jaws": windows.JawsVoice, "sapi": windows.SapiVoice}
    voices = {name: (True, driver, ()) for name, driver in drivers.items()}
    monkeypatch.setattr("minespeak.output.catalogue._VOICES", voices)
    monkeypatch.setattr("minespeak.output.channel._TICKS_TO_OPEN", 10_000)
    system["SAPI.SpVoice"] = SpVoice("409")
    jaws.thawed.clear()
    outputs = Outputs(Settings(), None)
    assert outputs.screen_reader_answers()
    monkeypatch.setattr(windows, "_KNOCK_SECONDS", 600)  # a second wait would never end
    outputs.use_voice("auto")
    outputs._voice.send(Utterance("Welcome"))
    assert eventually(lambda: system["SAPI.SpVoice"].spoken)[0][0] == "Welcome"
    assert outputs.close()


def test_a_screen_reader_that_is_slow_to_connect_to_is_not_taken_for_frozen(jaws, monkeypatch):
    connect, clock = windows._Jaws._connect, SimpleNamespace(now=0)

    def connect_in_a_minute(self):
        clock.now += 60
        return connect(self)

    monkeypatch.setattr(windows, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(windows._Jaws, "_connect", connect_in_a_minute)
    windows.JawsVoice().send(Utterance("Welcome"))
    assert windows._Jaws._door._deadline == clock.now + windows._KNOCK_SECONDS
    assert jaws.said == [("Welcome", True)]


def test_sapi_purges_speaks_in_the_background_and_escapes_the_text(system):
    engine = system["SAPI.SpVoice"] = SpVoice("409")
    voice = windows.SapiVoice()
    voice.send(Utterance("<b> & c", rate=50, pitch=-20, volume=70))
    voice.drain()
    ((xml, flags),) = engine.spoken
    tags = {element.tag: element.attrib for element in ElementTree.fromstring(xml).iter()}
    assert tags == {
        "volume": {"level": "70"},
        "pitch": {"absmiddle": "-2"},
        "rate": {"absspeed": "5"},
    }
    assert ("".join(ElementTree.fromstring(xml).itertext()), flags) == ("<b> & c", 1 | 2 | 8)
    assert len(engine.waits) == 1


@pytest.mark.parametrize(
    ("installed", "language", "xml", "lacks"),
    [
        (["809", "409;9"], "en", "x", None),
        (["", "409"], "en", "x", None),
        (["419", "809", "409;9"], "en", '<lang langid="409">x</lang>', None),
        (["409", "816", "416"], "pt_BR", '<lang langid="416">x</lang>', None),
        (["409", "", "7"], "de", '<lang langid="7">x</lang>', None),
        (["80A", "C0A"], "es", "x", None),
        (["409"], "ru", "x", "ru"),
    ],
)
def test_sapi_is_asked_for_a_language_only_if_it_must_be(system, installed, language, xml, lacks):
    engine = system["SAPI.SpVoice"] = SpVoice(*installed)
    voice = windows.SapiVoice()
    voice.send(Utterance("x", language=language))
    assert (engine.spoken[0][0], voice.lacks_language) == (xml, lacks)


def test_pyttsx3_on_windows_learns_its_voices_languages_from_sapi(system):
    system["SAPI.SpVoice"] = SpVoice("409;9", "419")
    assert windows.languages_by_token() == {"voice 409;9": "en_US", "voice 419": "ru_RU"}


def test_voiceover_is_never_started(system):
    voiceover = system["voiceover"] = VoiceOverApp()
    voice = macos.VoiceOverVoice()
    voice.send(Utterance("row 3"))
    voiceover.running = False
    assert fault_of(lambda: voice.send(Utterance("row 4"))) is Fault.NOT_RUNNING
    assert voiceover.said == ["row 3"]


MAC_VOICES = """\
Albert              en_US    # Hello! My name is Albert.
Joana               pt_PT    # Olá! Chamo-me Joana.
Eddy (Portuguese (Brazil)) pt_BR    # Olá, meu nome é Eddy.
Samantha            en_US    # Hello! My name is Samantha.
"""


@pytest.fixture
def mac(tmp_path, monkeypatch):
    """Gives a voice on a Mac of some locale, and the file where `say` notes its calls."""
    log = tmp_path / "log"
    log.touch()
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    voices = []

    def start(locale):
        programs = {
            "defaults": f'[ "$*" = "read -g AppleLocale" ] && echo {locale}',
            "say": f"[ \"$*\" = '-v ?' ] && exec echo '{MAC_VOICES}'\n"
            f'echo "$$ $* $(cat)" >> {log}\nexec sleep 60',
        }
        for name, script in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n", "utf-8")
            (tmp_path / name).chmod(0o755)
        macos._output_of.cache_clear()
        voices.append(macos.SayVoice())
        return voices[-1], log

    yield start
    for voice in voices:
        voice.close()


def test_say_takes_its_text_on_stdin_and_is_killed_to_interrupt(mac):
    voice, log = mac("en_GB")
    voice.send(Utterance("-o x [[rate 1]]", rate=0, volume=50))
    pid, said = eventually(log.read_text).split(" ", 1)
    assert said == "-r 175 -f - [[volm 0.5]]-o x   rate 1  \n"
    voice.send(Utterance("next"))
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


@pytest.mark.parametrize(
    ("locale", "language", "option", "lacks"),
    [
        ("en_GB", "pt_BR", "-v Eddy (Portuguese (Brazil)) ", None),
        ("pt_PT", "en", "-v Samantha ", None),
        ("en_GB", "ru", "", "ru"),
    ],
)
def test_say_is_given_a_voice_of_the_language(mac, locale, language, option, lacks):
    voice, log = mac(locale)
    voice.send(Utterance("olá", language=language))
    assert eventually(log.read_text).split(" ", 1)[1] == f"{option}-f - olá\n"
    assert voice.lacks_language == lacks
