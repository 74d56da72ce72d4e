"""The first round of a run, and the event that greets the player."""

from minespeak.events import Event
from minespeak.events.standing import Greeting, Welcome
from minespeak.play import lessons
from minespeak.play.state.session import Session
from minespeak.play.state.starting import Start, first_round


def open_game(session: Session, start: Start) -> Event:
    first_run = not session.store.slots()
    if start.lesson is not None:
        began = lessons.begin(session, start.lesson)
        return began._replace(view=session.view) if first_run else began
    session.switch_to(first_round(session, start))
    standing = session.round.standing()
    return Welcome(standing, session.view) if first_run else Greeting(standing)
