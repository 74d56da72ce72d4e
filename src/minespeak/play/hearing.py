"""What the game makes of an utterance."""

from collections.abc import Callable

from minespeak.events import Event
from minespeak.events.inputs import Heard
from minespeak.play.grammar.command import Via
from minespeak.play.state.session import Session


def respond(session: Session, heard: Heard, as_line: Callable[[str, Via], Event]) -> Event | None:
    return as_line(heard.text, Via.SPOKEN if heard.sure else Via.DOUBTED)
