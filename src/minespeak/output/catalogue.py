"""The drivers that exist, in the order they are tried. Each is imported on its own thread."""

import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from minespeak.events.inputs import Input
from minespeak.output.driver import Candidate, Cue, Driver, OutputError, Showing, Utterance
from minespeak.wording.outputs import Fault

_WINDOWS, _MAC = sys.platform == "win32", sys.platform == "darwin"
_UNIX = not _WINDOWS and not _MAC

_GREETING_SECONDS = 0.05
# Always by the package: two threads that each begin at one of its modules can deadlock.
_LIBRARIES = {"windows": ("accessible_output2.outputs",), "sapi": ("win32com.client",)}


def _candidate(name: str, path: str, here: bool, *arguments: object) -> Candidate[Any]:
    module, _, kind = path.partition(":")

    def open_driver() -> Driver[Any]:
        if not here:
            raise OutputError(Fault.WRONG_SYSTEM, lasting=True)
        try:
            driver: Driver[Any] = getattr(import_module(f"{__package__}.{module}"), kind)(
                *arguments
            )
        except ImportError as error:
            raise OutputError(Fault.NO_PACKAGE, str(error.name), lasting=True) from error
        return driver

    return Candidate(name, open_driver, _LIBRARIES.get(module, ()) if here else ())


# The setting's value, then whether it runs here, and its driver.
_VOICES = {
    "nvda": (_WINDOWS, "windows:NvdaVoice"),
    "jaws": (_WINDOWS, "windows:JawsVoice"),
    "sapi": (_WINDOWS, "sapi:SapiVoice"),
    "say": (_MAC, "macos:SayVoice"),
    "voiceover": (_MAC, "macos:VoiceOverVoice"),  # after say, as it cannot be interrupted
    "speechd": (not _WINDOWS, "speechd:SpeechDispatcher"),
    "pyttsx3": (True, "own_voice:OwnVoice"),
}
_NOT_TRIED_UNASKED = ("speechd", "pyttsx3") if _MAC else ()


def voices(wanted: str) -> list[Candidate[Utterance]]:
    """A voice that is asked for by name comes first, with the others behind it."""
    usual = [key for key, row in _VOICES.items() if row[0] and key not in _NOT_TRIED_UNASKED]
    return [_voice(key) for key in dict.fromkeys([wanted, *usual]) if key in _VOICES]


def screen_readers() -> list[Candidate[Utterance]]:
    return [_voice("nvda"), _voice("jaws")] if _WINDOWS else []


def _voice(key: str) -> Candidate[Utterance]:
    here, path = _VOICES[key]
    return _candidate(key, path, here)


def braille_displays(post: Callable[[Input], None]) -> list[Candidate[Showing]]:
    if _WINDOWS:
        return [
            _candidate("nvda_braille", "windows:NvdaBraille", True),
            _candidate("jaws_braille", "windows:JawsBraille", True),
        ]
    return [_candidate("brlapi", "brlapi:BrlapiDisplay", _UNIX, post)]


def earcon_players() -> list[Candidate[Cue]]:
    player: Candidate[Cue] = _candidate("audio", "earcons:EarconPlayer", True)

    def open_after_greeting() -> Driver[Cue]:
        time.sleep(_GREETING_SECONDS)  # importing miniaudio would hold up the other threads
        return player.open()

    return [player._replace(open=open_after_greeting)]
