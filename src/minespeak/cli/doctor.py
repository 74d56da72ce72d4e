"""minespeak doctor: tries every output, and says what is wrong and how to put it right.

Each finding is one whole printed line, for a screen reader or a helper to read. The summary also
goes to the first voice and the braille display that work.
"""

import os
import sys
import time
from typing import Any

from minespeak.base.errors import printable
from minespeak.cli.arguments import Parser
from minespeak.cli.devices import exit_past_stuck_driver, silenced_stderr
from minespeak.events.reply import BrailleLine
from minespeak.output import catalogue
from minespeak.output.channel import Channel
from minespeak.output.driver import Candidate, Cue, M, Showing, Utterance
from minespeak.output.outputs import Outputs
from minespeak.settings import Settings
from minespeak.storage.folders import store_and_settings_paths
from minespeak.terminal.loop import automatic_view

_WAIT_SECONDS = 10.0
_SAMPLE_SECONDS = 2.5
_SUMMARY_SECONDS = 30.0


class _Doctor:
    def __init__(self) -> None:
        self.findings: list[str] = []
        self.all_closed = True
        self._audio_fixes: dict[str, str] = {}  # a voice that fails the same way needs the same fix

    def report(self, finding: str) -> None:
        self.findings.append(printable(finding))
        print(self.findings[-1], flush=True)

    def try_output(self, candidate: Candidate[M], sample: M, proof: str) -> bool:
        problem = self.deliver(candidate, sample, _SAMPLE_SECONDS)
        if not problem:
            self.report(f"{candidate.name}: works. {proof}.")
            return True
        if isinstance(sample, Cue):
            self._audio_fixes[problem] = candidate.fix
        fix = self._audio_fixes.get(problem, candidate.fix)
        self.report(f"{candidate.name}: failed, because {problem}. {fix}.")
        return False

    def deliver(self, candidate: Candidate[Any], message: object, linger: float) -> str | None:
        """What went wrong, if anything did."""
        channel = Channel([candidate])
        channel.send(message)
        works = channel.settle(_WAIT_SECONDS)
        if works and not isinstance(message, Cue):
            time.sleep(linger)
        problem = None if works else channel.first_problem or "it stopped answering"
        channel.close(drain=True)
        self.all_closed &= channel.join(_SUMMARY_SECONDS if works else 0)
        return problem


def run(arguments: list[str]) -> int:
    Parser("doctor", "Test speech, braille, audio and the terminal.").parse_args(arguments)
    doctor = _Doctor()
    with silenced_stderr():
        status = _examine(doctor)
    if not doctor.all_closed:
        exit_past_stuck_driver(status)
    return status


def _examine(doctor: _Doctor) -> int:
    view = automatic_view(Outputs(Settings(), None))  # first, as it loads NVDA's and JAWS's library
    (player,) = catalogue.earcon_players()
    audible = doctor.try_output(player, Cue("win", 70), "Four rising notes were played")
    proof = "A sample was spoken" if audible else "It took a sample, but there may be no audio"
    voices = [
        voice
        for voice in catalogue.voices("auto")
        if doctor.try_output(voice, Utterance(f"This is {voice.name}"), proof)
    ]
    displays = [
        display
        for display in catalogue.braille_displays(lambda routed: None)
        if doctor.try_output(display, Showing(BrailleLine("Minespeak works")), "A sample was shown")
    ]
    failures = [finding for finding in doctor.findings if ": failed" in finding]
    doctor.report(f"Terminal: {_terminal()}. The automatic view is {view}.")
    doctor.report("Saved games: {}. Settings: {}.".format(*store_and_settings_paths()))
    ways = (
        ["speech" if audible else "speech (if you heard a sample)"] * bool(voices)
        + ["braille"] * bool(displays)
        + ["your screen reader"] * (view == "lines")
    )
    summary = (
        f"You can play with {' or '.join(ways)}"
        if ways
        else "You can play in text only, with minespeak --plain"
    )
    doctor.report(f"{summary}.")
    if voices and view == "board":  # otherwise a screen reader has already read the lines
        doctor.deliver(voices[0], Utterance(" ".join([f"{summary}.", *failures])), 0)
    if displays:
        doctor.deliver(displays[0], Showing(BrailleLine(summary)), _SAMPLE_SECONDS)
    return 0 if ways else 1


def _terminal() -> str:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return "none, so games are in plain mode. Run minespeak without a pipe to use keys"
    if sys.platform != "win32":
        from minespeak.terminal.unix import can_move_the_cursor

        if not can_move_the_cursor():
            return "it cannot draw, so only the lines view works. Set TERM to xterm if it can"
    columns, lines = os.get_terminal_size()
    return f"works, {columns} columns by {lines} lines"
