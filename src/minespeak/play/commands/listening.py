"""Turning voice commands on and off. live/microphone.py makes the device follow."""

from minespeak.events import Event
from minespeak.events.listening import Microphone
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session
from minespeak.wording.listening import MicrophoneSet


def listen(session: Session, call: Call[None]) -> Event:
    if session.settings.push_to_talk:
        return _set(session, Microphone.ON_KEY)
    opening = not (session.microphone.is_open or call.via.spoken)
    session.microphone = Microphone.OPEN
    return MicrophoneSet(Microphone.ABSENT if opening else Microphone.OPEN)


def unlisten(session: Session, call: Call[None]) -> Event:
    """A player with no keyboard must be able to come back."""
    hands_free = call.via.spoken and session.microphone in (Microphone.OPEN, Microphone.ABSENT)
    return _set(session, Microphone.ASLEEP if hands_free else Microphone.CLOSED)


def talk(session: Session, call: Call[None]) -> Event:
    before = session.microphone
    session.microphone = Microphone.OPEN if before is Microphone.OPEN else Microphone.ONCE
    return MicrophoneSet(before if before is Microphone.ABSENT else session.microphone)


def follow_setting(session: Session) -> None:
    """`set push to talk` takes effect at once."""
    if session.microphone in (Microphone.OPEN, Microphone.ON_KEY):
        session.microphone = Microphone.ON_KEY if session.settings.push_to_talk else Microphone.OPEN


def _set(session: Session, state: Microphone) -> Event:
    session.microphone = state
    return MicrophoneSet(state)
