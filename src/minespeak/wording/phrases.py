"""Pieces of sentences."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from minespeak.base.keys import SYMBOL_NAMES
from minespeak.rules.board import Face, Spot
from minespeak.rules.grid import Direction, Square
from minespeak.rules.modes import Mode

if TYPE_CHECKING:
    from fractions import Fraction

_FACES = {
    Face.COVERED: ("covered", "covered"),
    Face.FLAGGED: ("covered, flagged", "flag"),
    Face.MINE: ("mine", "mine"),
    Face.EXPLODED: ("exploded mine", "exploded"),
    Face.FLAGGED_MINE: ("mine, flagged", "flagged mine"),
    Face.WRONG_FLAG: ("wrong flag", "wrong flag"),
}
_KEY_NAMES = {
    **{arrow: f"{arrow.title()} Arrow" for arrow in ("up", "down", "left", "right")},
    "pageup": "Page Up",
    "pagedown": "Page Down",
    "ctrl": "Control",
    "unknown": "That key",
    **SYMBOL_NAMES,
}


def count(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*parts: str | None) -> str:
    """The first part keeps its case, because a square's phrase begins with a small letter."""
    first, *others = (part for part in parts if part)
    return ". ".join([first, *map(sentence, others)])


def clauses(*parts: str | None) -> str:
    return ", ".join(part for part in parts if part)


def listing(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def place(square: Square) -> str:
    return f"row {square.row} column {square.column}"


def short_place(square: Square) -> str:
    return f"{square.row},{square.column}"


def places(squares: Sequence[Square], most: int) -> str:
    more = [f"{len(squares) - most} more"] if len(squares) > most else []
    return listing([*map(place, squares[:most]), *more])


def state(spot: Spot) -> str:
    if spot.face is not Face.OPEN:
        return _FACES[spot.face][0]
    return f"{count(spot.number, 'mine')} nearby" if spot.number else "no mines nearby"


def short_state(spot: Spot) -> str:
    return _FACES[spot.face][1] if spot.face is not Face.OPEN else str(spot.number or "clear")


def phrase(spot: Spot) -> str:
    return f"{place(spot.square)}, {state(spot)}"


def short_phrase(spot: Spot) -> str:
    return f"{short_state(spot)}, {place(spot.square)}"


def braille(spot: Spot) -> str:
    """At most 20 cells, state first."""
    return f"{short_state(spot)}{' at' if spot.number else ''} {short_place(spot.square)}"


def the_clue(number: int, square: Square) -> str:
    return f"the {number or 'clear square'} at {place(square)}"


def direction(way: Direction) -> str:
    return way.name.lower().replace("_", " ")


def directions(origin: Square, squares: Iterable[Square]) -> str:
    return ", ".join(direction(origin.direction_to(square)) for square in squares)


def offset(origin: Square, square: Square) -> str:
    """Such as "right", or "2 up 1 left"."""
    if origin.distance(square) == 1:
        return direction(origin.direction_to(square))
    down, across = square.row - origin.row, square.column - origin.column
    legs = ((down, "down", "up"), (across, "right", "left"))
    return " ".join(f"{abs(n)} {forward if n > 0 else back}" for n, forward, back in legs if n)


def extent(squares: Sequence[Square]) -> str:
    rows, columns = zip(*squares, strict=True)
    return f"{span('row', min(rows), max(rows))}, {span('column', min(columns), max(columns))}"


def span(noun: str, first: int, last: int) -> str:
    return f"{noun} {first}" if first == last else f"{noun}s {first} to {last}"


def duration(seconds: int) -> str:
    parts = ((seconds // 3600, "hour"), (seconds // 60 % 60, "minute"), (seconds % 60, "second"))
    return " ".join(count(*part) for part in parts if part[0]) or "0 seconds"


def short_duration(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def chance(risk: "Fraction") -> str:
    """For a risk strictly between 0 and 1, which must never sound like either."""
    if 100 * risk < 1:
        return "under 1 percent"
    if 100 * risk > 99:
        return "over 99 percent"
    exact = (100 * risk).denominator == 1
    return f"{'' if exact else 'about '}{round(100 * risk)} percent"


def mode_name(mode: Mode) -> str:
    if mode.name.isalpha():
        return mode.name
    return f"{mode.size.columns} by {mode.size.rows} with {count(mode.mines, 'mine')}"


def key_name(key: str) -> str:
    modifier, plus, rest = key.partition("+")
    if plus and modifier:
        return f"{key_name(modifier)} {key_name(rest)}"
    return _KEY_NAMES.get(key, key.title())
