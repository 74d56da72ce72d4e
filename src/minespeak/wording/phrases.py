"""The names of things that many messages speak of: squares, directions, times and modes."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from minespeak.base.messages import (
    Message,
    Text,
    all_of,
    clauses,
    first_form,
    joined,
    msg,
    msg_in,
    plural,
)
from minespeak.boards.sizes import MODE_NAMES
from minespeak.rules.board import Board, Face, Spot
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Direction, Size, Square
from minespeak.rules.modes import CHALLENGE, DAILY, DRILL, IMPORTED, LESSON, PUZZLE, Mode
from minespeak.wording.units import unit

_STATES = {
    # Translators: the state of a square, here and in the next few. No two may sound alike.
    Face.COVERED: msg_in("square", "covered"),
    Face.FLAGGED: msg_in("square", "covered, flagged"),
    Face.MINE: msg_in("square", "mine"),
    Face.EXPLODED: msg_in("square", "exploded mine"),
    Face.FLAGGED_MINE: msg_in("square", "mine, flagged"),
    Face.WRONG_FLAG: msg_in("square", "wrong flag"),
    Face.HIDDEN_NUMBER: msg_in("square", "safe, number hidden"),
}
_SHORT_STATES = {
    # Translators: an open square with no mines nearby. Not the word for an empty line.
    Face.OPEN: msg_in("square in brief", "clear"),
    Face.COVERED: msg_in("square in brief", "covered"),
    Face.FLAGGED: msg_in("square in brief", "flag"),
    Face.MINE: msg_in("square in brief", "mine"),
    Face.EXPLODED: msg_in("square in brief", "exploded"),
    Face.FLAGGED_MINE: msg_in("square in brief", "flagged mine"),
    Face.WRONG_FLAG: msg_in("square in brief", "wrong flag"),
    Face.HIDDEN_NUMBER: msg_in("square in brief", "number hidden"),
}
_BRAILLE_STATES = {
    # Translators: the state of a square, here and in the next few, in at most 14 letters.
    Face.OPEN: msg_in("braille square", "clear"),
    Face.COVERED: msg_in("braille square", "covered"),
    Face.FLAGGED: msg_in("braille square", "flag"),
    Face.MINE: msg_in("braille square", "mine"),
    Face.EXPLODED: msg_in("braille square", "exploded"),
    Face.FLAGGED_MINE: msg_in("braille square", "flagged mine"),
    Face.WRONG_FLAG: msg_in("braille square", "wrong flag"),
    Face.HIDDEN_NUMBER: msg_in("braille square", "no number"),
}
_DIRECTIONS = {
    # Translators: where a neighbour lies. These are read in lists, so "above" then "left" must
    # not sound like "top left".
    Direction.TOP_LEFT: msg_in("direction", "top left"),
    Direction.ABOVE: msg_in("direction", "above"),
    Direction.TOP_RIGHT: msg_in("direction", "top right"),
    Direction.LEFT: msg_in("direction", "left"),
    Direction.RIGHT: msg_in("direction", "right"),
    Direction.BOTTOM_LEFT: msg_in("direction", "bottom left"),
    Direction.BELOW: msg_in("direction", "below"),
    Direction.BOTTOM_RIGHT: msg_in("direction", "bottom right"),
}
_SHORT_DIRECTIONS = {
    # Translators: top left, in one or two letters; so too the next seven. All must differ.
    Direction.TOP_LEFT: msg_in("braille direction", "tl"),
    Direction.ABOVE: msg_in("braille direction", "t"),
    Direction.TOP_RIGHT: msg_in("braille direction", "tr"),
    Direction.LEFT: msg_in("braille direction", "l"),
    Direction.RIGHT: msg_in("braille direction", "r"),
    Direction.BOTTOM_LEFT: msg_in("braille direction", "bl"),
    Direction.BELOW: msg_in("braille direction", "b"),
    Direction.BOTTOM_RIGHT: msg_in("braille direction", "br"),
}
_OTHER_MODES = {
    IMPORTED: msg_in("mode", "imported"),
    LESSON: msg_in("mode", "lesson"),
    DAILY: msg_in("mode", "daily"),
    PUZZLE: msg_in("mode", "puzzle"),
    DRILL: msg_in("mode", "drill"),
    CHALLENGE: msg_in("mode", "friend's board"),
}


def mines(count: int) -> Message:
    return plural("{count} mine", "{count} mines", count)


def dimensions(size: Size) -> Message:
    return msg("{columns} by {rows}", columns=size.columns, rows=size.rows)


def a_board(size: Size, mine_count: int) -> Message:
    return plural(
        "size {columns} by {rows} with {count} mine",
        "size {columns} by {rows} with {count} mines",
        mine_count,
        columns=size.columns,
        rows=size.rows,
    )


def mines_left(board: Board) -> Message:
    return plural("{count} mine left", "{count} mines left", board.flags_left)


def flags(count: int) -> Message:
    return plural("{count} flag", "{count} flags", count)


def score(points: int) -> Message:
    return msg("score {score}", score=points)


def rows(count: int) -> Message:
    return plural("{count} row", "{count} rows", count)


def columns(count: int) -> Message:
    return plural("{count} column", "{count} columns", count)


def covered(count: int) -> Message:
    # Translators: a number of covered squares.
    return plural("{count} covered", "{count} covered", count)


def row(number: int) -> Message:
    return msg("row {row}", row=number)


def column(number: int) -> Message:
    return msg("column {column}", column=number)


def place(square: Square) -> Message:
    # Translators: said on most keys, so keep it short. It fills the slot {place} elsewhere.
    return unit(msg("row {row} column {column}", row=square.row, column=square.column), square)


def short_place(square: Square) -> str:
    return f"{square.row},{square.column}"


def some_of(items: Sequence[Text], most: int) -> Text:
    """A list that names at most `most` of its items."""
    left_out = len(items) - most
    # Translators: ends a list that is too long to read, as in "this, that and 3 more".
    more = [plural("{count} more", "{count} more", left_out)] if left_out > 0 else []
    return all_of([*items[:most], *more])


def places(squares: Sequence[Square], most: int) -> Text:
    return some_of([place(square) for square in squares], most)


def labelled(label: Text, text: Text) -> Message:
    # Translators: a heading and what stands under it. Only the punctuation can change.
    return msg("{label}: {text}", label=label, text=text)


def state(spot: Spot) -> Message:
    if spot.face is not Face.OPEN:
        return _STATES[spot.face]
    if not spot.number:
        return msg_in("square", "no mines nearby")
    return plural("{count} mine nearby", "{count} mines nearby", spot.number)


def short_state(spot: Spot) -> Text:
    return str(spot.number) if spot.number else _SHORT_STATES[spot.face]


def phrase(spot: Spot) -> Message:
    return clauses(place(spot.square), state(spot))


def short_phrase(spot: Spot) -> Message:
    return clauses(short_state(spot), place(spot.square))


def braille(spot: Spot) -> Message:
    """At most 20 cells, state first."""
    where = short_place(spot.square)
    if spot.number:
        # Translators: a clue and its square, as in "2 at 3,5".
        cells = msg_in("braille", "{number} at {place}", number=spot.number, place=where)
    else:
        cells = spaced(_BRAILLE_STATES[spot.face], where)
    return unit(cells, spot.square)


def spaced(*parts: Text | None) -> Message:
    """Fields of a braille line."""
    return joined(" ", parts)


def the_clue(number: int, square: Square) -> Message:
    if not number:
        return msg("the clear square at {place}", place=place(square))
    # Translators: names a clue by its number, as in "the 2 at row 3 column 5".
    return msg("the {number} at {place}", number=number, place=place(square))


def excess_flags(clue: Clue) -> Message:
    return plural("{count} flag too many", "{count} flags too many", -clue.needs)


def needs_of(clue: Clue) -> Message:
    # Translators: a clue needs this many mines among that many covered squares.
    return msg("needs {needs} of {covered}", needs=clue.needs, covered=len(clue.covered))


def direction(way: Direction) -> Message:
    return _DIRECTIONS[way]


def directions(origin: Square, squares: Iterable[Square]) -> Message:
    return clauses(*(direction(origin.direction_to(square)) for square in squares))


def short_direction(way: Direction) -> Message:
    return _SHORT_DIRECTIONS[way]


def short_directions(origin: Square, squares: Iterable[Square]) -> Message:
    return spaced(*(short_direction(origin.direction_to(square)) for square in squares))


def position(number: int, count: int) -> Message:
    # Translators: the place of an item in a menu or a list.
    return msg("{position} of {total}", position=number, total=count)


def short_extent(squares: Sequence[Square]) -> str:
    """From the top left corner to the bottom right."""
    down, across = zip(*squares, strict=True)
    return f"{min(down)},{min(across)}-{max(down)},{max(across)}"


def extent(squares: Sequence[Square]) -> Message:
    down, across = zip(*squares, strict=True)
    return clauses(row_span(min(down), max(down)), column_span(min(across), max(across)))


def row_span(first: int, last: int) -> Message:
    return row(first) if first == last else msg("rows {first} to {last}", first=first, last=last)


def column_span(first: int, last: int) -> Message:
    if first == last:
        return column(first)
    return msg("columns {first} to {last}", first=first, last=last)


def duration(total_seconds: int) -> Message:
    hours, minutes, seconds = total_seconds // 3600, total_seconds // 60 % 60, total_seconds % 60
    return spaced(
        plural("{count} hour", "{count} hours", hours) if hours else None,
        plural("{count} minute", "{count} minutes", minutes) if minutes else None,
        plural("{count} second", "{count} seconds", seconds)
        if seconds or not total_seconds
        else None,
    )


def short_duration(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def chance(risk: Fraction) -> Message:
    """For a risk strictly between 0 and 1, which must never sound like either."""
    percent = 100 * risk
    if percent < 1:
        return msg("under 1 percent")
    if percent > 99:
        return msg("over 99 percent")
    if percent.denominator == 1:
        return plural("{count} percent", "{count} percent", round(percent))
    return plural("about {count} percent", "about {count} percent", round(percent))


def is_custom(mode: Mode) -> bool:
    return mode.name not in MODE_NAMES and mode.name not in _OTHER_MODES


def mode_name(mode: Mode) -> Message:
    if mode.name in MODE_NAMES:
        return first_form(MODE_NAMES[mode.name])
    return _OTHER_MODES.get(mode.name) or plural(
        "{columns} by {rows} with {count} mine",
        "{columns} by {rows} with {count} mines",
        mode.mines,
        columns=mode.size.columns,
        rows=mode.size.rows,
    )
