"""What the store has to report."""

from enum import Enum, auto

from minespeak.base.messages import Text
from minespeak.events.notices import Notice


class Trouble(Enum):
    LOCKED = auto()
    UNWRITABLE = auto()


class CannotSave(Notice):
    cause: Trouble | Text


class CannotRead(Notice):
    cause: Trouble | Text


class SavingAgain(Notice):
    pass


class SignedOff(Notice):
    saved: bool


class Forked(Notice):
    pass


class StoreSetAside(Notice):
    path: str


class GameSetAside(Notice):
    path: str


class RecordsSkipped(Notice):
    count: int


class NewerStore(Notice):
    path: str


class SettingsMistakes(Notice):
    mistakes: tuple[Text, ...]


class UnreadableSettings(Notice):
    lines: tuple[int, ...]


class SettingNotKept(Notice):
    cause: Text
