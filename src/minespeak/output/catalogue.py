"""The drivers that exist, in the order they are tried. Each is imported on its own thread."""

import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from minespeak.events.inputs import Input
from minespeak.events.outputs import Fault
from minespeak.output.driver import Candidate, Cue, Driver, OutputError, Showing, Utterance

_WINDOWS, _MAC = sys.platform == "win32", sys.platform == "darwin"
_UNIX = not _WINDOWS and not _MAC

_GREETING_SECONDS = 0.05


def _opener(path: str, here: bool, *arguments: object) -> Callable[[], Driver[Any]]:
    def open_driver() -> Driver[Any]:
        if not here:
            raise OutputError(Fault.WRONG_SYSTEM, lasting=True)
        module, name = path.split(":")
        try:
            driver: Driver[Any] = getattr(import_module(f"{__package__}.{module}"), name)(
                *arguments
            )
        except ImportError as error:
            raise OutputError(Fault.NO_PACKAGE, str(error.name), lasting=True) from error
        return driver

    return open_driver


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
    """NVDA and JAWS, once their library has loaded.

    On a busy machine that takes longer than a channel waits, and would pass for no answer.
    """
    if not _WINDOWS:
        return []
    from concurrent.futures import ThreadPoolExecutor

    # Off the main thread, which the import would tie to COM. The drivers report any failure.
    with ThreadPoolExecutor() as loader:
        loader.submit(import_module, "accessible_output2.outputs")
    return [_voice("nvda"), _voice("jaws")]


def _voice(key: str) -> Candidate[Utterance]:
    here, path = _VOICES[key]
    return Candidate(key, _opener(path, here))


def braille_displays(post: Callable[[Input], None]) -> list[Candidate[Showing]]:
    if _WINDOWS:
        return [
            Candidate("nvda_braille", _opener("windows:NvdaBraille", True)),
            Candidate("jaws_braille", _opener("windows:JawsBraille", True)),
        ]
    return [Candidate("brlapi", _opener("brlapi:BrlapiDisplay", _UNIX, post))]


def earcon_players() -> list[Candidate[Cue]]:
    open_player = _opener("earcons:EarconPlayer", True)

    def open_after_greeting() -> Driver[Cue]:
        time.sleep(_GREETING_SECONDS)  # importing miniaudio would hold up the other threads
        return open_player()

    return [Candidate("audio", open_after_greeting)]
