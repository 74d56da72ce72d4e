"""News that no key asked for. Each rides on the next announcement, once."""

from minespeak.base.data import Data
from minespeak.base.messages import Text
from minespeak.events import Event


class Notice(Data):
    pass


class Remark(Notice):
    """A notice that already has its words."""

    text: Text


class Noticed(Event):
    """Nothing happened but the notices that ride on this."""

    kind = "notice"
