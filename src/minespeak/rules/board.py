"""The board as the player may know it. It holds no hidden mine."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, StrEnum, auto

from minespeak.base.data import Data
from minespeak.rules.clues import MINES_LEFT, Clue, Source, Total, squares_of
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
    HIDDEN_NUMBER = auto()  # open, and so safe, but it is no clue


class Spot(Data):
    """A square and what it shows."""

    square: Square
    face: Face
    number: int = 0


class Board(Data):
    size: Size
    mine_count: int
    # The open squares, in the order they opened. A hidden number is None.
    numbers: Mapping[Square, int | None]
    flags: frozenset[Square] = frozenset()
    exposed: frozenset[Square] = frozenset()  # the mines, once the game has ended
    exploded: Square | None = None
    totals: Mapping[Total, int] = {}  # of the rows and columns that show one
    given_flags: frozenset[Square] = frozenset()  # among `flags`, those that are known to be right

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
            return Face.HIDDEN_NUMBER if self.numbers[square] is None else Face.OPEN
        if square in self.exposed:
            if square == self.exploded:
                return Face.EXPLODED
            return Face.FLAGGED_MINE if square in self.flags else Face.MINE
        if square in self.flags:
            return Face.WRONG_FLAG if self.ended else Face.FLAGGED
        return Face.COVERED

    def spot(self, square: Square) -> Spot:
        return Spot(square, self.face(square), self.numbers.get(square) or 0)

    def covered(self) -> list[Square]:
        """Squares neither open nor flagged, in reading order."""
        return [s for s in neighbours(self.size) if s not in self.numbers and s not in self.flags]

    def shows_number(self, square: Square) -> bool:
        return self.numbers.get(square) is not None

    def clue(self, source: Source) -> Clue:
        """Of a square that shows a number, a row or column that shows a total, or MINES_LEFT."""
        if isinstance(source, Square):
            number = self.numbers[source]
        else:
            number = self.mine_count if source == MINES_LEFT else self.totals[source]
        assert number is not None, "a hidden number is no clue"
        return self.clue_over(squares_of(source, self.size), number, source)

    def clue_over(self, squares: Iterable[Square], number: int, source: Source) -> Clue:
        """What is left of the claim that `squares` hold `number` mines."""
        unopened = [square for square in squares if square not in self.numbers]
        covered = tuple(square for square in unopened if square not in self.flags)
        return Clue(source, number, len(unopened) - len(covered), covered)

    def clues(self) -> list[Clue]:
        """Every number and then every total that counts a covered square without a flag."""
        return self.clues_on(self.covered())

    def clues_on(self, squares: Iterable[Square]) -> list[Clue]:
        """The numbers and then the totals that count any of `squares`."""
        among = set(squares)
        totals = (t for t in sorted(self.totals) if not among.isdisjoint(squares_of(t, self.size)))
        return [*map(self.clue, self._numbers_beside(among)), *map(self.clue, totals)]

    def in_no_clue(self) -> Iterator[Square]:
        """The covered squares without a flag that no number or total counts."""
        around = neighbours(self.size)
        in_totals = {square for total in self.totals for square in squares_of(total, self.size)}
        for square in self.covered():
            if square not in in_totals and not any(map(self.shows_number, around[square])):
                yield square

    def unfinished(self) -> list[Square]:
        """Numbers with a covered neighbour that has no flag, in reading order."""
        return self._numbers_beside(self.covered())

    def _numbers_beside(self, squares: Iterable[Square]) -> list[Square]:
        around = neighbours(self.size)
        beside = {neighbour for square in squares for neighbour in around[square]}
        return sorted(filter(self.shows_number, beside & self.numbers.keys()))
