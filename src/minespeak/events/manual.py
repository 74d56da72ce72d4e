"""Events of the manual."""

from minespeak.events import Event
from minespeak.events.notices import Notice


class ManualAsked(Event):
    kind = "manual"
    opening: bool  # in a browser


class NoBrowser(Notice):
    path: str
