"""Two clues that share covered squares. Their order comes from shape alone, so it is no hint."""

from collections.abc import Iterator

from minespeak.base.data import Data
from minespeak.rules.board import Board
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square, neighbours


class Pair(Data):
    first: Clue
    second: Clue

    @property
    def shape(self) -> tuple[bool, bool, int]:
        """Least for what says most: one clue's squares inside the other's, then fewest unshared.

        Clues over exactly the same squares say nothing together, so they come last.
        """
        first, second = set(self.first.covered), set(self.second.covered)
        return first == second, bool(first - second and second - first), len(first ^ second)


def pairs_with(board: Board, square: Square) -> list[Pair]:
    """The clue on `square` with each that overlaps it, in order."""
    clue = board.clue(square)
    pairs = (Pair(clue, board.clue(other)) for other in _overlapping(board, clue))
    return sorted(pairs, key=lambda p: (p.shape, square.distance(p.second.square), p.second.square))


def all_pairs(board: Board) -> Iterator[Pair]:
    """Each pair of unlike clues once, with the clue that has fewer covered squares first."""
    clues = {square: board.clue(square) for square in board.unfinished()}
    for clue in clues.values():
        for other in map(clues.__getitem__, _overlapping(board, clue)):
            in_order = (len(clue.covered), clue.square) < (len(other.covered), other.square)
            if in_order and clue.covered != other.covered:
                yield Pair(clue, other)


def _overlapping(board: Board, clue: Clue) -> set[Square]:
    around = neighbours(board.size)
    beside = {s for covered in clue.covered for s in around[covered] if board.shows_number(s)}
    return beside - {clue.square}
