"""Events of voice commands."""

from enum import Enum, auto


class Microphone(Enum):
    ABSENT = auto()  # the game was started without --listen
