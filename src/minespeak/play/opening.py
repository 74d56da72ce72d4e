"""The first round of a run, and the event that greets the player."""

from minespeak.base.messages import msg
from minespeak.boards.names import DayName
from minespeak.events.context import Via
from minespeak.events.notices import Remark
from minespeak.play.activities import activity_for, activity_in, daily, round_of, saved_round
from minespeak.play.activities.free_play import latest_free_game
from minespeak.play.activities.lessons import course
from minespeak.play.activities.rounds import resume, take_up
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.play.state.start import Start
from minespeak.wording.beginnings import Began, Greeting, Introduction, Waiting, Welcome
from minespeak.wording.listening import NOW_LISTENING


def open_game(session: Session, start: Start) -> Began:
    lesson = course.waiting(session)
    first_run = not (lesson or session.store.slots())
    round_ = _returned_to(session) or _asked_for(session, start) or _played_last(session, start.new)
    began = take_up(session, round_)
    is_plain = began.introduction == Introduction()
    if first_run and is_plain and NOW_LISTENING in session.store.notices:
        session.via = Via.SPOKEN
    if is_plain:
        began = began._replace(introduction=Welcome(session.view) if first_run else Greeting())
    if first_run:
        return began._replace(view=session.view)
    if is_plain or not start.name:
        return began._replace(waiting=_waiting(session, lesson))
    return began


def _returned_to(session: Session) -> Round | None:
    """A reload changes nothing, even if the game has just ended."""
    if not (slot := session.world.returning_to):
        return None
    if (claim := session.store.last_ended(slot)) and (ended := round_of(claim)):
        session.store.choose(claim)
        return ended
    return saved_round(session, slot)


def _asked_for(session: Session, start: Start) -> Round | None:
    if not start.name:
        return None
    activity = activity_for(start.name)
    if answer := activity.instead_of_starting(session):
        session.store.notices.append(Remark(answer.words(session.context()).full))
        return None
    return activity.open(session, start.new)


def _played_last(session: Session, new: bool) -> Round:
    activity = activity_in(next(reversed(session.store.slots()), ""))
    if activity is None or activity.replaced_by_new:
        return latest_free_game(session, new)
    round_ = None if new else resume(session, activity)
    if round_ and activity.resumes_at_launch(session, round_):
        return round_
    # The last game was a daily board or the like, so --new must not discard an older free game.
    if (kept := latest_free_game(session)).in_play and new:
        session.store.notices.append(Remark(msg("To replace a game, give its mode with --new")))
    return kept


def _waiting(session: Session, lesson: int | None) -> Waiting:
    today = daily.today(session)
    name = str(DayName(today))
    untried = session.round.slot != name and not session.store.attempts(name)
    # On an earlier day's board, today's is mentioned ahead of any lesson.
    behind = untried and isinstance(session.activity, daily.Daily)
    return Waiting(None if behind else lesson, untried, daily.streak(session, today))
