"""The drivers that exist, in the order they are tried. Each is imported on its own thread."""

import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from minespeak.events.inputs import Input
from minespeak.output.driver import Candidate, Cue, Driver, OutputError, Showing, Utterance

_WINDOWS, _MAC = sys.platform == "win32", sys.platform == "darwin"
_UNIX = not _WINDOWS and not _MAC

_GREETING_SECONDS = 0.05
_START_JAWS = "If you use JAWS, install and start it"


def _opener(path: str, here: bool, *arguments: object) -> Callable[[], Driver[Any]]:
    def open_driver() -> Driver[Any]:
        if not here:
            raise OutputError("it does not run on this system", lasting=True)
        module, name = path.split(":")
        try:
            driver: Driver[Any] = getattr(import_module(f"{__package__}.{module}"), name)(
                *arguments
            )
        except ImportError as error:
            raise OutputError(f"the package {error.name} cannot be loaded", lasting=True) from error
        return driver

    return open_driver


# The setting's value, then: whether it runs here, its name, its driver, and the fix.
_VOICES = {
    "nvda": (_WINDOWS, "NVDA", "windows:NvdaVoice", "Start NVDA"),
    "jaws": (_WINDOWS, "JAWS", "windows:JawsVoice", _START_JAWS),
    "sapi": (_WINDOWS, "The Windows voice", "windows:SapiVoice", "Add a voice in Settings, Speech"),
    "voiceover": (
        _MAC,
        "VoiceOver",
        "macos:VoiceOverVoice",
        "Start VoiceOver, and allow AppleScript control in VoiceOver Utility",
    ),
    "say": (_MAC, "The Mac voice", "macos:SayVoice", "Add a voice in Settings, Spoken Content"),
    "speechd": (
        not _WINDOWS,
        "Speech Dispatcher",
        "speechd:SpeechDispatcher",
        "Install the packages speech-dispatcher and espeak-ng, and test them with spd-say hello",
    ),
    "pyttsx3": (
        True,
        "The fallback voice",
        "own_voice:OwnVoice",
        "Install the package espeak-ng" if _UNIX else "Run pip install pyttsx3",
    ),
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
    here, name, path, fix = _VOICES[key]
    return Candidate(name, fix, _opener(path, here))


def braille_displays(post: Callable[[Input], None]) -> list[Candidate[Showing]]:
    if _WINDOWS:
        return [
            Candidate("NVDA braille", "Start NVDA", _opener("windows:NvdaBraille", True)),
            Candidate("JAWS braille", _START_JAWS, _opener("windows:JawsBraille", True)),
        ]
    fix = (
        "Install and start brltty, and make sure that you can read /etc/brlapi.key, "
        "usually by joining the brlapi group"
        if _UNIX
        else "Use the lines view with --braille text"
    )
    return [Candidate("Braille", fix, _opener("brlapi:BrlapiDisplay", _UNIX, post))]


def earcon_players() -> list[Candidate[Cue]]:
    fix = "Start PulseAudio or PipeWire" if _UNIX else "Choose an output in the sound settings"
    open_player = _opener("earcons:EarconPlayer", True)

    def open_after_greeting() -> Driver[Cue]:
        time.sleep(_GREETING_SECONDS)  # importing miniaudio would hold up the other threads
        return open_player()

    return [Candidate("Audio", fix, open_after_greeting)]
