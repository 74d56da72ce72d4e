"""Turning voice commands on and off."""

from minespeak.events import Event
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session


def listen(session: Session, call: Call[None]) -> Event:
    raise NotImplementedError


def unlisten(session: Session, call: Call[None]) -> Event:
    raise NotImplementedError


def talk(session: Session, call: Call[None]) -> Event:
    raise NotImplementedError
