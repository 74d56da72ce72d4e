"""Describing a clue, a jump and a bookmark."""

from enum import Enum, auto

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
from minespeak.events import Event, Words
from minespeak.events.context import Context
from minespeak.rules.board import Face, Spot
from minespeak.rules.clues import Clue, squares_of
from minespeak.wording import phrases
from minespeak.wording.phrases import braille, directions, labelled, phrase, spaced

_MOST_DIRECTIONS = 5  # that fit 20 braille cells after a count


class Found(Enum):
    """What a jump found."""

    CHANGE = auto()
    PAIRS_HEARD = auto()  # no change, and the last pair has just been passed
    NO_PAIRS = auto()
    NOTHING = auto()  # no change, and an earlier jump has said that no pair is left


class Marking(Enum):
    SET = auto()
    VISITED = auto()
    REMOVED = auto()


NO_CHANGE = Words(
    msg("No clue has changed"),
    msg("no change"),
    # Translators: no clue has changed, in one short word.
    msg("same"),
)


class Where(Event):
    kind = "where"
    spot: Spot
    clue: Clue | None

    def words(self, context: Context) -> Words:
        if self.clue:
            full = _clue_in_full(self.clue, context)
            return Words(full, braille=_clue_in_braille(self.clue), on_square=True)
        return Words(phrase(self.spot), braille=braille(self.spot), on_square=True)


class Jumped(Event):
    kind = "jumped"
    clue: Clue
    found: Found

    def words(self, context: Context) -> Words:
        clue, need = self.clue, _need(self.clue)
        needs = need if clue.needs < 0 else phrases.needs_of(clue)
        normal = clauses(str(clue.number), needs, phrases.place(clue.square))
        full, line, short = (
            _clue_in_full(clue, context),
            _clue_in_braille(clue),
            _need_in_20_cells(clue, context),
        )
        sound = "step" if context.settings.spatial else None
        if self.found is Found.CHANGE:
            return Words(full, normal, need, line, sound, on_square=True, terse_braille=short)
        same = NO_CHANGE.at("terse")
        if self.found is Found.NOTHING:
            return Words(
                joined(". ", [NO_CHANGE.full, full]),
                joined(". ", [NO_CHANGE.normal, normal]),
                clauses(same, need),
                spaced(same, line),
                sound,
                on_square=True,
                terse_braille=spaced(same, short),
            )
        hint, odds = context.how("hint"), context.how("odds")
        way_on = msg(
            "If stuck, {hint} for a hint, or {odds} for a square's odds", hint=hint, odds=odds
        )
        heard = self.found is Found.PAIRS_HEARD
        pairs = msg("every pair has been heard") if heard else msg("there is no pair to compare")
        left = phrases.mines_left(context.board)
        # Translators: no pair is left to hear; the count of mines, and the keys for hint and odds.
        stuck = msg(
            "no more pairs, {mines}. Hint {hint}, odds {odds}",
            mines=left,
            hint=context.key("hint"),
            odds=context.key("odds"),
        )
        if context.via.in_words:
            aids = one_of([context.name_of("hint"), context.name_of("odds")])
            stuck = msg("no more pairs, {mines}. {How}", mines=left, how=context.how_to_give(aids))
        again = msg("On a clue, {compare} to hear its pairs again", compare=context.how("compare"))
        advice = sentences(pairs, left, again if heard else None, way_on)
        return Words(
            joined(". ", [sentences(NO_CHANGE.full, advice), full]),
            joined(". ", [sentences(NO_CHANGE.normal, advice), normal]),
            sentences(clauses(same, stuck), need),
            sentences(clauses(same, stuck), line),
            sound,
        )


class JumpedToCovered(Event):
    """No clue is unfinished."""

    kind = "jumped"
    spot: Spot

    def words(self, context: Context) -> Words:
        spot, brief = self.spot, msg("no clues")
        return Words(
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
    return plural("needs {count} mine", "needs {count} mines", clue.needs)


def _clue_in_full(clue: Clue, context: Context) -> Text:
    count = len(clue.covered)
    how_many = phrases.covered(count)
    if context.board.exploded:
        # Translators: squares that were covered until the loss showed the mines among them.
        how_many = plural("{count} was covered", "{count} were covered", count)
    covered = labelled(how_many, directions(clue.square, clue.covered))
    spot = Spot(clue.square, Face.OPEN, clue.number)
    return sentences(phrase(spot), clue_needs(clue), covered if clue.covered else None)


def _need_in_braille(clue: Clue) -> Text:
    need = clue_needs(clue) if clue.needs < 0 else _need(clue)
    return spaced(need, phrases.short_directions(clue.square, clue.covered))


def _need_in_20_cells(clue: Clue, context: Context) -> Text:
    """Many directions are told by the few that they lack."""
    if len(clue.covered) <= _MOST_DIRECTIONS or clue.needs < 0:
        return _need_in_braille(clue)
    others = [s for s in squares_of(clue.source, context.board.size) if s not in clue.covered]
    ways = phrases.short_directions(clue.square, others)
    # Translators: a clue's covered squares lie in all directions but these, as in "not tl t".
    return spaced(
        _need(clue), msg_in("braille", "not {directions}", directions=ways) if others else None
    )


def _clue_in_braille(clue: Clue) -> Text:
    spot = Spot(clue.square, Face.OPEN, clue.number)
    return joined("; ", [_need_in_braille(clue), braille(spot)])


class Bookmark(Event):
    kind = "bookmark"
    what: Marking
    name: str
    spot: Spot

    def words(self, context: Context) -> Words:
        spot, place = self.spot, phrases.place(self.spot.square)
        name = msg("bookmark {name}", name=self.name) if self.name else msg("bookmark")
        if self.what is Marking.VISITED:
            full, line = joined(". ", [sentence(name), phrase(spot)]), clauses(braille(spot), name)
            return Words(full, phrases.short_phrase(spot), None, line, None, True, braille(spot))
        if self.what is Marking.SET:
            full = msg("{Bookmark} set at {place}", bookmark=name, place=place)
            brief = msg("{bookmark} set", bookmark=name)
        else:
            full = msg("{Bookmark} removed at {place}", bookmark=name, place=place)
            brief = msg("{bookmark} removed", bookmark=name)
        return Words(full, brief, None, spaced(brief, phrases.short_place(spot.square)))
