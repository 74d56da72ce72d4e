"""Opening the HTML manual."""

from minespeak.events import Event
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session
from minespeak.wording.help import ManualAsked


def manual(session: Session, call: Call[None]) -> Event:
    return ManualAsked(opening=session.world.open_manual(session.language.code))
