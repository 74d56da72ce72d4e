"""Events of the records."""

from minespeak.base.data import Data
from minespeak.base.messages import Text
from minespeak.events import Event


class Result(Data):
    """How a finished game stands among the others."""

    best: bool


class RecordsRead(Event):
    kind = "records"
    lines: tuple[Text, ...]
