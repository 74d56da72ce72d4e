"""The letters that the player has heard, their pencil marks, and their place in the list."""

from collections.abc import Sequence

from minespeak.events.scene import Pencil
from minespeak.rules.board import Board
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS, Group, groups


class Worksheet:
    """Letters outlast a move, so that a second conclusion can be acted on. Nothing else does."""

    def __init__(self) -> None:
        self.group = Group(())  # the one read last
        self.pencilled: dict[Square, Pencil] = {}
        self.selected: int | None = None  # the line of the list, while it is open
        self.acted_on: Square | None = None  # from the list, so its keys still hold
        self.listed = False  # the group was just read whole, so the next is due
        self.ever_listed = False
        self.relettered = False  # `read_with` has just given a letter to another square
        self._board: Board | None = None  # where the group was read
        self._groups: list[Group] = []

    def is_of(self, board: Board) -> bool:
        return self._board is board

    def groups(self, board: Board) -> list[Group]:
        """Ask only in order to read one, since on a changed board the old letters are dropped."""
        if not self.is_of(board):
            self._board, self._groups, self.pencilled = board, groups(board), {}
            self.read(Group(()))
        return self._groups

    def read(self, group: Group) -> None:
        self.group = group
        self.close()

    def read_with(self, board: Board, clues: Sequence[Clue], earlier: Board | None = None) -> Group:
        """Take up letters that cover `clues`, which may be those of an `earlier` position."""
        before = self.group.squares
        every, wanted = self.groups(board), Group(tuple(clue for clue in clues if clue.covered))
        choices = groups(earlier) if earlier else [self.group, *every]
        group = next((group for group in choices if group.covered >= wanted.covered), wanted)
        self.read(group)
        self.relettered = any(old != new for old, new in zip(before, group.squares, strict=False))
        return group

    def close(self) -> None:
        self.selected = self.acted_on = None
        self.listed = self.relettered = False

    @property
    def takes_keys(self) -> bool:
        return self.selected is not None or self.acted_on is not None

    def letter_of(self, square: Square) -> str | None:
        return dict(zip(self.group.squares, LETTERS, strict=False)).get(square)

    def square_of(self, letter: str) -> Square | None:
        return dict(zip(LETTERS, self.group.squares, strict=False)).get(letter)

    @property
    def selected_square(self) -> Square:
        """The last clue's, on the line that follows the clues."""
        return self.group.clues[: (self.selected or 0) + 1][-1].square
