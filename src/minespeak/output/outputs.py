"""Sends each announcement to the voice, the braille display and the earcons."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from minespeak.base.log import note
from minespeak.events.inputs import Input
from minespeak.events.notices import Notice
from minespeak.events.reply import Announcement
from minespeak.output import catalogue
from minespeak.output.channel import Channel
from minespeak.output.driver import Showing, Utterance
from minespeak.settings import Settings
from minespeak.view.sounds import Cue, centred, cues
from minespeak.wording.letters import pronounceable
from minespeak.wording.outputs import Fault, NoVoice, NoVoiceForLanguage, OutputMissing, Problem

_PARTING_SECONDS = 3.0


class Outputs:
    """Channels open and close as the settings change. Routing keys go to `post`."""

    def __init__(self, settings: Settings, post: Callable[[Input], None] | None) -> None:
        self._settings = settings
        self._post = post
        self._voice: Channel[Utterance] | None = None
        self._voice_name = "none"
        self._voice_problem_told = False
        self._languages_told: set[str] = set()
        self._braille: Channel[Showing] | None = None
        self._showing: Showing | None = None
        self._holds_display = True
        self._earcons: Channel[Sequence[Cue]] | None = None
        self._closed: list[Channel[Any]] = []

    def use_voice(self, name: str) -> None:
        if name != self._voice_name:
            note("the voice asked for is %s", name)
            self._retire(self._voice, drain=name == "none")
            self._voice = None if name == "none" else Channel(catalogue.voices(name))
            self._voice_name, self._voice_problem_told = name, False

    def screen_reader_answers(self) -> bool:
        """Whether NVDA or JAWS is there to speak through.

        One that is frozen counts: it is not reading the terminal either, so the game must speak,
        by another voice until it thaws.
        """
        readers = catalogue.screen_readers()
        if not readers:
            return False
        probe = Channel(readers)
        answer = probe.settle()
        self._retire(probe)
        return answer is not None or Problem(Fault.NO_ANSWER) in probe.problems

    @property
    def tones_are_heard(self) -> bool:
        settings, failed = self._settings, self._earcons and self._earcons.down
        return bool(settings.earcons and settings.earcon_volume and not failed)

    @property
    def has_braille_display(self) -> bool:
        """Known only with BRLTTY, since NVDA and JAWS accept braille even with no display."""
        return self._braille is not None and self._braille.settle(0) == "brlapi"

    def announce(self, announcement: Announcement, voice: str, earcons: bool) -> None:
        """A voice that is being turned off still says this, so that silence has a reason.

        Tones cut the voice off. An announcement with no words in braille either is only a sound.
        """
        settings, speech = self._settings, announcement.reply.speech
        worded = bool(speech or announcement.reply.braille)
        if voice != "none":
            self.use_voice(voice)
        if self._voice and worded:
            tuning = settings.rate, settings.pitch, settings.speech_volume
            self._voice.send(Utterance(pronounceable(speech), *tuning, announcement.language))
        self.use_voice(voice)
        if worded:
            long_line = announcement.long_line.text
            self._show(Showing(announcement.braille, announcement.on_show, long_line))
        self._play(announcement, earcons and settings.earcons)

    def play(self, earcon: str) -> None:
        """Play an earcon, from any thread, unless earcons were off at the latest announcement."""
        if channel := self._earcons:
            channel.send([centred(earcon, self._settings.earcon_volume or 0)])

    def set_focus(self, focused: bool) -> None:
        """Hand the braille display back, or take it again.

        Only a display that was handed back is written to: a Windows console reports focus whenever
        any window comes to the front, and the line would then cover another program's.
        """
        if self._braille and self._showing and focused != self._holds_display:
            self._braille.send(self._showing if focused else Showing(None))
        self._holds_display = focused

    def take_notices(self) -> list[Notice]:
        news = [notice for channel in self._open_channels for notice in channel.take_notices()]
        told = [notice for notice in news if self._is_new(notice)]
        if self._voice and not self._voice_problem_told and (problem := self._voice_problem()):
            self._voice_problem_told = True
            told.append(problem)
        return told

    def still_holds(self, notice: Notice) -> bool:
        """A voice that was slow to start may answer before the player is told that none does."""
        return not (isinstance(notice, NoVoice) and self._voice and not self._voice.silent)

    def settle(self, seconds: float) -> None:
        for channel in self._open_channels:
            channel.settle(seconds)

    def close(self) -> bool:
        """Let the last announcement finish. False if a driver is stuck and would block the exit."""
        for channel in self._open_channels:
            self._retire(channel, drain=channel is not self._braille)
        deadline = time.monotonic() + _PARTING_SECONDS
        stuck = [c for c in self._closed if not c.join(deadline - time.monotonic())]
        return not stuck

    @property
    def _open_channels(self) -> list[Channel[Any]]:
        return [channel for channel in (self._voice, self._braille, self._earcons) if channel]

    def _retire(self, channel: Channel[Any] | None, drain: bool = False) -> None:
        if channel:
            channel.close(drain)
            self._closed = [old for old in self._closed if not old.join(0)] + [channel]

    def _is_new(self, notice: Notice) -> bool:
        """False for a second notice that a language has no voice, even from another driver."""
        if isinstance(notice, NoVoiceForLanguage):
            if notice.language in self._languages_told:
                return False
            self._languages_told.add(notice.language)
        return True

    def _voice_problem(self) -> Notice | None:
        assert self._voice
        if self._voice.silent:
            return NoVoice(catalogue.voices("auto")[0].name)
        problem = self._voice.problems[0]
        if problem and self._voice_name != "auto" and self._voice.settle(0):
            return OutputMissing(self._voice_name, problem)
        return None

    def _show(self, showing: Showing) -> None:
        self._showing, self._holds_display = showing, True
        if self._post and self._settings.braille == "auto":
            self._braille = self._braille or Channel(catalogue.braille_displays(self._post), True)
            self._braille.send(showing)
        else:
            self._retire(self._braille)
            self._braille = None

    def _play(self, announcement: Announcement, wanted: bool) -> None:
        if not wanted:
            self._retire(self._earcons)
            self._earcons = None
            return
        self._earcons = self._earcons or Channel(catalogue.earcon_players(), fleeting=True)
        if sounds := cues(announcement, self._settings):
            self._earcons.send(sounds)
