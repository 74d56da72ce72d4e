"""Two clues together. The words give the facts, and leave the conclusion to the player."""

from collections.abc import Sequence

from minespeak.base.messages import (
    Text,
    clauses,
    joined,
    msg,
    msg_in,
    one_of,
    plural,
    sentence,
    sentences,
)
from minespeak.events import pairs as events
from minespeak.rules.board import Clue
from minespeak.rules.grid import Square
from minespeak.rules.pairs import Pair, Side
from minespeak.wording import phrases
from minespeak.wording.dialogs import yes_or_enter
from minespeak.wording.exploring import NO_CHANGE, clue_needs
from minespeak.wording.moves import flagged_around, opened_around, still_on
from minespeak.wording.phrases import labelled, short_place, spaced
from minespeak.wording.say import Context, Say, words

_ONLY = {
    # Translators: the covered squares that only the first clue of a pair touches.
    Side.FIRST: msg("only first"),
    Side.SECOND: msg("only second"),
}


@words(events.JumpedToPair)
def jumped_to_pair(event: events.JumpedToPair, context: Context) -> Say:
    say = _pair(event.pair)._replace(sound="step" if context.settings.spatial else None)
    if not event.first_of_stall:
        return say
    way_on = _how_to_act(context) if event.first_of_game else None
    return say._replace(
        full=sentences(NO_CHANGE.full, say.full, way_on),
        normal=sentences(NO_CHANGE.normal, say.normal, way_on),
        terse=clauses(NO_CHANGE.normal, say.terse),
    )


def _how_to_act(context: Context) -> Text:
    if context.typing:
        examples = one_of(map(context.name_of, ("revealfirst", "flagsecond")))
        return msg("To act on one clue's own squares, {how}", how=context.how_to_give(examples))
    return msg(
        "To act on one clue's own squares, {first} for the first, or {second} for the second",
        first=context.how("first"),
        second=context.how("second"),
    )


@words(events.Compared)
def compared(event: events.Compared, context: Context) -> Say:
    say, position = _pair(event.pair), phrases.position(event.position, event.count)
    return Say(
        sentences(say.full, msg("pair {position}", position=position)),
        sentences(say.normal, msg("pair {position}", position=position)),
        sentences(say.terse, position),
        spaced(say.cells, f"{event.position}/{event.count}"),
    )


def _pair(pair: Pair) -> Say:
    first, second, shared = pair.first, pair.second, len(pair.shared)
    needs = msg("needs {first} and {second}", first=_signed(first), second=_signed(second))
    sharing = plural("{count} shared", "{count} shared", shared)
    own = {"first": len(pair.only_first), "second": len(pair.only_second)}
    need_cells, own_cells = f"{first.needs}/{second.needs}", "/".join(map(str, own.values()))
    places = f"{short_place(first.square)}+{short_place(second.square)}"
    return Say(
        sentences(
            msg("First, {clue}, {needs}", clue=_name(first), needs=clue_needs(first)),
            msg("Second, {clue}, {needs}", clue=_name(second), needs=clue_needs(second)),
            plural("they share {count} square", "they share {count} squares", shared),
            _own(Side.FIRST, first.square, pair.only_first),
            _own(Side.SECOND, second.square, pair.only_second),
        ),
        sentences(
            # Translators: how many covered squares only the first, and only the second, touches.
            clauses(needs, sharing, msg("{first} only first, {second} only second", **own)),
            phrases.place(first.square),
        ),
        # Translators: the mines that each clue needs, the squares that they share, and those
        # that only each touches. It must take under 4 seconds to say.
        msg(
            "{needs_first} and {needs_second}, share {shared}, own {first} and {second}",
            needs_first=_signed(first),
            needs_second=_signed(second),
            shared=shared,
            **own,
        ),
        # Translators: the mines that each clue needs, the squares that only each touches, those
        # that both touch, and where the clues are. Keep the words to 16 letters in all.
        msg_in(
            "braille",
            "need {needs} own {own} both {shared} {places}",
            needs=need_cells,
            own=own_cells,
            shared=shared,
            places=places,
        ),
    )


def _name(clue: Clue) -> Text:
    return phrases.the_clue(clue.number, clue.square)


def _signed(clue: Clue) -> Text | int:
    return msg("minus {number}", number=-clue.needs) if clue.needs < 0 else clue.needs


def _own(side: Side, clue: Square, squares: Sequence[Square]) -> Text:
    """Each clue's squares are named from that clue, so every one has a plain direction."""
    if not squares:
        # Translators: no squares, as in "only first, none".
        return clauses(_ONLY[side], msg("none"))
    # Translators: where squares lie from the clue just named, as in "from it, top left".
    ways = msg("from it, {directions}", directions=phrases.directions(clue, squares))
    return labelled(clauses(_ONLY[side], str(len(squares))), ways)


def _squares(event: events.OnSide) -> Text:
    count = len(event.squares)
    if event.side is Side.FIRST:
        return plural(
            "the square that only the first touches",
            "the {count} squares that only the first touches",
            count,
        )
    return plural(
        "the square that only the second touches",
        "the {count} squares that only the second touches",
        count,
    )


@words(events.AskedWhichAction)
def asked_which_action(event: events.AskedWhichAction, context: Context) -> Say:
    keys = msg(
        "{reveal} reveals, {flag} flags", reveal=context.key("reveal"), flag=context.key("flag")
    )
    if event.flag_mode:
        keys = clauses(msg("Flag mode"), msg("{flag} flags", flag=context.key("flag")))
    brief = clauses(_ONLY[event.side], str(len(event.squares)))
    line = labelled(brief, keys)
    return Say(sentences(sentence(_squares(event)), keys), brief, None, line, terse_braille=brief)


@words(events.AskedToOpenSide)
def asked_to_open(event: events.AskedToOpenSide, context: Context) -> Say:
    question = sentence(msg("reveal {place}?", place=_squares(event)))
    brief = msg("reveal {place}?", place=clauses(_ONLY[event.side], str(len(event.squares))))
    return yes_or_enter(question, brief, context)


@words(events.EmptySide)
def empty_side(event: events.EmptySide, context: Context) -> Say:
    brief = clauses(_ONLY[event.side], msg("none"))
    full = msg("That clue has no covered square of its own")
    return Say(sentences(sentence(brief), full), brief, sound="refused")


@words(events.SideOpened)
def side_opened(event: events.SideOpened, context: Context) -> Say:
    flooded = len(event.opened) > len(event.squares)
    say = opened_around(context.board.spot(event.clue), event.opened, flooded, context)
    return _from_the_cursor(say, event, context)


@words(events.SideFlagged)
def side_flagged(event: events.SideFlagged, context: Context) -> Say:
    say = flagged_around(context.board.spot(event.clue), event.squares)
    return _from_the_cursor(say, event, context)


def _from_the_cursor(say: Say, event: events.OnSide, context: Context) -> Say:
    """Naming the second clue must not sound like a move there."""
    if event.clue == context.cursor:
        return say
    line = joined("; ", [say.cells, phrases.braille(context.board.spot(context.cursor))])
    return say._replace(full=sentences(say.full, still_on(context)), braille=line)
