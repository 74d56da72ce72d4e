"""Events of the records."""

from minespeak.base.data import Data
from minespeak.base.messages import Text
from minespeak.events import Event
from minespeak.rules.wins import Finished


class Result(Data):
    """How a finished game stands among the others."""

    game: Finished | None = None  # None for a lesson or a drill, which is not recorded
    best: bool = False
    earlier_best: Finished | None = None


class RecordsRead(Event):
    kind = "records"
    lines: tuple[Text, ...]
