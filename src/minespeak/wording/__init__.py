"""Every announcement, in three verbosities and in braille."""

from collections.abc import Sequence

from minespeak.events import Event
from minespeak.events.context import Context
from minespeak.events.reply import Rendered
from minespeak.wording.cells import row_line
from minespeak.wording.units import braille_line


def announce(
    event: Event, context: Context, earlier: Sequence[Rendered] = ()
) -> tuple[Rendered, str | None]:
    """The speech and braille for an event, and its earcon."""
    words, language = event.words(context), context.language
    cells = words.cells_at(context.settings.verbosity)
    if words.on_square and context.settings.braille_row:
        cells = row_line(context, context.cursor.row, cells)
    speech = language.say(words.at(context.settings.verbosity))
    line = braille_line(cells, language, earlier)
    if words.backdrop:
        line = line._replace(backdrop=braille_line(words.backdrop, language))
    return Rendered(speech, line), words.sound
