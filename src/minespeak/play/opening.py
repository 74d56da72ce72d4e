"""The first round of a run, and the event that greets the player."""

from minespeak.base.messages import msg
from minespeak.events import Event
from minespeak.events.context import Method
from minespeak.events.notices import Remark
from minespeak.play import daily, drills, lessons, puzzles
from minespeak.play.commands import challenges
from minespeak.play.commands.resuming import take_up
from minespeak.play.lessons import progress
from minespeak.play.state.session import Session
from minespeak.play.state.starting import Start, first_round, resume
from minespeak.rules.modes import NAMED
from minespeak.wording.listening import NowListening
from minespeak.wording.puzzles import PuzzleBegan
from minespeak.wording.standing import Greeting, Waiting, Welcome


def open_game(session: Session, start: Start) -> Event:
    lesson = progress.waiting(session)
    first_run = not (lesson or session.store.slots())
    if began := _open_guided(session, start):
        if isinstance(began, PuzzleBegan) and start.puzzle is None:
            return began._replace(waiting=Waiting(lesson, *daily.waiting(session)))
        return began._replace(view=session.view) if first_run else began
    if start.new and not _names_a_game(start) and _last_slot(session).startswith(NAMED):
        # The game played before a named board is not the one that the player has in mind.
        if (kept := first_round(session, start._replace(new=False))).in_play:
            session.store.notices.append(Remark(msg("To replace a game, give its mode with --new")))
        session.switch_to(kept)
    else:
        session.switch_to(first_round(session, start))
    standing = session.round.standing()
    if not first_run:
        return Greeting(standing, Waiting(lesson, *daily.waiting(session)))
    if NowListening() in session.store.notices:
        session.method = Method.VOICE
    return Welcome(standing, session.view)


def _open_guided(session: Session, start: Start) -> Event | None:
    if start.challenge:
        return challenges.begin(session, start.challenge)
    if start.learn:
        return lessons.begin(session, start.lesson)
    if start.drill:
        return drills.begin(session, start.seed, start.idea)
    if start.puzzle is not None:
        return puzzles.begin(session, start.puzzle)
    if start.daily:
        return daily.begin_sent(session, start.date) if start.date else daily.begin(session)
    return None if start.new or _names_a_game(start) else _resume_named(session)


def _resume_named(session: Session) -> Event | None:
    slot = _last_slot(session)
    round_ = resume(session, slot) if slot.partition(" ")[0] in NAMED else None
    if not round_ or (not round_.moves and session.store.attempts(slot)):
        return None  # the player only came back to hear the result
    return take_up(session, round_)


def _names_a_game(start: Start) -> bool:
    return bool(start.mode or start.layout) or start.seed is not None


def _last_slot(session: Session) -> str:
    return next(reversed(session.store.slots()), "")
