"""What happened, as plain data, and only what the player may know."""

from typing import ClassVar

from minespeak.base.data import Data


class Event(Data):
    kind: ClassVar[str]
    kept: ClassVar[bool] = True  # in the history that again and earlier read

    def reported_as(self) -> str:
        """The `event` of a Reply."""
        return self.kind
