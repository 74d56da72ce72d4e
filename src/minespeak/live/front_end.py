"""What the host needs from a terminal, a window or a pipe."""

from collections.abc import Callable
from enum import Enum, auto

from minespeak.events.inputs import Input
from minespeak.events.reply import Announcement


class Surface(Enum):
    SCREEN = auto()  # a terminal, in any view
    TELETYPE = auto()  # a terminal that can only add lines
    WINDOW = auto()
    PLAIN = auto()  # whole lines in and out


class FrontEnd:
    surface: Surface

    def wake(self) -> None:
        """Have the main thread call `Host.pump` soon. Called from any thread, so never waits."""

    def deliver(self, to_outputs: Callable[[], None]) -> None:
        """Call `to_outputs` as soon as nothing that the front end does would cut speech off."""
        to_outputs()

    def show(self, announcement: Announcement, cause: Input | None) -> None:
        """Draw it. Called on the main thread, after `deliver`. `cause` is None for the greeting."""
