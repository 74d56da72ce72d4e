"""Moving, revealing and flagging."""

from collections.abc import Sequence

from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.events import moves as events
from minespeak.rules.board import Spot
from minespeak.rules.grid import Direction, Square
from minespeak.wording import phrases
from minespeak.wording.cells import row_line
from minespeak.wording.phrases import braille, labelled, phrase, short_state, spaced
from minespeak.wording.say import Context, Say, words
from minespeak.wording.standing import input_mode

_SIDES = {
    Direction.TOP_LEFT: msg("top left corner"),
    Direction.ABOVE: msg("top edge"),
    Direction.TOP_RIGHT: msg("top right corner"),
    Direction.LEFT: msg("left edge"),
    Direction.RIGHT: msg("right edge"),
    Direction.BOTTOM_LEFT: msg("bottom left corner"),
    Direction.BELOW: msg("bottom edge"),
    Direction.BOTTOM_RIGHT: msg("bottom right corner"),
}
# Translators: a flag has just been placed.
_FLAGGED = msg("flagged")


@words(events.Moved)
def moved(event: events.Moved, context: Context) -> Say:
    spot, origin = event.spot, event.origin
    if spot.square.row == origin.row and spot.square != origin:
        change = phrases.column(spot.square.column)
    elif spot.square.column == origin.column and spot.square != origin:
        change = phrases.row(spot.square.row)
    else:
        change = phrases.place(spot.square)
    normal = clauses(short_state(spot), change)
    terse = short_state(spot) if origin.distance(spot.square) == 1 else normal
    sound = "step" if context.settings.spatial else None
    return Say(phrase(spot), normal, terse, braille(spot), sound, on_square=True)


@words(events.Routed)
def routed(event: events.Routed, context: Context) -> Say:
    line = row_line(context, event.spot.square.row, braille(event.spot))
    return moved(events.Moved(event.spot, event.origin), context)._replace(braille=line)


@words(events.Edge)
def edge(event: events.Edge, context: Context) -> Say:
    # Translators: the cursor is at the edge of the board, and did not move.
    side, brief = _SIDES[event.side], msg("edge")
    full = joined(". ", [sentence(side), phrase(event.spot)])
    line, short = clauses(side, braille(event.spot)), spaced(brief, braille(event.spot))
    return Say(full, side, brief, line, "edge", on_square=True, terse_braille=short)


@words(events.Revealed)
def revealed(event: events.Revealed, context: Context) -> Say:
    spot, opened = event.spot, len(event.opened)
    if spot.number or opened == 1:
        return from_afar(
            _changed(spot, short_state(spot), event.elsewhere, "reveal"), spot, context
        )
    clues = sum(1 for square in event.opened if context.board.numbers[square])
    line = spaced(braille(spot), f"+{opened}")
    flood = Say(
        sentences(phrase(spot), _flood(event.opened)),
        clauses(_opened(opened), plural("{count} clue", "{count} clues", clues)),
        _opened(opened),
        spaced(line, phrases.short_extent(event.opened)),
        "opening",
        on_square=True,
        terse_braille=line,
    )
    return from_afar(flood, spot, context)


@words(events.FinishOpened)
def finish_opened(event: events.FinishOpened, context: Context) -> Say:
    return opened_around(event.spot, event.opened, event.flooded, context)


def opened_around(clue: Spot, opened: Sequence[Square], flooded: bool, context: Context) -> Say:
    brief, gain = _opened(len(opened)), f"+{len(opened)}"
    if flooded:
        detail, sound = _flood(opened), "opening"
        cells = short = spaced(gain, phrases.short_extent(opened))
    else:
        found = {clue.square.direction_to(s): context.board.spot(s) for s in opened}.items()
        said = (_found(phrases.direction(way), spot) for way, spot in found)
        felt = (joined("", [phrases.short_direction(way), str(s.number)]) for way, s in found)
        detail, sound = labelled(brief, clauses(*said)), "reveal"
        cells = short = spaced(gain, *felt)
    line = joined("; ", [cells, braille(clue)])
    return Say(sentences(phrase(clue), detail), brief, None, line, sound, True, short)


@words(events.Flagged)
def flagged(event: events.Flagged, context: Context) -> Say:
    say = _changed(event.spot, _FLAGGED, event.elsewhere, "flag")
    if not event.flags_left:
        say = say._replace(
            full=sentences(say.full, msg("no flags left")),
            normal=clauses(say.normal, msg("last flag")),
            braille=clauses(say.cells, msg("last flag")),
            terse_braille=say.cells,
        )
    return from_afar(say, event.spot, context)


@words(events.FinishFlagged)
def finish_flagged(event: events.FinishFlagged, context: Context) -> Say:
    return flagged_around(event.spot, event.squares)


def flagged_around(clue: Spot, squares: Sequence[Square]) -> Say:
    brief = plural("flagged {count}", "flagged {count}", len(squares))
    full = sentences(phrase(clue), labelled(brief, phrases.directions(clue.square, squares)))
    ways = phrases.short_directions(clue.square, squares)
    line = joined("; ", [spaced(brief, ways), braille(clue)])
    # Translators: flags have just been placed in these directions. Use at most 5 letters.
    short = msg_in("braille", "flag {directions}", directions=ways)
    return Say(full, brief, _FLAGGED, line, "flag", on_square=True, terse_braille=short)


@words(events.Unflagged)
def unflagged(event: events.Unflagged, context: Context) -> Say:
    # Translators: a flag has just been removed. It must not sound like "flagged".
    news = msg("unflagged")
    say = _changed(event.spot, news, event.elsewhere, "unflag")
    line = spaced(news, phrases.short_place(event.spot.square))
    say = say._replace(full=sentences(say.full, msg("flag removed")), braille=line)
    return from_afar(say, event.spot, context)


@words(events.Undone)
def undone(event: events.Undone, context: Context) -> Say:
    spot, brief = event.spot, msg("undone")
    full = msg("Move taken back. {square}", square=phrase(spot))
    return Say(full, clauses(brief, phrases.short_phrase(spot)), None, spaced(braille(spot), brief))


@words(events.FlagMode)
def flag_mode(event: events.FlagMode, context: Context) -> Say:
    if event.on:
        effect = msg("Space, Enter and a click now flag")
    else:
        effect = msg("Space, Enter and a click now reveal")
    return Say(sentences(input_mode(event.on), effect), input_mode(event.on))


def _changed(spot: Spot, news: Text, elsewhere: bool, sound: str) -> Say:
    """The briefer forms name the square only when it is not the one the player was on."""
    brief = clauses(news, phrases.place(spot.square) if elsewhere else None)
    return Say(phrase(spot), brief, news, braille(spot), sound, on_square=True)


def from_afar(say: Say, spot: Spot, context: Context) -> Say:
    """An act on a neighbour must not sound like a move there, or the player loses the cursor."""
    cursor = context.cursor
    if cursor.distance(spot.square) != 1:
        return say
    way = cursor.direction_to(spot.square)
    side, short = phrases.direction(way), phrases.short_direction(way)
    return say._replace(
        full=sentences(say.full, still_on(context)),
        normal=labelled(side, say.at("terse")),
        terse=labelled(side, say.at("terse")),
        braille=joined("; ", [labelled(short, say.cells), braille(context.board.spot(cursor))]),
        terse_braille=labelled(short, say.cells_at("terse")),
    )


def still_on(context: Context) -> Text:
    return msg("You are still on {place}", place=phrases.place(context.cursor))


def _found(where: Text, spot: Spot) -> Text:
    if not spot.number:
        return spaced(where, short_state(spot))
    # Translators: a square that has just opened, as in "top right is a 2".
    return msg("{direction} is a {number}", direction=where, number=spot.number)


def _opened(count: int) -> Text:
    # Translators: a move has just opened this many squares.
    return plural("opened {count}", "opened {count}", count)


def _flood(opened: Sequence[Square]) -> Text:
    how_many = plural("opened {count} square", "opened {count} squares", len(opened))
    return clauses(how_many, phrases.extent(opened))
