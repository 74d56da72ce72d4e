"""Everything that single clues settle, told as one move."""

from minespeak.base.messages import clauses, msg, plural, sentence, sentences
from minespeak.events import Event
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.board import Spot
from minespeak.wording import phrases
from minespeak.wording.moves import from_afar


class Swept(Event):
    """The counts take in the move, if it was one that set the sweep off."""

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
            plural("revealed {count}", "revealed {count}", self.opened) if self.opened else None,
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
        line = clauses(phrases.braille(self.spot), cells)
        full = sentences(
            phrases.phrase(self.spot), swept if self.opened + self.flagged > 1 else None
        )
        return from_afar(Words(full, brief, None, line, sound, True, cells), self.spot, context)


class NothingToSweep(Event):
    kind = "refused"

    def words(self, context: Context) -> Words:
        brief = msg("nothing to sweep")
        if not context.board.unfinished():
            return Words(sentence(brief), brief, sound="refused")
        full = msg(
            "No single clue settles a square. {Clues} to hear them together",
            clues=context.how("clues"),
        )
        return Words(full, brief, sound="refused")
