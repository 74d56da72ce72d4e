"""Two clues together. The words give the facts, and leave the conclusion to the player."""

from collections.abc import Mapping, Sequence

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
from minespeak.events import Event, Mark
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.board import Clue
from minespeak.rules.grid import Square
from minespeak.rules.pairs import Pair, Side
from minespeak.wording import phrases
from minespeak.wording.dialogs import yes_or_enter
from minespeak.wording.exploring import NO_CHANGE, clue_needs
from minespeak.wording.moves import flagged_around, opened_around, still_on
from minespeak.wording.phrases import labelled, short_place, spaced


class AboutPair(Event):
    pair: Pair

    def marks(self) -> Mapping[Square, Mark]:
        pair = self.pair
        return {
            **dict.fromkeys((pair.first.square, pair.second.square), Mark.CLUE),
            **dict.fromkeys(pair.only_first, Mark.FIRST),
            **dict.fromkeys(pair.shared, Mark.SHARED),
            **dict.fromkeys(pair.only_second, Mark.SECOND),
        }


class PairHeard(AboutPair):
    def other(self) -> Square:
        return self.pair.second.square


class OnSide(AboutPair):
    """About the squares that only one clue of the pair touches."""

    side: Side

    @property
    def clue(self) -> Square:
        return (self.pair.first if self.side is Side.FIRST else self.pair.second).square

    @property
    def squares(self) -> tuple[Square, ...]:
        return self.pair.only_first if self.side is Side.FIRST else self.pair.only_second


_ONLY = {
    # Translators: the covered squares that only the first clue of a pair touches.
    Side.FIRST: msg("only first"),
    Side.SECOND: msg("only second"),
}


class JumpedToPair(PairHeard):
    kind = "jumped"
    first_of_stall: bool
    first_of_game: bool

    def words(self, context: Context) -> Words:
        words = _pair(self.pair)._replace(sound="step" if context.settings.spatial else None)
        if not self.first_of_stall:
            return words
        way_on = _how_to_act(context) if self.first_of_game else None
        return words._replace(
            full=sentences(NO_CHANGE.full, words.full, way_on),
            normal=sentences(NO_CHANGE.normal, words.normal, way_on),
            terse=clauses(NO_CHANGE.normal, words.terse),
        )


def _how_to_act(context: Context) -> Text:
    if context.method.in_words:
        examples = one_of(map(context.name_of, ("revealfirst", "flagsecond")))
        return msg("To act on one clue's own squares, {how}", how=context.how_to_give(examples))
    return msg(
        "To act on one clue's own squares, {first} for the first, or {second} for the second",
        first=context.how("first"),
        second=context.how("second"),
    )


class Compared(PairHeard):
    kind = "compare"
    position: int
    count: int

    def words(self, context: Context) -> Words:
        words, position = _pair(self.pair), phrases.position(self.position, self.count)
        return Words(
            sentences(words.full, msg("pair {position}", position=position)),
            sentences(words.normal, msg("pair {position}", position=position)),
            sentences(words.terse, position),
            spaced(words.cells, f"{self.position}/{self.count}"),
        )


def _pair(pair: Pair) -> Words:
    first, second, shared = pair.first, pair.second, len(pair.shared)
    needs = msg("needs {first} and {second}", first=_signed(first), second=_signed(second))
    sharing = plural("{count} shared", "{count} shared", shared)
    own = {"first": len(pair.only_first), "second": len(pair.only_second)}
    need_cells, own_cells = f"{first.needs}/{second.needs}", "/".join(map(str, own.values()))
    places = f"{short_place(first.square)}+{short_place(second.square)}"
    return Words(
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


def _squares(event: OnSide) -> Text:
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


class AskedWhichAction(OnSide):
    kind = "question"
    flag_mode: bool

    def words(self, context: Context) -> Words:
        keys = msg(
            "{reveal} reveals, {flag} flags", reveal=context.key("reveal"), flag=context.key("flag")
        )
        if self.flag_mode:
            keys = clauses(msg("Flag mode"), msg("{flag} flags", flag=context.key("flag")))
        brief = clauses(_ONLY[self.side], str(len(self.squares)))
        line = labelled(brief, keys)
        return Words(
            sentences(sentence(_squares(self)), keys), brief, None, line, terse_braille=brief
        )


class AskedToOpenSide(OnSide):
    kind = "question"

    def words(self, context: Context) -> Words:
        question = sentence(msg("reveal {place}?", place=_squares(self)))
        brief = msg("reveal {place}?", place=clauses(_ONLY[self.side], str(len(self.squares))))
        return yes_or_enter(question, brief, context)


class EmptySide(OnSide):
    kind = "refused"

    def words(self, context: Context) -> Words:
        brief = clauses(_ONLY[self.side], msg("none"))
        full = msg("That clue has no covered square of its own")
        return Words(sentences(sentence(brief), full), brief, sound="refused")


class SideOpened(OnSide):
    kind = "revealed"
    opened: tuple[Square, ...]

    def words(self, context: Context) -> Words:
        flooded = len(self.opened) > len(self.squares)
        words = opened_around(context.board.spot(self.clue), self.opened, flooded, context)
        return _from_the_cursor(words, self, context)


class SideFlagged(OnSide):
    kind = "flagged"

    def words(self, context: Context) -> Words:
        words = flagged_around(context.board.spot(self.clue), self.squares)
        return _from_the_cursor(words, self, context)


def _from_the_cursor(words: Words, event: OnSide, context: Context) -> Words:
    """Naming the second clue must not sound like a move there."""
    if event.clue == context.cursor:
        return words
    line = joined("; ", [words.cells, phrases.braille(context.board.spot(context.cursor))])
    return words._replace(full=sentences(words.full, still_on(context)), braille=line)
