"""News that no key asked for. Each rides on the next announcement, once."""

from minespeak.base.data import Data
from minespeak.base.messages import Text
from minespeak.events import Event, Words
from minespeak.events.context import Context


class Notice(Data):
    def words(self) -> Text:
        raise NotImplementedError


class Remark(Notice):
    """A notice that is only its words. One that code must recognise has a class of its own."""

    text: Text

    def words(self) -> Text:
        return self.text


class Noticed(Event):
    """Nothing happened but the notices that ride on this."""

    kind = "notice"

    def words(self, context: Context) -> Words:
        return Words("")
