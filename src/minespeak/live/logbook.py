"""What --log keeps of a conversation."""

from minespeak.base.log import note
from minespeak.events.inputs import Input
from minespeak.events.reply import Announcement
from minespeak.play.conversation import Follower


class Logbook(Follower):
    def starting(self, view: str | None, now: int) -> None:
        note("view: %s", view or "plain")

    def receiving(self, put: Input, now: int) -> None:
        note("input: %r", put)

    def announced(self, announcement: Announcement | None) -> None:
        note("reply: %r", announcement and announcement.reply)
