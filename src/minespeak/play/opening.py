"""The first round of a run, and the event that greets the player."""

from minespeak.events import Event
from minespeak.events.standing import Greeting, Welcome
from minespeak.play.state.session import Session
from minespeak.play.state.starting import EARLIER_SLOT, Start, first_round
from minespeak.rules.modes import DAILY


def open_game(session: Session, start: Start) -> Event:
    first_run = not session.store.slots()
    if began := _open_guided(session, start):
        return began._replace(view=session.view) if first_run else began
    session.switch_to(first_round(session, start))
    standing = session.round.standing()
    return Welcome(standing, session.view) if first_run else Greeting(standing)


def _open_guided(session: Session, start: Start) -> Event | None:
    """Guides are imported on first use, to keep the launch short."""
    if start.lesson is not None:
        from minespeak.play import lessons

        return lessons.begin(session, start.lesson)
    if start.drill:
        from minespeak.play import drills

        return drills.begin(session, start.seed)
    asked_for_another = start.mode or start.layout or start.seed is not None or start.new
    last_slot = None if asked_for_another else next(reversed(session.store.slots()), None)
    if start.daily or last_slot in (DAILY, EARLIER_SLOT):
        from minespeak.play import daily

        if last_slot and not start.daily:
            return daily.resume(session, last_slot)
        return daily.begin(session, start.date)
    return None
