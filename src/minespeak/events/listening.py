"""Voice commands: what may be said, and the state of the microphone."""

from enum import Enum, auto

from minespeak.base.data import Data
from minespeak.events import Event
from minespeak.events.notices import Notice

Slot = tuple[str, ...]  # phrases in lower-case English words, of which one is said
Pattern = tuple[Slot, ...]


class Grammar(Data):
    patterns: tuple[Pattern, ...]
    unlikely: Slot = ()  # opening phrases that must fit better than the rest to be chosen
    unsure_words: Slot = ()  # never heard with confidence


class Microphone(Enum):
    ABSENT = auto()  # closed, and never asked for
    OPEN = auto()
    ONCE = auto()  # open for one command
    ASLEEP = auto()  # open only for "start listening"
    ON_KEY = auto()  # closed until the talk key
    CLOSED = auto()

    @property
    def is_open(self) -> bool:
        return self in (Microphone.OPEN, Microphone.ONCE, Microphone.ASLEEP)


class MicrophoneSet(Event):
    kind = "microphone"
    state: Microphone  # ABSENT while the device has yet to answer


class Ignored(Event):
    """An utterance that is no command."""

    kind = "ignored"
    kept = False


class Trouble(Enum):
    NOT_INSTALLED = auto()
    NO_MICROPHONE = auto()
    RECOGNISER = auto()


class CannotListen(Notice):
    trouble: Trouble


class NowListening(Notice):
    pass


class ListeningOnKey(Notice):
    key: str | None
