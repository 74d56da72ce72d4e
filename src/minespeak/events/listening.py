"""Voice commands: what may be said, and the state of the microphone."""

from enum import Enum, auto

from minespeak.base.data import Data

Slot = tuple[str, ...]  # phrases in lower-case English words, of which one is said
Phrasing = tuple[Slot, ...]  # one phrase from each slot, in turn


class Grammar(Data):
    patterns: tuple[Phrasing, ...]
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
