"""The name of a game. `str` writes one, and boards/naming.py reads it back.

The same text serves the command line, scripts, `play`, links, recordings, slots and records.
"""

from datetime import date

from minespeak.base.data import Data
from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import msg
from minespeak.boards import challenge
from minespeak.boards.drills import Idea
from minespeak.boards.formats import write_id
from minespeak.boards.puzzles import Level
from minespeak.rules.layout import Layout
from minespeak.rules.modes import CHALLENGE, CLASSIC, DAILY, DRILL, IMPORTED, PUZZLE, Mode

LESSON_COUNT = 13
# It follows lesson 4 on the way to the puzzles, so there it is called the last, and not by number.
LAST_ESSENTIAL_LESSON = 12


class GameName(Data):
    def __str__(self) -> str:
        raise NotImplementedError


class ModeName(GameName):
    mode: Mode
    seed: int | None = None

    def __str__(self) -> str:
        return _words(self.mode.name, _seed(self.seed))


class BoardName(GameName):
    """A board that came whole, from a file or an ID."""

    layout: Layout

    def __str__(self) -> str:
        return write_id(self.layout)


class SharedName(GameName):
    """The saved games that came from a seed, a file or an ID."""

    def __str__(self) -> str:
        return "shared"


class DayName(GameName):
    day: date
    linked: bool = False  # a friend's link may come from where it is already tomorrow

    def __str__(self) -> str:
        return f"#{DAILY}-{self.day}" if self.linked else f"{DAILY} {self.day}"


class PuzzleName(GameName):
    """Whatever is left out is chosen for the player."""

    level: Level | None = None
    number: int | None = None

    def __str__(self) -> str:
        return _words(PUZZLE, self.level, self.number)


class ImportedPuzzleName(GameName):
    """Someone else's puzzle. A slot or a record names it by its digest alone."""

    digest: str
    layout: Layout | None = None

    def __str__(self) -> str:
        if self.layout:
            return _words(PUZZLE, write_id(self.layout))
        return _words(PUZZLE, IMPORTED, self.digest)


class DrillName(GameName):
    idea: Idea | None = None  # the only one to drill
    seed: int | None = None

    def __str__(self) -> str:
        return _words(DRILL, self.idea, _seed(self.seed))


class LessonName(GameName):
    number: int | None = None  # None for where the player left off

    def __str__(self) -> str:
        return _words("learn", self.number)


class CodeName(GameName):
    """A friend's board with their result."""

    rival: challenge.Challenge

    def __str__(self) -> str:
        return challenge.write(self.rival)


class FriendsBoardName(GameName):
    """The board of a code, as it is saved and recorded. Only a save can bring the board back."""

    digest: str

    def __str__(self) -> str:
        return _words(CHALLENGE, self.digest)


def with_seed(name: GameName | None, seed: int | None) -> GameName | None:
    if seed is None:
        return name
    name = name or ModeName(CLASSIC)
    if not isinstance(name, ModeName | DrillName) or name.seed is not None:
        raise MinespeakError(msg("{game} cannot be given a seed", game=quote(str(name))))
    return name._replace(seed=seed)


def board_of(slot: str) -> str | None:
    """The slot itself if it names one board, as "daily 2026-12-25" does, and None for a mode's.

    It goes by the form alone, since a store may hold kinds of game from a later release.
    """
    return slot if " " in slot else None


def _seed(seed: int | None) -> str | None:
    return None if seed is None else f"seed {seed}"


def _words(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part is not None)
