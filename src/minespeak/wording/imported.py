"""Beginning someone else's puzzle."""

from minespeak.base.messages import Text, clauses, msg, sentences
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.events.words import Words
from minespeak.wording import phrases
from minespeak.wording.beginnings import Introduction
from minespeak.wording.puzzles import how_to_solve
from minespeak.wording.records import imported_title

NO_LONGER_SAVED = msg("That puzzle is no longer saved; give its file or address again")
NO_CHALLENGE = msg("A challenge cannot hold this puzzle; send its file or address")


class ImportedIntroduction(Introduction):
    name: str
    resumed: bool
    first_ever: bool

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        name = clauses(imported_title(self.name), msg("resumed") if self.resumed else None)
        size, left = phrases.dimensions(now.board.size), phrases.mines_left(now.board)
        advice = None
        if self.first_ever and not self.resumed:
            rule = msg("A move that the clues do not prove is refused, and counts as a mistake")
            advice = sentences(rule, how_to_solve(context))
        return Words(
            sentences(name, msg("the board is {size}", size=size), left, advice, aside),
            sentences(name, left, aside),
            sentences(name, aside),
            sentences(name, left, size, aside),
            terse_braille=name,
        )
