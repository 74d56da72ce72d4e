"""Every announcement, in three verbosities and in braille."""

from minespeak.base.messages import Language
from minespeak.events import Event
from minespeak.events.reply import BrailleLine, Said
from minespeak.wording.cells import row_line
from minespeak.wording.say import Cells, Context, words_for

__all__ = ["Context", "announce"]


def announce(event: Event, context: Context) -> tuple[Said, str | None]:
    """The speech and braille for an event, and its earcon."""
    say, language = words_for(event, context), context.language
    braille, cells = say.braille, say.cells_at(context.settings.verbosity)
    if not isinstance(braille, Cells):
        with_row = say.on_square and context.settings.braille_row
        braille = row_line(context, context.cursor.row, cells) if with_row else Cells(cells)
    speech = language.say(say.at(context.settings.verbosity))
    return Said(speech, _worded(braille, language)), say.sound


def _worded(cells: Cells | BrailleLine, language: Language) -> BrailleLine:
    whole = _worded(cells.whole, language) if cells.whole else None
    return BrailleLine(language.say(cells.text), cells.squares, cells.cursor, whole)
