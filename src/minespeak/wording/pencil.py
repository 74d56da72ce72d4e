"""Suppositions and notes."""

from minespeak.base.messages import Text, msg, plural, sentence
from minespeak.events import Event
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square
from minespeak.wording.letters import Names
from minespeak.wording.sheet import Sheet

TOO_MANY_MINES = msg("A note cannot have more mines than letters")


class Supposed(Event):
    kind = "supposed"
    sheet: Sheet
    squares: tuple[Square, ...]
    changed: tuple[Clue, ...]

    def words(self, context: Context) -> Words:
        said, felt = self.sheet.told(self.changed, self.squares, context)
        return Words(sentence(said), said, braille=felt)


class Noted(Event):
    kind = "noted"
    sheet: Sheet
    note: Clue

    def words(self, context: Context) -> Words:
        said, felt = Names(self.sheet.letters, context).clue(self.note)
        return Words(sentence(said), said, braille=felt)


class RubbedOut(Event):
    kind = "rubbed"
    notes: int  # or else it was the pencil marks

    def words(self, context: Context) -> Words:
        if not self.notes:
            return Words(msg("Nothing is supposed now"), msg("rubbed out"))
        return Words(plural("{count} note rubbed out", "{count} notes rubbed out", self.notes))


def notes_are_full(context: Context) -> Text:
    return msg("There is no room for another note. {Rub} first", rub=context.how("rubout"))
