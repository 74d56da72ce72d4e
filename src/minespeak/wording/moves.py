"""Moving, revealing, flagging and sweeping."""

from collections.abc import Mapping, Sequence

from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.events import Event, Words
from minespeak.events.context import Context, Via
from minespeak.rules.board import Face, Spot
from minespeak.rules.grid import Direction, Square
from minespeak.wording import phrases
from minespeak.wording.cells import row_line
from minespeak.wording.letters import Names
from minespeak.wording.phrases import braille, labelled, phrase, short_state, spaced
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


class Moved(Event):
    kind = "moved"
    spot: Spot
    origin: Square

    def words(self, context: Context) -> Words:
        spot, origin = self.spot, self.origin
        if spot.square.row == origin.row and spot.square != origin:
            change = phrases.column(spot.square.column)
        elif spot.square.column == origin.column and spot.square != origin:
            change = phrases.row(spot.square.row)
        else:
            change = phrases.place(spot.square)
        normal = clauses(short_state(spot), change)
        terse = short_state(spot) if origin.distance(spot.square) == 1 else normal
        sound = "step" if context.settings.spatial else None
        return Words(phrase(spot), normal, terse, braille(spot), sound, on_square=True)


class Routed(Moved):
    """A move by a routing key, which keeps the row under the fingers."""

    def words(self, context: Context) -> Words:
        square = self.spot.square
        line, short = (
            row_line(context, square.row, label)
            for label in (braille(self.spot), phrases.short_place(square))
        )
        return super().words(context)._replace(braille=line, terse_braille=short, on_square=False)


class Edge(Event):
    kind = "edge"
    spot: Spot
    side: Direction

    def words(self, context: Context) -> Words:
        # Translators: the cursor is at the edge of the board, and did not move.
        side, brief = _SIDES[self.side], msg("edge")
        full = joined(". ", [sentence(side), phrase(self.spot)])
        line, short = clauses(side, braille(self.spot)), spaced(brief, braille(self.spot))
        return Words(full, side, brief, line, "edge", on_square=True, terse_braille=short)


class Revealed(Event):
    kind = "revealed"
    spot: Spot
    opened: tuple[Square, ...]
    elsewhere: bool  # the square is not the one the player was on

    def words(self, context: Context) -> Words:
        spot, opened = self.spot, len(self.opened)
        if spot.number or opened == 1:
            return from_afar(
                _changed(spot, short_state(spot), self.elsewhere, "reveal"), spot, context
            )
        clues = sum(1 for square in self.opened if context.board.numbers[square])
        line = spaced(braille(spot), f"+{opened}")
        flood = Words(
            sentences(phrase(spot), _flood(self.opened)),
            clauses(_opened(opened), plural("with {count} clue", "with {count} clues", clues)),
            _opened(opened),
            spaced(line, phrases.short_extent(self.opened)),
            "opening",
            on_square=True,
            terse_braille=line,
        )
        return from_afar(flood, spot, context)


class FinishOpened(Event):
    kind = "revealed"
    spot: Spot
    opened: tuple[Square, ...]
    flooded: bool

    def words(self, context: Context) -> Words:
        clue, opened = self.spot, self.opened
        brief, gain = _opened(len(opened)), f"+{len(opened)}"
        if self.flooded:
            detail, sound = _flood(opened), "opening"
            cells = short = spaced(gain, phrases.short_extent(opened))
        else:
            found = {clue.square.direction_to(s): context.board.spot(s) for s in opened}.items()
            said = (_found(phrases.direction(way), spot) for way, spot in found)
            felt = (joined("", [phrases.short_direction(way), _digit(s)]) for way, s in found)
            detail, sound = labelled(brief, clauses(*said)), "reveal"
            cells = short = spaced(gain, *felt)
        line = joined("; ", [cells, braille(clue)])
        return Words(sentences(phrase(clue), detail), brief, None, line, sound, True, short)


class Flagged(Event):
    kind = "flagged"
    spot: Spot
    flags_left: int
    elsewhere: bool

    def words(self, context: Context) -> Words:
        words = _changed(self.spot, _FLAGGED, self.elsewhere, "flag")
        if not self.flags_left:
            words = words._replace(
                full=sentences(words.full, msg("no flags left")),
                normal=clauses(words.normal, msg("last flag")),
                braille=clauses(words.cells, msg("last flag")),
                terse_braille=words.cells,
            )
        return from_afar(words, self.spot, context)


class FinishFlagged(Event):
    kind = "flagged"
    spot: Spot
    squares: tuple[Square, ...]

    def words(self, context: Context) -> Words:
        clue, squares = self.spot, self.squares
        brief = plural("flagged {count}", "flagged {count}", len(squares))
        full = sentences(phrase(clue), labelled(brief, phrases.directions(clue.square, squares)))
        ways = phrases.short_directions(clue.square, squares)
        line = joined("; ", [spaced(brief, ways), braille(clue)])
        # Translators: flags have just been placed in these directions. Use at most 5 letters.
        short = msg_in("braille", "flag {directions}", directions=ways)
        return Words(full, brief, _FLAGGED, line, "flag", on_square=True, terse_braille=short)


class Unflagged(Event):
    kind = "unflagged"
    spot: Spot
    elsewhere: bool

    def words(self, context: Context) -> Words:
        # Translators: a flag has just been removed. It must not sound like "flagged".
        news = msg("unflagged")
        words = _changed(self.spot, news, self.elsewhere, "unflag")
        line = spaced(news, phrases.short_place(self.spot.square))
        words = words._replace(full=sentences(words.full, msg("flag removed")), braille=line)
        return from_afar(words, self.spot, context)


class ActedOnSeveral(Event):
    """One move on several letters."""

    kind = "revealed"
    letters: Mapping[Square, str]
    opened: tuple[Square, ...]  # with any flood
    flagged: bool

    def reported_as(self) -> str:
        return self.kind if self.opened else "flagged" if self.flagged else "unflagged"

    def words(self, context: Context) -> Words:
        (said, felt), count = Names(self.letters, context).of(self.letters), len(self.letters)
        brief, sound = (
            _opened(len(self.opened)),
            "opening" if len(self.opened) > count else "reveal",
        )
        if not self.opened:
            flagged = plural("flagged {count}", "flagged {count}", count)
            brief, sound = (flagged, "flag") if self.flagged else (msg("unflagged"), "unflag")
        full = _flood(self.opened) if sound == "opening" else labelled(brief, said)
        return Words(sentence(full), brief, None, labelled(brief, felt), sound)


class Undone(Event):
    kind = "undone"
    spot: Spot

    def words(self, context: Context) -> Words:
        spot, brief = self.spot, msg("undone")
        full = msg("Move taken back. {square}", square=phrase(spot))
        return Words(
            full, clauses(brief, phrases.short_phrase(spot)), None, spaced(braille(spot), brief)
        )


class FlagMode(Event):
    kind = "flagmode"
    on: bool

    def words(self, context: Context) -> Words:
        if context.via is Via.TOUCH:
            return Words(input_mode(self.on))
        if self.on:
            effect = msg("Space, Enter and a click now flag")
        else:
            effect = msg("Space, Enter and a click now reveal")
        return Words(sentences(input_mode(self.on), effect), input_mode(self.on))


def _changed(spot: Spot, news: Text, elsewhere: bool, sound: str) -> Words:
    """The briefer forms name the square only when it is not the one the player was on."""
    brief = clauses(news, phrases.place(spot.square) if elsewhere else None)
    return Words(phrase(spot), brief, news, braille(spot), sound, on_square=True)


def from_afar(words: Words, spot: Spot, context: Context) -> Words:
    """Rewords an act on a neighbour, so that it does not sound as if the cursor moved there."""
    cursor = context.cursor
    if cursor.distance(spot.square) != 1:
        return words
    way = cursor.direction_to(spot.square)
    side, short = phrases.direction(way), phrases.short_direction(way)
    return words._replace(
        full=sentences(words.full, msg("You are still on {place}", place=phrases.place(cursor))),
        normal=labelled(side, words.at("terse")),
        terse=labelled(side, words.at("terse")),
        braille=joined("; ", [labelled(short, words.cells), braille(context.board.spot(cursor))]),
        terse_braille=labelled(short, words.cells_at("terse")),
    )


def _found(where: Text, spot: Spot) -> Text:
    if not spot.number:
        return spaced(where, short_state(spot))
    # Translators: a square that has just opened, as in "top right is a 2".
    return msg("{direction} is a {number}", direction=where, number=spot.number)


def _digit(spot: Spot) -> str:
    return "?" if spot.face is Face.HIDDEN_NUMBER else str(spot.number)


def _opened(count: int) -> Text:
    # Translators: a move has just opened this many squares.
    return plural("revealed {count}", "revealed {count}", count)


def _flood(opened: Sequence[Square]) -> Text:
    how_many = plural("revealed {count} square", "revealed {count} squares", len(opened))
    return clauses(how_many, phrases.extent(opened))


class Swept(Event):
    """All that single clues settle, told as one move. The counts include a move that set it off."""

    kind = "revealed"
    spot: Spot | None  # of that move
    opened: int
    flagged: int
    by_flag: bool
    made_assisted: bool = False

    def reported_as(self) -> str:
        return "flagged" if self.by_flag or not self.opened else self.kind

    def words(self, context: Context) -> Words:
        brief = clauses(
            _opened(self.opened) if self.opened else None,
            plural("flagged {count}", "flagged {count}", self.flagged) if self.flagged else None,
        )
        # Translators: {what} is such as "revealed 5, flagged 2".
        swept = msg("swept: {what}", what=brief)
        gains = (
            f"+{self.opened}" if self.opened else None,
            self.flagged and phrases.flags(self.flagged),
        )
        cells = clauses(*(gain for gain in gains if gain))
        sound = "opening" if self.opened > 1 else "reveal" if self.opened else "flag"
        if self.spot is None:
            news = msg("this game is now assisted") if self.made_assisted else None
            full, line = sentences(sentence(swept), news), sentences(cells, news)
            return Words(full, sentences(brief, news), None, line, sound, on_square=True)
        more = self.opened + self.flagged > 1
        line = clauses(phrases.braille(self.spot), cells if more else None)
        full = sentences(phrases.phrase(self.spot), swept if more else None)
        return from_afar(Words(full, brief, None, line, sound, True, cells), self.spot, context)
