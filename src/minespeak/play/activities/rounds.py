"""What every activity does with a round: resume it, and put it in play."""

from collections.abc import Callable

from minespeak.play.state.activity import Activity
from minespeak.play.state.round import Round
from minespeak.play.state.saves import Unreadable, from_saved
from minespeak.play.state.session import Session
from minespeak.storage.saved_games import Saved
from minespeak.wording.beginnings import Began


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


def take_up(session: Session, round_: Round) -> Began:
    """Every game starts here, so a resumed one says what a fresh one does."""
    session.switch_to(round_)
    round_.assisted |= round_.activity.is_known(session)
    introduction = round_.activity.introduce(session)
    return Began(round_.standing(), introduction, round_.rival and round_.rival.outcome)
