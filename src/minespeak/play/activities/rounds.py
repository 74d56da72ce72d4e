"""What every activity does with a round: resume it, and put it in play."""

from collections.abc import Callable

from minespeak.events.notices import Remark
from minespeak.play.state.activity import Activity
from minespeak.play.state.round import Round
from minespeak.play.state.saves import Unreadable, from_saved
from minespeak.play.state.session import Session
from minespeak.storage.saved_games import Saved
from minespeak.wording.beginnings import Began, Revisit
from minespeak.wording.standing import input_mode
from minespeak.wording.storage import AnotherVersion


def resume(
    session: Session, activity: Activity, wanted: Callable[[Saved], bool] | None = None
) -> Round | None:
    """The unfinished game in the activity's slot."""
    assert activity.slot
    saved = session.store.load(activity.slot, wanted)
    try:
        return from_saved(activity, saved) if saved and not saved.ended else None
    except Unreadable:
        session.store.report_damage(activity.slot)
        return None


def catch_up(session: Session) -> None:
    """Help belongs to the game, in whatever window or on whatever device it was taken."""
    round_ = session.round
    if round_.slot:
        facts = session.store.facts(round_.slot, round_.id)
        round_.assisted |= facts.assisted
        round_.on_the_day |= facts.on_the_day
        round_.hints = max(round_.hints, facts.hints)
        round_.mistakes = max(round_.mistakes, facts.mistakes)


def take_up(session: Session, round_: Round) -> Began:
    """Every game starts here, so a resumed one says what a fresh one does."""
    if round_.flag_mode or session.round.flag_mode:  # each game has its own, and Space follows it
        session.store.notices.append(Remark(input_mode(round_.flag_mode)))
    session.switch_to(round_)
    if round_.board.ended:
        return Began(round_.standing(), Revisit(round_.outcome()), None)
    catch_up(session)
    round_.assisted |= round_.activity.is_known(session)
    if round_.slot and session.store.has_another(round_.slot, round_.id):
        session.store.notices.append(AnotherVersion())
    introduction = round_.activity.introduce(session)
    return Began(round_.standing(), introduction, round_.rival and round_.rival.outcome)
