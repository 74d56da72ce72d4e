"""Reading the board without changing it."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.events import exploring as events
from minespeak.events.exploring import Found
from minespeak.rules.board import Board, Clue, Face, Phase, Spot
from minespeak.rules.grid import Square
from minespeak.wording import cells, phrases
from minespeak.wording.phrases import braille, directions, labelled, phrase, spaced
from minespeak.wording.say import Context, Say, words

# Translators: a clue in a row that is read aloud. A word, so that it cannot be taken for a count.
_CLUES = (
    *(msg_in("clue", "one"), msg_in("clue", "two"), msg_in("clue", "three")),
    *(msg_in("clue", "four"), msg_in("clue", "five"), msg_in("clue", "six")),
    *(msg_in("clue", "seven"), msg_in("clue", "eight")),
)
# Translators: a ninth of the board, after a number of squares, as in "12 top left".
_NINTHS = (
    *(msg_in("part", "top left"), msg_in("part", "top"), msg_in("part", "top right")),
    *(msg_in("part", "left"), msg_in("part", "centre"), msg_in("part", "right")),
    *(msg_in("part", "bottom left"), msg_in("part", "bottom"), msg_in("part", "bottom right")),
)


NO_CHANGE = Say(
    msg("No clue has changed"),
    msg("no change"),
    # Translators: no clue has changed, in one short word.
    msg("same"),
)


@words(events.Where)
def where(event: events.Where, context: Context) -> Say:
    if event.clue:
        return Say(_clue_in_full(event.clue), braille=_clue_in_braille(event.clue), on_square=True)
    return Say(phrase(event.spot), braille=braille(event.spot), on_square=True)


@words(events.Jumped)
def jumped(event: events.Jumped, context: Context) -> Say:
    clue, need = event.clue, _need(event.clue)
    needs = need if clue.needs < 0 else phrases.needs_of(clue)
    normal = clauses(str(clue.number), needs, phrases.place(clue.square))
    full, line, short = _clue_in_full(clue), _clue_in_braille(clue), _need_in_braille(clue)
    sound = "step" if context.settings.spatial else None
    if event.found is Found.CHANGE:
        return Say(full, normal, need, line, sound, on_square=True, terse_braille=short)
    same, way_on = NO_CHANGE.at("terse"), None
    if not context.board.ended:
        hint, odds = context.how("hint"), context.how("odds")
        way_on = msg(
            "If stuck, {hint} for a hint, or {odds} for a square's odds", hint=hint, odds=odds
        )
    if event.found is Found.NOTHING:
        return Say(
            sentences(joined(". ", [NO_CHANGE.full, full]), way_on),
            joined(". ", [NO_CHANGE.normal, normal]),
            clauses(same, need),
            spaced(same, line),
            sound,
            on_square=True,
            terse_braille=spaced(same, short),
        )
    heard = event.found is Found.PAIRS_HEARD
    pairs = msg("every pair has been heard") if heard else msg("there is no pair to compare")
    left = phrases.mines_left(context.board)
    # Translators: no pair is left to hear; the count of mines, and the keys for hint and odds.
    stuck = msg(
        "no more pairs, {mines}. Hint {hint}, odds {odds}",
        mines=left,
        hint=context.key("hint"),
        odds=context.key("odds"),
    )
    return Say(
        joined(". ", [sentences(NO_CHANGE.full, pairs, left, way_on), full]),
        joined(". ", [sentences(NO_CHANGE.normal, pairs, left, way_on), normal]),
        sentences(clauses(same, stuck), need),
        sentences(spaced(same, stuck), line),
        sound,
    )


@words(events.JumpedToCovered)
def jumped_to_covered(event: events.JumpedToCovered, context: Context) -> Say:
    spot, brief = event.spot, msg("no clues")
    return Say(
        msg("No unfinished clue. {square}", square=phrase(spot)),
        joined(". ", [brief, phrases.short_phrase(spot)]),
        braille=spaced(braille(spot), brief),
        on_square=True,
    )


def _need(clue: Clue) -> Text:
    if clue.needs < 0:
        return msg("too many flags")
    # Translators: a clue needs this many mines among that many covered squares. It is the most
    # often heard message at terse, so make it as short as you can.
    return msg("{needs} of {covered}", needs=clue.needs, covered=len(clue.covered))


def clue_needs(clue: Clue) -> Text:
    if clue.needs < 0:
        return phrases.excess_flags(clue)
    if not clue.needs:
        # Translators: the clue has all its mines. With flags, then without.
        return msg("needs no more") if clue.flags else msg("needs none")
    if clue.flags:
        # Translators: mines that the clue needs besides its flags.
        return plural("needs {count} more", "needs {count} more", clue.needs)
    return plural("needs {count}", "needs {count}", clue.needs)


def _clue_in_full(clue: Clue) -> Text:
    covered = labelled(phrases.covered(len(clue.covered)), directions(clue.square, clue.covered))
    spot = Spot(clue.square, Face.OPEN, clue.number)
    return sentences(phrase(spot), clue_needs(clue), covered if clue.covered else None)


def _need_in_braille(clue: Clue) -> Text:
    need = clue_needs(clue) if clue.needs < 0 else _need(clue)
    return spaced(need, phrases.short_directions(clue.square, clue.covered))


def _clue_in_braille(clue: Clue) -> Text:
    spot = Spot(clue.square, Face.OPEN, clue.number)
    return joined("; ", [_need_in_braille(clue), braille(spot)])


@words(events.Around)
def around(event: events.Around, context: Context) -> Say:
    groups: dict[tuple[Face, int], list[Spot]] = {}
    for spot in sorted(event.neighbours, key=lambda s: (s.face is Face.OPEN, not s.number)):
        groups.setdefault((spot.face, spot.number), []).append(spot)
    here, said, felt = event.spot.square, {}, {}
    for (face, number), spots in groups.items():
        squares = [spot.square for spot in spots]
        said[face, number] = labelled(_word(spots[0]), directions(here, squares))
        ways = phrases.short_directions(here, squares)
        felt[face, number] = labelled(phrases.short_state(spots[0]), ways)
    unopened = [look for look in groups if look[0] is not Face.OPEN]
    # Translators: every neighbour of the square is open.
    all_open, everything = msg("all open"), sentences(*said.values())
    return Say(
        sentence(everything),
        everything,
        sentences(*(said[look] for look in unopened)) or all_open,
        joined("; ", felt.values()),
        terse_braille=joined("; ", (felt[look] for look in unopened)) or all_open,
    )


@words(events.RowRead)
def row(event: events.RowRead, context: Context) -> Say:
    name, squares = phrases.row(event.number), context.board.size.row(event.number)
    runs, line = _runs(context.board, squares), cells.row_line(context, event.number, name)
    return Say(labelled(sentence(name), runs), runs, braille=line)


@words(events.ColumnRead)
def column(event: events.ColumnRead, context: Context) -> Say:
    name, squares = phrases.column(event.number), context.board.size.column(event.number)
    runs, line = _runs(context.board, squares), cells.column_line(context, event.number, name)
    return Say(labelled(sentence(name), runs), runs, braille=line)


def _runs(board: Board, squares: Sequence[Square]) -> Text:
    """A count always comes before a noun and a clue never does; "then" marks the switch."""
    parts: list[Text] = []
    after_count = False
    for (face, number), run in groupby(map(board.spot, squares), lambda s: (s.face, s.number)):
        length = len(list(run))
        if number:
            clues = clauses(*[_CLUES[number - 1]] * length)
            # Translators: marks where clues begin in a row, as in "4 covered, then one, two".
            parts.append(msg("then {clues}", clues=clues) if after_count else clues)
        else:
            parts.append(_run_of(face, length))
        after_count = not number
    return clauses(*parts)


def _run_of(face: Face, length: int) -> Text:
    return {
        # Translators: a run of open squares with no mines nearby.
        Face.OPEN: plural("{count} clear", "{count} clear", length),
        Face.COVERED: phrases.covered(length),
        Face.FLAGGED: phrases.flags(length),
        Face.MINE: phrases.mines(length),
        Face.EXPLODED: plural("{count} exploded", "{count} exploded", length),
        Face.FLAGGED_MINE: plural("{count} flagged mine", "{count} flagged mines", length),
        Face.WRONG_FLAG: plural("{count} wrong flag", "{count} wrong flags", length),
    }[face]


def _word(spot: Spot) -> Text:
    return _CLUES[spot.number - 1] if spot.number else phrases.short_state(spot)


@words(events.Overview)
def overview(event: events.Overview, context: Context) -> Say:
    board, size = context.board, context.board.size
    if board.phase is Phase.WON:
        return Say(clauses(msg("game won"), _shape(board), phrases.mines(board.mine_count)))
    covered, clues = board.covered(), len(board.unfinished())
    totals = clauses(
        phrases.covered(len(covered)),
        phrases.flags(len(board.flags)),
        plural("{count} unfinished clue", "{count} unfinished clues", clues),
    )
    ninths = Counter(
        3 * _third(square.row, size.rows) + _third(square.column, size.columns)
        for square in covered
    )
    spread = ending = None
    if board.numbers and covered:
        parts = (spaced(str(count), _NINTHS[ninth]) for ninth, count in sorted(ninths.items()))
        spread = msg("covered: {parts}", parts=clauses(*parts))
    if board.exploded:
        ending = msg("exploded mine at {place}", place=phrases.place(board.exploded))
    terse = clauses(phrases.covered(len(covered)), plural("{count} clue", "{count} clues", clues))
    return Say(
        sentences(clauses(_shape(board), totals), spread, ending),
        sentences(totals, spread),
        terse,
        sentences(totals, spread, ending, _shape(board)),
        terse_braille=terse,
    )


def _shape(board: Board) -> Text:
    opened = plural("{count} open", "{count} open", len(board.numbers))
    return clauses(phrases.rows(board.size.rows), phrases.columns(board.size.columns), opened)


def _third(number: int, length: int) -> int:
    return (6 * number - 3) // (2 * length)


@words(events.Bookmark)
def bookmark(event: events.Bookmark, context: Context) -> Say:
    spot, place = event.spot, phrases.place(event.spot.square)
    name = msg("bookmark {name}", name=event.name) if event.name else msg("bookmark")
    if event.what is events.Marking.VISITED:
        full, line = joined(". ", [sentence(name), phrase(spot)]), clauses(braille(spot), name)
        return Say(full, phrases.short_phrase(spot), None, line, None, True, braille(spot))
    if event.what is events.Marking.SET:
        full = msg("{Bookmark} set at {place}", bookmark=name, place=place)
        brief = msg("{bookmark} set", bookmark=name)
    else:
        full = msg("{Bookmark} removed at {place}", bookmark=name, place=place)
        brief = msg("{bookmark} removed", bookmark=name)
    return Say(full, brief, None, spaced(brief, phrases.short_place(spot.square)))
