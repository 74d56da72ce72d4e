"""News that no key asked for. Each rides on the next announcement, once."""

from minespeak.base.data import Data
from minespeak.base.messages import Text


class Notice(Data):
    pass


class Remark(Notice):
    """A notice that already has its words."""

    text: Text
