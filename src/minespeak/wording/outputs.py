"""The outputs' names, what can go wrong with them, and how to put it right."""

import sys
from enum import Enum, auto

from minespeak.base.data import Data
from minespeak.base.errors import printable
from minespeak.base.messages import Text, msg, sentences
from minespeak.events.notices import Notice


class Fault(Enum):
    WRONG_SYSTEM = auto()
    NOT_INSTALLED = auto()
    NO_PACKAGE = auto()  # the detail is its name
    NOT_RUNNING = auto()
    WOULD_NOT_START = auto()
    NO_ANSWER = auto()
    NO_VOICES = auto()
    NO_AUDIO = auto()
    NO_DISPLAY = auto()
    REFUSED = auto()  # the detail is the reason that it gave
    UNEXPECTED = auto()


class Problem(Data):
    fault: Fault
    detail: str = ""


NAMES: dict[str, Text] = {
    "nvda": "NVDA",
    "jaws": "JAWS",
    "sapi": msg("The Windows voice"),
    "voiceover": "VoiceOver",
    "say": msg("The Mac voice"),
    "speechd": "Speech Dispatcher",
    "pyttsx3": msg("The fallback voice"),
    "nvda_braille": msg("{reader} braille", reader="NVDA"),
    "jaws_braille": msg("{reader} braille", reader="JAWS"),
    "brlapi": msg("Braille"),
    "audio": msg("Audio"),
}

_START_NVDA = msg("Start NVDA")
_START_JAWS = msg("If you use JAWS, install and start it")
_FIXES = {
    "nvda": _START_NVDA,
    "jaws": _START_JAWS,
    # Translators: Settings and Speech are pages of Windows.
    "sapi": msg("Add a voice in Settings, Speech"),
    "voiceover": msg("Start VoiceOver, and allow AppleScript control in VoiceOver Utility"),
    # Translators: Settings and Spoken Content are pages of macOS.
    "say": msg("Add a voice in Settings, Spoken Content"),
    "speechd": msg(
        "Install the packages speech-dispatcher and espeak-ng, and test them with spd-say hello"
    ),
    "pyttsx3": msg("Install the package espeak-ng"),
    "nvda_braille": _START_NVDA,
    "jaws_braille": _START_JAWS,
    "brlapi": msg(
        "Install and start brltty, and make sure that you can read /etc/brlapi.key, "
        "usually by joining the brlapi group"
    ),
    "audio": msg("Start PulseAudio or PipeWire"),
}
if sys.platform in ("win32", "darwin"):
    _FIXES |= {
        "pyttsx3": msg("Run pip install pyttsx3"),
        "brlapi": msg("Use the lines view with --braille text"),
        "audio": msg("Choose an output in the sound settings"),
    }

# The notice that uses these is never translated.
_IN_ENGLISH = {"en": "English", "es": "Spanish", "de": "German", "fr": "French"}
_IN_ENGLISH |= {"pt_BR": "Portuguese", "ru": "Russian"}


def fix(output: str, problem: Problem | None = None) -> Text:
    """A voice that lacks audio needs the audio's fix, not its own."""
    return _FIXES["audio" if problem and problem.fault is Fault.NO_AUDIO else output]


def cause(problem: Problem) -> Text:
    detail = printable(problem.detail)
    return {
        # Translators: this and the next ten say why a voice, a braille display or the audio
        # failed. "It" may be any of them, so choose words that need no gender.
        Fault.WRONG_SYSTEM: msg("it does not run on this system"),
        Fault.NOT_INSTALLED: msg("it is not installed"),
        Fault.NO_PACKAGE: msg("the package {name} cannot be loaded", name=detail),
        Fault.NOT_RUNNING: msg("it is not running"),
        Fault.WOULD_NOT_START: msg("it would not start"),
        Fault.NO_ANSWER: msg("it does not answer"),
        Fault.NO_VOICES: msg("no voice is installed"),
        Fault.NO_AUDIO: msg("there is no audio device"),
        Fault.NO_DISPLAY: msg("BRLTTY is running, but has no display"),
        Fault.REFUSED: msg("it did not accept the game ({reason})", reason=detail),
        Fault.UNEXPECTED: msg("it gave an error, which --log records"),
    }[problem.fault]


class OutputLost(Notice):
    output: str

    def words(self) -> Text:
        # Translators: {output} is a name such as NVDA, The Windows voice or Audio.
        return msg("{output} stopped working, and will be tried again", output=NAMES[self.output])


class OutputRecovered(Notice):
    output: str

    def words(self) -> Text:
        return msg("{output} stopped working, and is back", output=NAMES[self.output])


class OutputMissing(Notice):
    """The voice that was asked for has never worked, and another is speaking."""

    output: str
    problem: Problem

    def words(self) -> Text:
        name, why = NAMES[self.output], cause(self.problem)
        return msg("{output} is not available: {cause}", output=name, cause=why)


class NoVoice(Notice):
    usual: str  # the voice that most players on this system have

    def words(self) -> Text:
        return sentences(msg("No voice answered, so announcements are text only"), fix(self.usual))


class NoVoiceForLanguage(Notice):
    language: str

    def words(self) -> str:
        """Always in English, since the voice would mangle the language that it lacks."""
        language = _IN_ENGLISH.get(self.language, self.language)
        return f"No {language} voice is installed, so words may sound wrong"


class SoundNotUsed(Notice):
    file: str
    why: Text

    def words(self) -> Text:
        return sentences(msg("Your sound {file} is not used", file=printable(self.file)), self.why)
