"""Reading numbers, directions and squares, as people type or dictate them."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple, TypeVar

from minespeak.play.grammar.numbers import Ordinal, SoundAlike
from minespeak.play.grammar.vocabulary import Term, Token
from minespeak.rules.grid import Direction, Square

T = TypeVar("T")

_WAYS: dict[Token, tuple[int, int]] = {
    Term.UP: (-1, 0),
    Term.DOWN: (1, 0),
    Term.LEFT: (0, -1),
    Term.RIGHT: (0, 1),
}
_MOST_TOKENS = 8


class Place(NamedTuple):
    """A square as it was named. What is left out is the cursor's own."""

    row: int | None = None
    column: int | None = None
    way: Direction | None = None

    def seen_from(self, cursor: Square) -> Square:
        if self.way:
            return cursor.step(self.way)
        row = cursor.row if self.row is None else self.row
        return Square(row, cursor.column if self.column is None else self.column)


def understand(tokens: Sequence[Token], read: Callable[[list[Token]], T | None]) -> T | None:
    """What `read` makes of the tokens, taking "to" for 2 only where a number is missing.

    None if it makes nothing of them, or two different things.
    """
    if len(tokens) > _MOST_TOKENS:
        return None
    before_last = enumerate(tokens[:-1])  # nothing ends with "to", so there it is a number
    unsure = [i for i, t in before_last if isinstance(t, SoundAlike) and t.also_filler]
    for missing in range(len(unsure) + 1):
        found = set()
        for taken in combinations(unsure, missing):
            kept = (t for i, t in enumerate(tokens) if i in taken or i not in unsure)
            found.add(read([t.number if isinstance(t, SoundAlike) else t for t in kept]))
        if found := found - {None}:
            return found.pop() if len(found) == 1 else None
    return None


def number(tokens: list[Token]) -> int | None:
    match tokens:
        case [int(value) | Ordinal(value)]:
            return value
    return None


def direction(tokens: list[Token]) -> Direction | None:
    match [_WAYS.get(token) for token in tokens]:
        case [(down, across)] | [(down, 0), (0, across)] | [(0, across), (down, 0)] if (
            down or across
        ):
            return Direction((down, across))
    return None


def place(tokens: list[Token]) -> Place | None:
    """A square by its row and column, by one of them, or by its direction from the cursor."""
    if way := direction(tokens):
        return Place(way=way)
    return line(tokens) or whole_square(tokens)


def line(tokens: list[Token]) -> Place | None:
    """A row or a column, with its number before or after."""
    match tokens:
        case [Term.ROW, int(n) | Ordinal(n)] | [int(n) | Ordinal(n), Term.ROW]:
            return Place(row=n)
        case [Term.COLUMN, int(n) | Ordinal(n)] | [int(n) | Ordinal(n), Term.COLUMN]:
            return Place(column=n)
    return None


def whole_square(tokens: list[Token]) -> Place | None:
    """An ordinal needs its label: "the second of the third" may mean either way round."""
    match tokens:
        case (
            [int(row), int(column)]
            | [int(row), Term.COLUMN, int(column)]
            | [Term.ROW, int(row), int(column)]
        ):
            return Place(row, column)
    match line(tokens[:2]), line(tokens[2:]):
        case (Place(row=int(row)), Place(column=int(column))) | (
            Place(column=int(column)),
            Place(row=int(row)),
        ):
            return Place(row, column)
    return None
