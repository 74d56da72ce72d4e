"""The channel and Outputs, with drivers that do as the test says."""

import sys
import threading

import pytest

from minespeak.base import log
from minespeak.output import catalogue, channel
from minespeak.output.channel import Channel
from minespeak.output.driver import Candidate, Driver, OutputError
from minespeak.output.outputs import Outputs
from minespeak.settings import Settings
from minespeak.wording.outputs import (
    NAMES,
    Fault,
    NoVoice,
    NoVoiceForLanguage,
    OutputLost,
    OutputMissing,
    OutputRecovered,
    Problem,
    cause,
    fix,
)
from tests.output.announcements import announcement
from tests.rigs import eventually


class Puppet(Driver):
    def __init__(self, name, error=None):
        self.error, self.openings, self.got = error, 0, []
        self.free = threading.Event()
        self.free.set()
        self.candidate = Candidate(name, self._open)

    def _open(self):
        self.openings += 1
        self.check()
        return self

    def check(self):
        if self.error:
            raise self.error

    def send(self, message):
        self.check()
        self.got.append(message)
        self.free.wait()


@pytest.fixture
def over(monkeypatch):
    """Opens a channel that retries at once, and never runs out of patience."""
    monkeypatch.setattr(channel, "CHECK_SECONDS", 0.01)
    monkeypatch.setattr(channel, "_TICKS_TO_ANSWER", 10_000)
    opened = []

    def open_channel(*puppets, **options):
        opened.append(Channel([puppet.candidate for puppet in puppets], **options))
        return opened[-1]

    yield open_channel
    for each in opened:
        each.close()
        assert each.join(15)


def outlast_patience(over):
    """Returns once a driver that hangs from now on has been given up."""
    hung, spare = Puppet("jaws"), Puppet("sapi")
    hung.free.clear()
    over(hung, spare).send("anyone?")
    eventually(lambda: spare.got)
    hung.free.set()


def test_only_the_latest_message_waits_for_a_busy_driver(over):
    voice = Puppet("nvda")
    voice.free.clear()
    slot = over(voice)
    slot.send("first")
    eventually(lambda: voice.got)
    for message in "second", "third", "latest":
        slot.send(message)
    voice.free.set()
    assert slot.settle(15) == "nvda"
    assert voice.got == ["first", "latest"]


def test_a_failed_driver_hands_its_message_on_is_told_once_and_takes_over_again(over):
    first, second = Puppet("nvda"), Puppet("sapi")
    slot = over(first, second)
    assert slot.settle(15) == "nvda" and not second.openings
    first.error = OSError()
    slot.send("one")
    eventually(lambda: second.got and first.openings > 3)
    assert (slot.take_notices(), slot.take_notices()) == ([OutputLost("nvda")], [])
    first.error = None
    eventually(lambda: slot.settle(15) == "nvda")
    slot.send("two")
    slot.settle(15)
    assert (first.got, second.got) == (["two"], ["one"])


def test_a_driver_that_hangs_is_passed_over(over, monkeypatch):
    monkeypatch.setattr(channel, "_TICKS_TO_ANSWER", 2)
    first, second = Puppet("nvda"), Puppet("sapi")
    first.free.clear()
    over(first, second).send("one")
    assert eventually(lambda: second.got) == ["one"]
    first.free.set()


def test_a_library_that_is_slow_to_load_is_waited_for(over, monkeypatch, tmp_path):
    gate = threading.Event()
    monkeypatch.setitem(sys.modules, "gate", gate)
    (tmp_path / "slow_bridge.py").write_text("import gate; gate.wait()")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(channel, "_TICKS_TO_OPEN", 2)
    monkeypatch.setattr(channel, "_TICKS_TO_ANSWER", 3)
    first, second = Puppet("nvda"), Puppet("sapi")
    first.candidate = first.candidate._replace(libraries=("slow_bridge",))
    slot = over(first, second)
    slot.send("Welcome")
    outlast_patience(over)
    gate.set()
    assert slot.settle() == "nvda" and sys.modules.pop("slow_bridge")
    assert (first.got, second.openings) == (["Welcome"], 0)


def test_a_driver_that_is_searching_its_voices_is_waited_for(over, monkeypatch):
    monkeypatch.setattr(channel, "_TICKS_TO_ANSWER", 2)
    first, second = Puppet("speechd"), Puppet("pyttsx3")
    first.must_look_up = lambda message: True
    first.free.clear()
    slot = over(first, second)
    slot.send("uno")
    eventually(lambda: first.got)
    outlast_patience(over)
    first.free.set()
    assert slot.settle() == "speechd" and not second.openings


@pytest.mark.parametrize(("fleeting", "kept"), [(False, ["first"]), (True, [])])
def test_only_the_first_message_waits_for_a_driver_to_come_up(over, fleeting, kept):
    only = Puppet("nvda")

    def miss(message):
        only.error = OSError()
        slot.send(message)
        assert eventually(lambda: slot.settle() is None)
        only.error = None
        eventually(slot.settle)

    only.error = OSError()
    slot = over(only, fleeting=fleeting)
    miss("first")
    miss("stale")
    assert only.got == kept


def test_a_display_that_returns_is_given_its_line_again(over):
    display = Puppet("brlapi")
    slot = over(display, persistent=True)
    slot.settle(15)
    display.error = OSError()
    slot.send("line")
    eventually(lambda: display.openings > 1)
    display.error = None
    assert eventually(lambda: display.got) == ["line"]
    assert slot.take_notices() == [OutputRecovered("brlapi")]


def test_a_lasting_fault_is_not_retried_and_each_fault_is_logged_once(over, tmp_path, monkeypatch):
    monkeypatch.setattr(log, "_logger", None)
    log.open_log(tmp_path / "log")
    absent = Puppet("jaws", OutputError(Fault.NOT_INSTALLED, lasting=True))
    broken = Puppet("sapi", AttributeError("SAPI.SpVoice.GetVoices"))
    slot = over(absent, broken)
    eventually(lambda: broken.openings > 5)
    assert absent.openings == 1 and slot.silent
    assert slot.problems == [Problem(Fault.NOT_INSTALLED), Problem(Fault.UNEXPECTED)]
    logged = (tmp_path / "log").read_text()
    assert logged.count("sapi failed") == 1 and "SAPI.SpVoice" in logged and "Traceback" in logged


@pytest.fixture
def rigged(monkeypatch):
    voice, spare, display, audio = map(Puppet, ("nvda", "sapi", "brlapi", "audio"))
    monkeypatch.setattr(catalogue, "voices", lambda name: [voice.candidate, spare.candidate])
    monkeypatch.setattr(catalogue, "braille_displays", lambda post: [display.candidate])
    monkeypatch.setattr(catalogue, "earcon_players", lambda: [audio.candidate])
    outputs = Outputs(Settings(), print)

    def tell(*words, earcons=True, **details):
        outputs.announce(announcement(*words, **details), "nvda", earcons)
        outputs.settle(15)
        return outputs.take_notices()

    yield outputs, tell, voice, spare, display, audio
    assert outputs.close()


def test_an_announcement_without_words_is_only_its_sound(rigged):
    outputs, tell, voice, _, display, audio = rigged
    tell("row 1")
    tell("", sounds=("ignored",))
    outputs.set_focus(True)
    outputs.settle(15)
    assert [utterance.text for utterance in voice.got] == ["row 1"]
    assert {showing.line.text for showing in display.got} == {"row 1"}
    assert [cue.name for (cue,) in audio.got] == ["ignored"]


def test_tones_cut_the_voice_off_and_leave_braille_its_words(rigged):
    outputs, tell, voice, _, display, audio = rigged
    tell("row 1")
    tell("", sounds=("mine", "covered"), braille="1 of 2")
    assert [utterance.text for utterance in voice.got] == ["row 1", ""]
    assert display.got[-1].line.text == "1 of 2" and outputs.has_braille_display
    assert [cue.name for cue in audio.got[-1]] == ["mine", "covered"]


def test_tones_are_not_heard_once_the_audio_has_failed(rigged):
    outputs, tell, *_, audio = rigged
    tell("row 1")
    assert outputs.tones_are_heard
    audio.error = OSError()
    tell("row 2", sounds=("covered",))
    assert not outputs.tones_are_heard


@pytest.mark.parametrize(("earcons", "played"), [(True, ["working"]), (False, [])])
def test_another_thread_can_play_an_earcon_unless_they_are_off(rigged, earcons, played):
    outputs, tell, *_, audio = rigged
    tell("row 1", earcons=earcons)
    thread = threading.Thread(target=outputs.play, args=("working",))
    thread.start()
    thread.join()
    outputs.settle(15)
    assert [cue.name for (cue,) in audio.got] == played


def test_a_missing_language_is_told_once_however_many_voices_lack_it(rigged):
    _, tell, voice, spare, *_ = rigged
    voice.lacks_language = spare.lacks_language = "ru"
    assert tell("один", language="ru") == [NoVoiceForLanguage("ru")]
    voice.error = OSError()
    assert tell("два", language="ru") == [OutputLost("nvda")]
    assert spare.got[0].language == "ru"


def test_a_voice_that_never_worked_is_told_once(rigged):
    _, tell, voice, *_ = rigged
    voice.error = OutputError(Fault.NOT_RUNNING)
    assert tell("one") == [OutputMissing("nvda", Problem(Fault.NOT_RUNNING))]
    assert tell("two") == []


def test_every_output_and_fault_has_words():
    assert set(catalogue._VOICES) < set(NAMES)
    assert all(str(fix(output)) for output in NAMES)
    assert len({str(cause(Problem(fault))) for fault in Fault}) == len(Fault)
    assert str(NoVoice("nvda").words()).endswith("text only. Start NVDA")
