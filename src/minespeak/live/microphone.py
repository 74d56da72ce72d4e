"""Starts voice commands when they are first wanted, so that other launches do not load them."""

from typing import TYPE_CHECKING

from minespeak.events.inputs import Input
from minespeak.events.listening import Microphone
from minespeak.events.reply import Announcement
from minespeak.live.host import Host
from minespeak.play.listener import Listener

if TYPE_CHECKING:
    from minespeak.live.microphone_link import Link


def attach(host: Host, listen: bool = True) -> None:
    """Before the greeting. Without `listen`, nothing opens until the player asks."""
    on_demand = _OnDemand(host)
    host.conversation.listeners.append(on_demand)
    if listen:
        on_demand.link().open_at_launch()


class _OnDemand(Listener):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._link: Link | None = None

    def link(self) -> "Link":
        from minespeak.live.microphone_link import Link

        self._link = self._link or Link(self._host)
        return self._link

    def receiving(self, put: Input, now: int) -> None:
        if self._link:
            self._link.receiving(put, now)

    def announced(self, announcement: Announcement | None) -> None:
        if self._host.conversation.session.microphone is not Microphone.ABSENT:
            self.link().announced(announcement)
