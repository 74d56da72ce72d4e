"""Reading the board without changing it."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from minespeak.events import exploring as events
from minespeak.rules.board import Board, Clue, Face, Spot
from minespeak.rules.grid import Square
from minespeak.wording import cells, phrases
from minespeak.wording.phrases import braille, clauses, count, directions, phrase, sentences
from minespeak.wording.say import Context, Say, words

_NUMBER_WORDS = ("clear", "one", "two", "three", "four", "five", "six", "seven", "eight")
_PLURALS = {
    "flag": "flags",
    "mine": "mines",
    "flagged mine": "flagged mines",
    "wrong flag": "wrong flags",
}
_NINTHS = (
    *("top left", "top", "top right"),
    *("left", "centre", "right"),
    *("bottom left", "bottom", "bottom right"),
)


@words(events.Where)
def where(event: events.Where, context: Context) -> Say:
    if event.clue:
        return Say(_clue_in_full(event.clue), braille=_clue_in_braille(event.clue), on_square=True)
    return Say(phrase(event.spot), braille=braille(event.spot), on_square=True)


@words(events.Jumped)
def jumped(event: events.Jumped, context: Context) -> Say:
    clue, need = event.clue, _need(event.clue)
    normal = (
        f"{clue.number}, {'' if clue.needs < 0 else 'needs '}{need}, {phrases.place(clue.square)}"
    )
    sound = "step" if context.settings.spatial else None
    say = Say(_clue_in_full(clue), normal, need, _clue_in_braille(clue), sound, on_square=True)
    if event.changed:
        return say
    return say._replace(
        full=f"No clue has changed. {say.full}",
        normal=f"no change. {normal}",
        terse=f"same, {need}",
        braille=f"same {say.braille}",
    )


@words(events.JumpedToCovered)
def jumped_to_covered(event: events.JumpedToCovered, context: Context) -> Say:
    spot = event.spot
    return Say(
        f"No unfinished clue. {phrase(spot)}",
        f"no clues. {phrases.short_phrase(spot)}",
        braille=f"{braille(spot)} no clues",
        on_square=True,
    )


def _need(clue: Clue) -> str:
    return "too many flags" if clue.needs < 0 else f"{clue.needs} of {len(clue.covered)}"


def _clue_in_full(clue: Clue) -> str:
    if clue.needs < 0:
        need = f"{count(-clue.needs, 'flag')} too many"
    elif clue.flags:
        need = f"needs {clue.needs or 'no'} more"
    else:
        need = f"needs {clue.needs or 'none'}"
    covered = f"{len(clue.covered)} covered: {directions(clue.square, clue.covered)}"
    return sentences(phrase(Spot(clue.square, Face.OPEN, clue.number)), need, covered)


def _clue_in_braille(clue: Clue) -> str:
    spot = Spot(clue.square, Face.OPEN, clue.number)
    return f"{braille(spot)}: {_need(clue)} {directions(clue.square, clue.covered)}"


@words(events.Around)
def around(event: events.Around, context: Context) -> Say:
    here = event.spot.square
    groups: dict[str, list[Square]] = {}
    for spot in sorted(event.neighbours, key=lambda s: (s.face is Face.OPEN, not s.number)):
        groups.setdefault(_word(spot), []).append(spot.square)
    parts = {word: f"{word}: {directions(here, squares)}" for word, squares in groups.items()}
    unopened = [part for word, part in parts.items() if word not in _NUMBER_WORDS]
    everything = sentences(*parts.values())
    return Say(
        phrases.sentence(everything), everything, sentences(*unopened or ["all open"]), everything
    )


@words(events.Compared)
def compared(event: events.Compared, context: Context) -> Say:
    clue, other, here = event.clue, event.other, event.clue.square
    shared = [square for square in clue.covered if square in other.covered]
    mine, theirs = ([s for s in c.covered if s not in shared] for c in (clue, other))

    def group(title: str, squares: Sequence[Square]) -> str:
        offsets = ", ".join(phrases.offset(here, square) for square in squares)
        return f"{title}: {offsets or 'none'}"

    where = phrases.offset(here, other.square)
    needs = f"needs {clue.needs}; the {other.number}, {where}, needs {other.needs}"
    normal = sentences(
        needs, f"{len(shared)} shared", group("only here", mine), group("only there", theirs)
    )
    return Say(
        sentences(
            f"This {clue.number} needs {clue.needs}",
            f"{phrases.the_clue(other.number, other.square)} needs {other.needs}",
            group("shared", shared),
            group("only here", mine),
            group("only there", theirs),
        ),
        normal,
        f"{needs}. {len(shared)} shared, {len(mine)} here, {len(theirs)} there",
        normal,
    )


@words(events.RowRead)
def row(event: events.RowRead, context: Context) -> Say:
    runs = _runs(context.board, context.board.size.row(event.number))
    line = cells.row_line(context, event.number, f"row {event.number}")
    return Say(f"Row {event.number}: {runs}", runs, braille=line)


@words(events.ColumnRead)
def column(event: events.ColumnRead, context: Context) -> Say:
    runs = _runs(context.board, context.board.size.column(event.number))
    line = cells.column_line(context, event.number, f"column {event.number}")
    return Say(f"Column {event.number}: {runs}", runs, braille=line)


def _runs(board: Board, squares: Sequence[Square]) -> str:
    """A count always comes before a noun and a clue never does; "then" marks the switch."""
    parts, after_count = [], False
    for word, run in groupby(_word(board.spot(square)) for square in squares):
        length, is_clue = len(list(run)), word in _NUMBER_WORDS[1:]
        if is_clue:
            parts.append(("then " if after_count else "") + ", ".join([word] * length))
        else:
            parts.append(count(length, word, _PLURALS.get(word, word)))
        after_count = not is_clue
    return ", ".join(parts)


def _word(spot: Spot) -> str:
    return _NUMBER_WORDS[spot.number] if spot.face is Face.OPEN else phrases.short_state(spot)


@words(events.Overview)
def overview(event: events.Overview, context: Context) -> Say:
    board, size = context.board, context.board.size
    covered, clues = board.covered(), len(board.unfinished())
    totals = clauses(
        f"{len(covered)} covered", count(len(board.flags), "flag"), count(clues, "unfinished clue")
    )
    ninths = Counter(
        _NINTHS[3 * _third(square.row, size.rows) + _third(square.column, size.columns)]
        for square in covered
    )
    spread = None
    if board.numbers and covered:
        spread = "covered: " + ", ".join(f"{ninths[n]} {n}" for n in _NINTHS if ninths[n])
    ending = None
    if board.exploded:
        ending = f"exploded mine at {phrases.place(board.exploded)}"
    shape = f"{count(size.rows, 'row')}, {count(size.columns, 'column')}, {len(board.numbers)} open"
    return Say(
        sentences(f"{shape}, {totals}", spread, ending),
        sentences(totals, spread),
        f"{len(covered)} covered, {count(clues, 'clue')}",
        sentences(totals, spread),
    )


def _third(number: int, length: int) -> int:
    return (6 * number - 3) // (2 * length)


@words(events.Bookmark)
def bookmark(event: events.Bookmark, context: Context) -> Say:
    spot, name = event.spot, f"bookmark {event.name}".strip()
    if event.what is events.Marking.VISITED:
        full, brief = f"{phrases.sentence(name)}. {phrase(spot)}", phrases.short_phrase(spot)
        return Say(full, brief, braille=braille(spot), on_square=True)
    news = f"{name} {'set' if event.what is events.Marking.SET else 'removed'}"
    return Say(f"{phrases.sentence(news)} at {phrases.place(spot.square)}", news)
