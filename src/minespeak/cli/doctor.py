"""minespeak doctor: tries every output, and says what is wrong and how to put it right.

Each finding is one whole printed line, for a screen reader or a helper to read. The summary also
goes to the first voice and the braille display that work.
"""

import argparse
import os
import time
from typing import Any

from minespeak.base.errors import MinespeakError, printable, words_of
from minespeak.base.messages import Language, Text, msg, sentences
from minespeak.cli.log import exit_past_stuck_driver, silenced_stderr, start_log
from minespeak.cli.parser import Parser, at_a_terminal, language_of
from minespeak.events.reply import BrailleLine
from minespeak.live.screen_readers import automatic_view
from minespeak.output import catalogue
from minespeak.output.channel import Channel
from minespeak.output.driver import Candidate, M, Showing, Utterance
from minespeak.output.outputs import Outputs
from minespeak.settings import Settings
from minespeak.settings.views import View
from minespeak.storage.desktop.folders import settings_folder, store_and_settings_paths
from minespeak.terminal import can_draw
from minespeak.view.sounds import centred
from minespeak.wording import doctor as words
from minespeak.wording.languages import catalogue_problems
from minespeak.wording.outputs import Fault, NoVoiceForLanguage, Problem, SoundNotUsed

_SAMPLE_SECONDS = 2.5
_SUMMARY_SECONDS = 30.0


class _Doctor:
    def __init__(self, language: Language) -> None:
        self.all_closed = True
        self._language = language
        self._failures: list[Text] = []

    def examine(self) -> int:
        view = automatic_view(Outputs(Settings(), None))
        (player,) = catalogue.earcon_players()
        audible = self._try(player, [centred("win", 70)], words.PLAYED)
        proof = words.SPOKEN if audible else words.PERHAPS_SPOKEN
        voices = [
            voice
            for voice in catalogue.voices("auto")
            if self._try(voice, self._spoken(words.sample(voice.name)), proof)
        ]
        displays = [
            display
            for display in catalogue.braille_displays(lambda routed: None)
            if self._try(display, self._shown(words.BRAILLE_SAMPLE), words.SHOWN)
        ]
        self._report(sentences(_terminal(), words.automatic_view(view)))
        self._report(words.files(*store_and_settings_paths()))
        for path, problems in catalogue_problems(settings_folder()).items():
            for finding in words.catalogue(path, problems):
                self._report(finding)
        open_to_player = {
            words.SPEECH if audible else words.PERHAPS_SPEECH: bool(voices),
            words.BRAILLE: bool(displays),
            words.SCREEN_READER: view is View.LINES,
        }
        ways: list[Text] = [way for way, is_open in open_to_player.items() if is_open]
        summary = words.summary(ways)
        self._report(summary)
        if voices and view is View.BOARD:  # otherwise a screen reader has already read the lines
            self._deliver(voices[0], self._spoken(sentences(summary, *self._failures)), 0)
        if displays:
            self._deliver(displays[0], self._shown(summary), _SAMPLE_SECONDS)
        return 0 if ways else 1

    def _spoken(self, text: Text) -> Utterance:
        return Utterance(self._language.say(text), language=self._language.code)

    def _shown(self, text: Text) -> Showing:
        return Showing(BrailleLine(self._language.say(text)))

    def _report(self, finding: Text) -> None:
        print(f"{printable(self._language.say(finding))}.", flush=True)

    def _try(self, candidate: Candidate[M], sample: M, proof: Text) -> bool:
        linger = 0 if candidate.name == "audio" else _SAMPLE_SECONDS
        problem, remarks = self._deliver(candidate, sample, linger)
        if problem:
            self._failures.append(words.failed(candidate.name, problem))
            self._report(self._failures[-1])
        else:
            self._report(sentences(words.works(candidate.name, proof), *remarks))
        return not problem

    def _deliver(
        self, candidate: Candidate[Any], message: object, linger: float
    ) -> tuple[Problem | None, list[Text]]:
        """What went wrong, if anything did, and what else there is to say of it."""
        channel = Channel([candidate])
        channel.send(message)
        works = channel.settle()
        if works:
            time.sleep(linger)
        problem = None if works else channel.problems[0] or Problem(Fault.NO_ANSWER)
        channel.close(drain=True)
        self.all_closed &= channel.join(_SUMMARY_SECONDS if works else 0)
        lacks = [
            n for n in channel.take_notices() if isinstance(n, NoVoiceForLanguage | SoundNotUsed)
        ]
        return problem, [notice.words() for notice in lacks]


def declare(parser: Parser) -> None:
    log_help = msg("write what happens to FILE, for a bug report")
    parser.add_argument("--log", metavar="FILE", help=log_help)


def run(options: argparse.Namespace) -> int:
    if options.log is not None:
        start_log(options.log, ["doctor", *options.given])
    doctor = _Doctor(language_of(options.given))
    with silenced_stderr():
        status = doctor.examine()
    if not doctor.all_closed:
        exit_past_stuck_driver(status)
    return status


def _terminal() -> Text:
    if not at_a_terminal():
        return words.NO_TERMINAL
    try:
        return words.terminal(*os.get_terminal_size()) if can_draw() else words.DUMB_TERMINAL
    except MinespeakError as error:
        return words_of(error)
