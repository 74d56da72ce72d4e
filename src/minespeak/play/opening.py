"""The first round of a run, and the event that greets the player."""

from minespeak.base.messages import msg
from minespeak.events import Event
from minespeak.events.context import Method
from minespeak.events.notices import Remark
from minespeak.play import daily, drills, lessons
from minespeak.play.state.session import Session
from minespeak.play.state.starting import EARLIER_SLOT, Start, first_round
from minespeak.rules.modes import DAILY
from minespeak.wording.listening import NowListening
from minespeak.wording.standing import Greeting, Welcome

_DAILY_SLOTS = (DAILY, EARLIER_SLOT)


def open_game(session: Session, start: Start) -> Event:
    first_run = not session.store.slots()
    if began := _open_guided(session, start):
        return began._replace(view=session.view) if first_run else began
    if start.new and not _names_a_game(start) and _last_slot(session) in _DAILY_SLOTS:
        # The game played before the daily board is not the one that the player has in mind.
        if (kept := first_round(session, start._replace(new=False))).in_play:
            session.store.notices.append(Remark(msg("To replace a game, give its mode with --new")))
        session.switch_to(kept)
    else:
        session.switch_to(first_round(session, start))
    standing = session.round.standing()
    if not first_run:
        return Greeting(standing)
    if NowListening() in session.store.notices:
        session.method = Method.VOICE
    return Welcome(standing, session.view)


def _open_guided(session: Session, start: Start) -> Event | None:
    if start.learn:
        return lessons.begin(session, start.lesson)
    if start.drill:
        return drills.begin(session, start.seed)
    last_slot = None if start.new or _names_a_game(start) else _last_slot(session)
    if start.daily or last_slot in _DAILY_SLOTS:
        if last_slot and not start.daily:
            return daily.resume(session, last_slot)
        return daily.begin(session, start.date)
    return None


def _names_a_game(start: Start) -> bool:
    return bool(start.mode or start.layout) or start.seed is not None


def _last_slot(session: Session) -> str | None:
    return next(reversed(session.store.slots()), None)
