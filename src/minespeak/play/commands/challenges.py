"""The daily board and the drills. Each is imported on first use, to keep the launch short."""

from minespeak.events import Event
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session


def daily(session: Session, call: Call[None]) -> Event:
    from minespeak.play.daily import begin

    return begin(session)


def drill(session: Session, call: Call[None]) -> Event:
    from minespeak.play.drills import begin

    return begin(session)
