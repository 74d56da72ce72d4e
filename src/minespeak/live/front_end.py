"""What the host needs from a terminal, a window or a pipe."""

from collections.abc import Callable

from minespeak.events.inputs import Input
from minespeak.events.reply import Announcement
from minespeak.settings.views import View


class FrontEnd:
    view: View | None  # None for a terminal that can show whichever the view setting asks for

    def wake(self) -> None:
        """Have the main thread call `Host.pump` soon. Called from any thread, so never waits."""

    def deliver(self, to_outputs: Callable[[], None]) -> None:
        """Call `to_outputs` as soon as nothing that the front end does would cut speech off."""
        to_outputs()

    def show(self, announcement: Announcement, cause: Input | None) -> None:
        """Draw it. Called on the main thread, after `deliver`. `cause` is None for the greeting."""
