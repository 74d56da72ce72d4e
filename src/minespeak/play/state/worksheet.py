"""What the player works with in letters: which square has which, notes, pencil marks, the list."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from minespeak.base.data import Data
from minespeak.events.scene import Pencil
from minespeak.rules.board import Board
from minespeak.rules.clues import Clue, Span, Total
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS, Group, groups


class Note(NamedTuple):
    """The player's own conclusion. Nothing checks it."""

    mines: int
    squares: tuple[Square, ...]


class ListKind(Enum):
    GROUP = auto()
    PAIR = auto()  # from a jump
    COMPARISON = auto()
    SOME = auto()  # the clues that hold a letter, or what a move has left of a group
    HINT = auto()  # or a review: it has letters, but no clues to step through


class OpenList(Data):
    """The clues that have just been read in letters. While it is open, keys take a letter."""

    kind: ListKind
    board: Board
    places: frozenset[Square]  # it closes when the cursor is anywhere else
    clues: tuple[Clue, ...] = ()
    held_back: tuple[Clue, ...] = ()  # the far end of a long list, which is read only on request
    selected: int = 0  # after the last clue comes the line with the mines left
    named: frozenset[Square] = frozenset()  # by a hint, or by the player
    # For supposing and the like. A hint, or a pair met in play on the board, leaves those keys be.
    has_keys: bool = False

    @property
    def is_pair(self) -> bool:
        return self.kind in (ListKind.PAIR, ListKind.COMPARISON)

    @property
    def squares(self) -> frozenset[Square]:
        return self.named.union(*(clue.covered for clue in self.clues))


class Worksheet:
    def __init__(self, letters: dict[Square, str]) -> None:
        # A revealed or flagged square keeps its letter until another needs it. The letter that
        # was spoken longest ago comes first.
        self.letters = letters
        self.notes: list[Note] = []
        self.pencilled: dict[Square, Pencil] = {}
        self.pencilled_on: Board | None = None  # a move rubs the marks out
        self.open: OpenList | None = None
        self.group: Group | None = None  # the one read last
        # Settled by a flood or a sweep while the list was open. The player did not name them, and
        # may still be about to, so their letters do not pass to other squares in silence.
        self.settled_unheard: set[Square] = set()
        self.led_to: Square | None = None  # where a list or a letter put the cursor, unannounced

    @property
    def is_listing(self) -> bool:
        return bool(self.open and self.open.clues)

    def give_letters(self, squares: Iterable[Square], board: Board) -> bool:
        """Letter the squares that lack one. True if that took letters that may still be in mind.

        If the free ones will not do, all not needed now are taken back, so that it seldom recurs.
        """
        wanted = list(dict.fromkeys(squares))[: len(LETTERS)]
        lacking = [square for square in wanted if square not in self.letters]
        others = [square for square in self.letters if square not in wanted]
        freed = [square for square in others if square in board.numbers or square in board.flags]
        freed.sort(key=self.settled_unheard.__contains__)
        short = max(0, len(lacking) + len(self.letters) - len(LETTERS))
        renewed, taken = short > len(freed), freed[:short]
        if renewed:
            noted = {square for note in self.notes for square in note.squares}.difference(freed)
            unnoted = [square for square in others if square not in noted]
            taken = unnoted if len(unnoted) >= short else others
        if renewed := renewed or not self.settled_unheard.isdisjoint(taken):
            self.settled_unheard.clear()
        unused = sorted(set(LETTERS).difference(self.letters.values()))
        reused = sorted(map(self.letters.pop, taken))
        spare = iter(sorted((unused + reused)[: len(lacking)]))
        for square in wanted:
            self.letters[square] = self.letters.pop(square, "") or next(spare)
        return renewed

    def letter_every_square(self, board: Board) -> None:
        """If there are letters enough. Then none ever has to pass to another square."""
        if len(covered := board.covered()) <= len(LETTERS):
            self.give_letters([*(s for g in groups(board) for s in g.squares), *covered], board)

    def listed_letters(self) -> tuple[tuple[Square, str], ...]:
        """Each square of the open list, with its letter."""
        listed = self.open.squares if self.open else frozenset()
        return tuple(sorted(each for each in self.letters.items() if each[0] in listed))

    def in_letter_order(self) -> Sequence[Square]:
        return sorted(self.letters, key=self.letters.__getitem__)

    def noted_clues(self, board: Board) -> list[Clue]:
        """What is left of each note that still has a covered square."""
        clues = (
            board.clue_over(note.squares, note.mines, Total(Span.NOTE, number))
            for number, note in enumerate(self.notes)
        )
        return [clue for clue in clues if clue.covered]
