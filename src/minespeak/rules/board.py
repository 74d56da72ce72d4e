"""The board as the player may know it. It holds no hidden mine."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum, auto

from minespeak.base.data import Data
from minespeak.rules.grid import Size, Square, neighbours

POINTS_PER_SQUARE = 10


class Phase(StrEnum):
    READY = auto()
    PLAYING = auto()
    WON = auto()
    LOST = auto()


class Face(IntEnum):
    COVERED = auto()
    FLAGGED = auto()
    OPEN = auto()
    MINE = auto()
    EXPLODED = auto()
    FLAGGED_MINE = auto()
    WRONG_FLAG = auto()


class Spot(Data):
    """A square and what it shows."""

    square: Square
    face: Face
    number: int = 0


class Clue(Data):
    """An open square and the state of its neighbours."""

    square: Square
    number: int
    flags: int
    covered: tuple[Square, ...]  # without a flag

    @property
    def needs(self) -> int:
        """Below zero when there are too many flags."""
        return self.number - self.flags

    @property
    def decided(self) -> bool:
        """If the flags are right, the covered neighbours are all safe or all mines."""
        return self.needs in (0, len(self.covered))


class Board(Data):
    size: Size
    mine_count: int
    numbers: Mapping[Square, int]  # the open squares, in the order they opened
    flags: frozenset[Square] = frozenset()
    exposed: frozenset[Square] = frozenset()  # the mines, once the game has ended
    exploded: Square | None = None

    @property
    def safe_count(self) -> int:
        return self.size.area - self.mine_count

    @property
    def flags_left(self) -> int:
        return self.mine_count - len(self.flags)

    @property
    def score(self) -> int:
        return POINTS_PER_SQUARE * len(self.numbers)

    @property
    def ended(self) -> bool:
        return bool(self.exposed)

    @property
    def phase(self) -> Phase:
        if self.ended:
            return Phase.LOST if self.exploded else Phase.WON
        return Phase.PLAYING if self.numbers else Phase.READY

    @property
    def wrong_flags(self) -> tuple[Square, ...]:
        return tuple(sorted(self.flags - self.exposed)) if self.ended else ()

    def face(self, square: Square) -> Face:
        if square in self.numbers:
            return Face.OPEN
        if square in self.exposed:
            if square == self.exploded:
                return Face.EXPLODED
            return Face.FLAGGED_MINE if square in self.flags else Face.MINE
        if square in self.flags:
            return Face.WRONG_FLAG if self.ended else Face.FLAGGED
        return Face.COVERED

    def spot(self, square: Square) -> Spot:
        return Spot(square, self.face(square), self.numbers.get(square, 0))

    def clue(self, square: Square) -> Clue:
        unopened = [s for s in neighbours(self.size)[square] if s not in self.numbers]
        covered = tuple(s for s in unopened if s not in self.flags)
        return Clue(square, self.numbers[square], len(unopened) - len(covered), covered)

    def covered(self) -> list[Square]:
        """Squares neither open nor flagged, in reading order."""
        return [s for s in neighbours(self.size) if s not in self.numbers and s not in self.flags]

    def unfinished(self) -> list[Square]:
        """Open squares with a covered neighbour that has no flag, in reading order."""
        around = neighbours(self.size)
        return sorted(
            {s for covered in self.covered() for s in around[covered]} & self.numbers.keys()
        )
