"""Events of the daily board."""

from collections.abc import Mapping
from datetime import date

from minespeak.base.data import Data
from minespeak.base.messages import Text
from minespeak.events import Event, Mark
from minespeak.events.notices import Notice
from minespeak.events.standing import Standing
from minespeak.rules.grid import Square


class Attempt(Data):
    """How the first attempt at a day's board ended."""

    day: date
    percent: int  # of the safe squares that the opening left; 100 is a win
    seconds: int
    assisted: bool
    streak: int  # days won in a row, ending with this one

    @property
    def won(self) -> bool:
        return self.percent == 100


class DailyBegan(Event):
    kind = "daily"
    day: date
    standing: Standing
    resumed: bool
    streak: int | None  # that a win would add to; None where a win counts for no streak
    first: Attempt | None  # so this is a replay
    view: str | None = None  # named on a first run


class DailyEnded(Event):
    """A win, a loss or a restart, and what it means for the day."""

    event: Event
    first: Attempt
    replay: bool

    def reported_as(self) -> str:
        return self.event.reported_as()

    def marks(self) -> Mapping[Square, Mark]:
        return self.event.marks()


class StreakAtStake(Event):
    """Said in place of the first hint, odds or ID."""

    kind = "refused"
    command: str


class DailyShared(Event):
    kind = "share"
    line: Text
    path: str | None

    def clipboard(self) -> Text:
        return self.line


class DailyGivenUp(Notice):
    """Its save has made way for another day's."""

    day: date
