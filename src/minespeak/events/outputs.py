"""What goes wrong with a voice, a braille display or the audio. An output is named by its ID."""

from enum import Enum, auto

from minespeak.base.data import Data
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


class OutputLost(Notice):
    output: str


class OutputRecovered(Notice):
    output: str


class OutputMissing(Notice):
    """The voice that was asked for has never worked, and another is speaking."""

    output: str
    problem: Problem


class NoVoice(Notice):
    usual: str  # the voice that most players on this system have


class NoVoiceForLanguage(Notice):
    language: str
