"""What a tap does."""

from minespeak.base.messages import msg, msg_in, sentences
from minespeak.events import Event
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.settings.kinds import Choice

# Translators: what a tap on a square does. "Select" only moves the cursor there.
_MODES = {
    "select": msg_in("typed tap mode", "select"),
    "reveal": msg_in("typed tap mode", "reveal"),
    "flag": msg_in("typed tap mode", "flag"),
}
TAP_MODES = Choice(msg("Tap mode"), msg("Tap mode"), _MODES)

_EFFECTS = {
    "select": (msg("A tap now only selects a square"), msg("taps select")),
    "reveal": (msg("A tap now reveals a square, or finishes a clue"), msg("taps reveal")),
    "flag": (msg("A tap now flags a square, or finishes a clue"), msg("taps flag")),
}


class TapModeSet(Event):
    kind = "flagmode"
    mode: str
    overruled: bool  # for as long as the lesson lasts

    def words(self, context: Context) -> Words:
        full, brief = _EFFECTS[self.mode]
        if self.overruled:
            return Words(
                sentences(
                    msg("In a lesson, a tap only selects"),
                    msg("Afterwards, {effect}", effect=brief),
                )
            )
        return Words(full, brief)
