"""What every output implements.

Adding a voice takes a driver, a row in catalogue.py, and its name and fix in wording/outputs.py.
"""

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from minespeak.base.data import Data
from minespeak.events.context import Context
from minespeak.events.notices import Notice
from minespeak.events.reply import BrailleLine
from minespeak.wording.outputs import Fault, Problem

M = TypeVar("M")


class OutputError(Exception):
    """`lasting` means that trying again in this run cannot help."""

    def __init__(self, fault: Fault, detail: str = "", lasting: bool = False) -> None:
        super().__init__(f"{fault.name} {detail}".strip())
        self.problem = Problem(fault, detail)
        self.lasting = lasting


class Driver(Generic[M]):
    """Made, used and closed on one thread of its own. Any call may block or raise."""

    lacks_language: str | None = None  # set by a voice that has nothing to match an utterance

    def send(self, message: M) -> None:
        """Cut off the message before, start this one, and return without waiting for it."""
        raise NotImplementedError

    def must_look_up(self, message: M) -> bool:
        """Whether sending this includes a search of the voices, which can take many seconds."""
        return False

    def take_notices(self) -> list[Notice]:
        """News for the player, each given once. No other method is called from another thread."""
        return []

    def check(self) -> None:
        """Raise if the output has stopped working."""

    def drain(self) -> None:
        """Let the last message finish, if closing would cut it off."""

    def close(self) -> None:
        pass


class Candidate(Data, Generic[M]):
    name: str  # an ID
    open: Callable[[], Driver[M]]
    libraries: tuple[str, ...] = ()  # to import before `open`, however long that takes


class Utterance(Data):
    """Rate and pitch run from -100 to 100 and volume from 0; None is the system's own."""

    text: str  # empty to say nothing, and only cut off what is being said
    rate: int | None = None
    pitch: int | None = None
    volume: int | None = None
    language: str = "en"

    @property
    def unmarked(self) -> str:
        """The text without the brackets that synthesisers take for XML or for commands."""
        return self.text.translate(str.maketrans("<>[]", "    "))

    def words_per_minute(self, usual: int) -> int:
        return round(usual * math.pow(2.5, (self.rate or 0) / 100))


class Showing(Data):
    line: BrailleLine | None  # None hands the display back
    context: Context | None = None  # has the board, for a display of several rows
    long_line: str = ""  # laid out for a screen reader, if that differs from the line
