"""The drivers that exist, in the order they are tried."""

import sys
import time
from collections.abc import Callable, Sequence

from minespeak.events.inputs import Input
from minespeak.output.brlapi import BrlapiDisplay
from minespeak.output.driver import Candidate, Driver, M, OutputError, Showing, Utterance
from minespeak.output.macos import SayVoice, VoiceOverVoice
from minespeak.output.speechd import SpeechDispatcher
from minespeak.output.windows import JawsBraille, JawsVoice, NvdaBraille, NvdaVoice, SapiVoice
from minespeak.view.sounds import Cue
from minespeak.wording.outputs import Fault

_WINDOWS, _MAC = sys.platform == "win32", sys.platform == "darwin"
_UNIX = not _WINDOWS and not _MAC

_GREETING_SECONDS = 0.05
# Always by the package: two threads that each begin at one of its modules can deadlock.
_READERS, _COM = ("accessible_output2.outputs",), ("win32com.client",)


def _candidate(
    name: str, here: bool, make: Callable[[], Driver[M]], libraries: tuple[str, ...] = ()
) -> Candidate[M]:
    def open_driver() -> Driver[M]:
        if not here:
            raise OutputError(Fault.WRONG_SYSTEM, lasting=True)
        try:
            return make()
        except ImportError as error:
            raise OutputError(Fault.NO_PACKAGE, str(error.name), lasting=True) from error

    return Candidate(name, open_driver, libraries if here else ())


def _own_voice() -> Driver[Utterance]:
    from minespeak.output.own_voice import OwnVoice  # it needs the audio library

    return OwnVoice()


def _earcon_player() -> Driver[Sequence[Cue]]:
    time.sleep(_GREETING_SECONDS)  # importing the audio library would hold up the other threads
    from minespeak.output.earcons import EarconPlayer

    return EarconPlayer()


# The setting's value, then whether it runs here, its driver, and the libraries that are slow.
_VOICES: dict[str, tuple[bool, Callable[[], Driver[Utterance]], tuple[str, ...]]] = {
    "nvda": (_WINDOWS, NvdaVoice, _READERS),
    "jaws": (_WINDOWS, JawsVoice, _READERS),
    "sapi": (_WINDOWS, SapiVoice, _COM),
    "say": (_MAC, SayVoice, ()),
    "voiceover": (_MAC, VoiceOverVoice, ()),  # after say, as it cannot be interrupted
    "speechd": (not _WINDOWS, SpeechDispatcher, ()),
    "pyttsx3": (True, _own_voice, ()),
}
_NOT_TRIED_UNASKED = ("speechd", "pyttsx3") if _MAC else ()


def voices(wanted: str) -> list[Candidate[Utterance]]:
    """A voice that is asked for by name comes first, with the others behind it."""
    usual = [key for key, row in _VOICES.items() if row[0] and key not in _NOT_TRIED_UNASKED]
    return [_voice(key) for key in dict.fromkeys([wanted, *usual]) if key in _VOICES]


def screen_readers() -> list[Candidate[Utterance]]:
    return [_voice("nvda"), _voice("jaws")] if _WINDOWS else []


def _voice(key: str) -> Candidate[Utterance]:
    return _candidate(key, *_VOICES[key])


def braille_displays(post: Callable[[Input], None]) -> list[Candidate[Showing]]:
    if _WINDOWS:
        return [
            _candidate("nvda_braille", True, NvdaBraille, _READERS),
            _candidate("jaws_braille", True, JawsBraille, _READERS),
        ]
    return [_candidate("brlapi", _UNIX, lambda: BrlapiDisplay(post))]


def earcon_players() -> list[Candidate[Sequence[Cue]]]:
    return [_candidate("audio", True, _earcon_player)]
