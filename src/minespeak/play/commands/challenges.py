"""The daily board and the drills."""

from minespeak.events import Event
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session


def daily(session: Session, call: Call[None]) -> Event:
    raise NotImplementedError


def drill(session: Session, call: Call[None]) -> Event:
    raise NotImplementedError
