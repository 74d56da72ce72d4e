"""What the player has heard of a board, so that a jump finds what is new to them."""

from minespeak.play.state.worksheet import Worksheet
from minespeak.rules.board import Board
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.pairs import Pair


class Memory:
    def __init__(self, letters: dict[Square, str]) -> None:
        self.clues: dict[Square, str] = {}  # each one's neighbourhood when it was last described
        self.pairs: set[str] = set()
        self.stalled_on: Board | None = None  # where "No clue has changed" was last said
        self.exhausted_on: Board | None = None  # where it was said that no pair is left
        self.worksheet = Worksheet(letters)

    def hear_clue(self, board: Board, square: Square) -> Clue:
        """The clue, which is about to be described and so no longer counts as changed."""
        self.clues[square] = _neighbourhood(board, square)
        return board.clue(square)

    def changed_clues(self, board: Board, unfinished: list[Square]) -> list[Square]:
        return [s for s in unfinished if self.clues.get(s) != _neighbourhood(board, s)]

    def keep_only(self, unfinished: list[Square]) -> None:
        self.clues = {square: self.clues[square] for square in unfinished if square in self.clues}

    def repeats_a_heard_clue(self, board: Board, clue: Clue) -> bool:
        """Whether another clue, heard as it is now, says exactly what this one would."""
        beside = neighbours(board.size)[clue.covered[0]]
        heard = (s for s in beside if s in self.clues and self.clues[s] == _neighbourhood(board, s))
        return any(other.gist == clue.gist for other in map(board.clue, heard))

    def hear_pair(self, pair: Pair) -> None:
        self.pairs.add(_gist(pair))

    def new_pairs(self, pairs: list[Pair]) -> list[Pair]:
        """`pairs` are all that the board now has. Others are forgotten."""
        gists = list(map(_gist, pairs))
        self.pairs.intersection_update(gists)
        return [pair for pair, gist in zip(pairs, gists, strict=True) if gist not in self.pairs]


def _neighbourhood(board: Board, square: Square) -> str:
    around = neighbours(board.size)[square]
    return "".join("o" if s in board.numbers else "f" if s in board.flags else "c" for s in around)


def _gist(pair: Pair) -> str:
    """The same for any two clues that say the same of the same squares."""
    clues = sorted([pair.first.gist, pair.second.gist])
    return ";".join(
        " ".join([str(needs), *(f"{row},{column}" for row, column in covered)])
        for covered, needs in clues
    )
