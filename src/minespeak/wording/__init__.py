"""Every announcement, in three verbosities and in braille."""

from minespeak.events import Event
from minespeak.events.dialogs import BrailleLine, Said
from minespeak.wording import coach, dialogs, exploring, moves, refusals, standing
from minespeak.wording.cells import row_line
from minespeak.wording.say import Context, words_for

__all__ = ["Context", "announce", "coach", "dialogs", "exploring", "moves", "refusals", "standing"]


def announce(event: Event, context: Context) -> tuple[Said, str | None]:
    """The speech and braille for an event, and its earcon."""
    say = words_for(event, context)
    speech = say.at(context.settings.verbosity)
    braille = say.braille or say.at("terse")
    if isinstance(braille, str):
        with_row = say.on_square and context.settings.braille_row
        braille = (
            row_line(context, context.cursor.row, braille) if with_row else BrailleLine(braille)
        )
    return Said(speech, braille), say.sound
