"""Every announcement, in three verbosities and in braille."""

from minespeak.base.messages import Language
from minespeak.events import Event
from minespeak.events.context import Context
from minespeak.events.reply import BrailleLine, Rendered
from minespeak.events.words import Cells
from minespeak.wording.cells import row_line
from minespeak.wording.units import braille_line


def announce(event: Event, context: Context) -> tuple[Rendered, str | None]:
    """The speech and braille for an event, and its earcon."""
    words, language = event.words(context), context.language
    braille, cells = words.braille, words.cells_at(context.settings.verbosity)
    if not isinstance(braille, Cells):
        with_row = words.on_square and context.settings.braille_row
        braille = row_line(context, context.cursor.row, cells) if with_row else Cells(cells)
    speech = language.say(words.at(context.settings.verbosity))
    return Rendered(speech, _worded(braille, language)), words.sound


def _worded(cells: Cells, language: Language) -> BrailleLine:
    whole = _worded(cells.whole, language) if cells.whole else None
    line = braille_line(cells.text, language)
    return line._replace(targets=cells.squares or line.targets, cursor=cells.cursor, whole=whole)
