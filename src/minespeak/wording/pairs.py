"""Two clues together. The words give the facts, and leave the conclusion to the player."""

from collections.abc import Mapping

from minespeak.base.messages import (
    Text,
    clauses,
    joined,
    msg,
    one_of,
    sentence,
    sentences,
)
from minespeak.events import Event, Mark
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square
from minespeak.rules.pairs import Pair, Side
from minespeak.wording import phrases
from minespeak.wording.dialogs import yes_or_enter
from minespeak.wording.exploring import NO_CHANGE
from minespeak.wording.letters import Names, with_new_letters
from minespeak.wording.moves import flagged_around, opened_around, still_on
from minespeak.wording.phrases import labelled
from minespeak.wording.reason_steps import in_turn, lines


class AboutPair(Event):
    pair: Pair

    def marks(self) -> Mapping[Square, Mark]:
        first, second = self.pair.first, self.pair.second
        named = dict.fromkeys(first.covered + second.covered, Mark.NAMED)
        return named | dict.fromkeys((first.square, second.square), Mark.CLUE)


class PairHeard(AboutPair):
    lettered: tuple[Square, ...]
    relettered: bool

    def other(self) -> Square:
        return self.pair.second.square

    def facts(self, context: Context) -> Words:
        first, second, names = self.pair.first, self.pair.second, Names(self.lettered, context)
        said, felt = in_turn([names.clue(first), names.clue(second)])
        words = Words(
            sentences(said, msg("you are on {place}", place=phrases.place(first.square))),
            said,
            # Translators: the mines that each clue needs, the squares that they share, and those
            # that only each touches. It must take under 4 seconds to say.
            msg(
                "{needs_first} and {needs_second}, share {shared}, own {first} and {second}",
                needs_first=_signed(first),
                needs_second=_signed(second),
                shared=len(self.pair.shared),
                first=len(self.pair.only_first),
                second=len(self.pair.only_second),
            ),
            lines(felt, phrases.short_place(first.square)),
            terse_braille=felt,
        )
        return with_new_letters(words) if self.relettered else words


class OnSide(AboutPair):
    """About the squares that only one clue of the pair touches."""

    side: Side

    @property
    def clue(self) -> Square:
        return (self.pair.first if self.side is Side.FIRST else self.pair.second).square

    @property
    def squares(self) -> tuple[Square, ...]:
        return self.pair.only_first if self.side is Side.FIRST else self.pair.only_second


class AskedAboutSide(OnSide):
    lettered: tuple[Square, ...]

    def own_squares(self, context: Context) -> Words:
        """A pair at terse has no letters, so neither has this."""
        only, (said, felt) = _ONLY[self.side], Names(self.lettered, context).of(self.squares)
        counted = clauses(only, str(len(self.squares)))
        return Words(labelled(only, said), None, counted, labelled(only, felt))


_FROM_THE_START = Words(msg("Every pair has been heard. From the start"), msg("from the start"))
_ONLY = {
    # Translators: the covered squares that only the first clue of a pair touches.
    Side.FIRST: msg("only first"),
    Side.SECOND: msg("only second"),
}


class JumpedToPair(PairHeard):
    kind = "jumped"
    first_of_stall: bool = False
    first_of_game: bool = False
    wrapped: bool = False  # every pair has been heard, so they begin again

    def words(self, context: Context) -> Words:
        words = self.facts(context)._replace(sound="step" if context.settings.spatial else None)
        lead = _FROM_THE_START if self.wrapped else NO_CHANGE if self.first_of_stall else Words("")
        why = way_on = None
        if self.first_of_game:
            why, way_on = msg("Letters stand for covered squares"), _how_to_act(context)
        return words._replace(
            full=sentences(lead.full, why, words.full, way_on),
            normal=sentences(lead.normal, why, words.normal, way_on),
            terse=clauses(lead.normal, words.terse),
            braille=lines(_FROM_THE_START.normal if self.wrapped else None, words.cells),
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
        words, position = self.facts(context), phrases.position(self.position, self.count)
        return Words(
            sentences(words.full, msg("pair {position}", position=position)),
            sentences(words.normal, msg("pair {position}", position=position)),
            sentences(words.terse, msg("pair {position}", position=position)),
            lines(words.cells, f"{self.position}/{self.count}"),
            terse_braille=words.terse_braille,
        )


def _signed(clue: Clue) -> Text | int:
    return msg("minus {number}", number=-clue.needs) if clue.needs < 0 else clue.needs


class AskedWhichAction(AskedAboutSide):
    kind = "question"
    flag_mode: bool

    def words(self, context: Context) -> Words:
        keys = msg(
            "{reveal} reveals, {flag} flags", reveal=context.key("reveal"), flag=context.key("flag")
        )
        if self.flag_mode:
            keys = clauses(msg("Flag mode"), msg("{flag} flags", flag=context.key("flag")))
        own = self.own_squares(context)
        full, line = sentences(sentence(own.full), keys), lines(own.cells, keys)
        return Words(full, own.full, own.terse, line, terse_braille=own.cells)


class AskedToOpenSide(AskedAboutSide):
    kind = "question"

    def words(self, context: Context) -> Words:
        own = self.own_squares(context)
        said, felt = (msg("reveal {place}?", place=part) for part in (own.full, own.cells))
        return yes_or_enter(sentence(said), said, context, felt)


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
