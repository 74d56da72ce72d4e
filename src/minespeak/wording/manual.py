"""The manual."""

from minespeak.base.messages import Text, msg, msg_in
from minespeak.events import Event
from minespeak.events.context import Context
from minespeak.events.notices import Notice
from minespeak.events.words import Words


class ManualAsked(Event):
    kind = "manual"
    opening: bool  # in a browser

    def words(self, context: Context) -> Words:
        if self.opening:
            brief = msg_in("braille", "opening the manual")
            return Words(msg("Opening the manual in your browser"), braille=brief)
        # Translators: "docs" is a folder's name, and stays as it is.
        where = msg(
            "The manual is in the docs folder of the game's source and in the Windows download"
        )
        return Words(where)


class NoBrowser(Notice):
    path: str

    def words(self) -> Text:
        return msg("No browser would open the manual, {path}", path=self.path)
