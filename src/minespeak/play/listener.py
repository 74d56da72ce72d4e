"""Following a conversation without taking part in it."""

from minespeak.events.inputs import Input
from minespeak.events.reply import Announcement


class Listener:
    def starting(self, view: str | None, now: int) -> None:
        """Before the greeting, while the store is still as it was found."""

    def receiving(self, put: Input, now: int) -> None:
        """Before the input is handled, so that even one that crashes the game is seen."""

    def announced(self, announcement: Announcement | None) -> None:
        """After the greeting and after each input. None if the input got no answer."""
