"""Events of hearing two clues together, and of acting on what only one of them touches."""

from collections.abc import Mapping

from minespeak.events import Event, Mark
from minespeak.rules.grid import Square
from minespeak.rules.pairs import Pair, Side


class AboutPair(Event):
    pair: Pair

    def marks(self) -> Mapping[Square, Mark]:
        pair = self.pair
        return {
            **dict.fromkeys((pair.first.square, pair.second.square), Mark.CLUE),
            **dict.fromkeys(pair.only_first, Mark.FIRST),
            **dict.fromkeys(pair.shared, Mark.SHARED),
            **dict.fromkeys(pair.only_second, Mark.SECOND),
        }


class PairHeard(AboutPair):
    def other(self) -> Square:
        return self.pair.second.square


class JumpedToPair(PairHeard):
    kind = "jumped"
    first_of_stall: bool
    first_of_game: bool


class Compared(PairHeard):
    kind = "compare"
    position: int
    count: int


class OnSide(AboutPair):
    """About the squares that only one clue of the pair touches."""

    side: Side

    @property
    def clue(self) -> Square:
        return (self.pair.first if self.side is Side.FIRST else self.pair.second).square

    @property
    def squares(self) -> tuple[Square, ...]:
        return self.pair.only_first if self.side is Side.FIRST else self.pair.only_second


class AskedWhichAction(OnSide):
    kind = "question"
    flag_mode: bool


class AskedToOpenSide(OnSide):
    kind = "question"


class EmptySide(OnSide):
    kind = "refused"


class SideOpened(OnSide):
    kind = "revealed"
    opened: tuple[Square, ...]


class SideFlagged(OnSide):
    kind = "flagged"
