"""What activities do with a round: resume it, put it in play, and record how it ended."""

from collections.abc import Callable

from minespeak.events.notices import Remark
from minespeak.play.state.activity import Activity
from minespeak.play.state.round import Round
from minespeak.play.state.saves import Unreadable, from_saved
from minespeak.play.state.session import Session
from minespeak.rules.bbbv import bbbv
from minespeak.rules.board import Phase
from minespeak.rules.modes import IMPORTED
from minespeak.rules.records import Finished
from minespeak.storage.saved_games import Saved
from minespeak.wording.beginnings import Began, Revisit
from minespeak.wording.standing import input_mode
from minespeak.wording.storage import ANOTHER_VERSION, ENDED_ELSEWHERE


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
        session.store.notices.append(ANOTHER_VERSION)
    introduction = round_.activity.introduce(session)
    return Began(round_.standing(), introduction, round_.rival and round_.rival.outcome)


class Recorded(Activity):
    slot: str
    timed = True
    after_a_win = "challenge"

    def note_opening(self, session: Session) -> None:
        round_ = session.round
        if not round_.counted and not self.is_practice(session):
            round_.counted = True
            session.store.count_game(self.count_id(session), round_.mode.name, round_.no_guess)
            assert round_.layout
            session.store.note_seen(round_.layout.digest, self.board_name or round_.id)

    def count_id(self, session: Session) -> str:
        """Games that share this count as one game played."""
        return session.round.id

    def is_practice(self, session: Session) -> bool:
        """Whether this attempt stays out of the records."""
        return False

    def record(self, session: Session) -> Finished | None:
        """The game as the records keep it. None for practice, and if it has ended elsewhere."""
        round_, store = session.round, session.store
        assert round_.layout
        catch_up(session)
        round_.assisted |= self.is_known(session)
        if self.is_practice(session):
            return None
        whole, solved = bbbv(round_.layout, round_.board.numbers)
        from_a_file = round_.mode.name == IMPORTED  # named alike for every pupil who is set it
        game = Finished(
            mode=round_.mode.name,
            date=session.world.today(),
            milliseconds=round_.milliseconds if round_.timed else None,
            score=round_.board.score,
            assisted=round_.assisted,
            won=round_.board.phase is Phase.WON,
            no_guess=round_.no_guess,
            bbbv=whole,
            bbbv_solved=solved,
            actions=round_.actions,
            board=f"{IMPORTED} {round_.layout.digest}" if from_a_file else self.board_name,
            on_the_day=round_.on_the_day,
            id=round_.id,
            hints=round_.hints,
            mistakes=round_.mistakes,
        )
        # In a puzzle, hints only rank a try lower.
        counts = not (self.is_known(session) if self.proved else round_.assisted)
        if round_.rival and counts:
            game = game._replace(beat_rival=round_.outcome().beats(round_.rival.outcome))
        if not (kept := store.add_finished(game)):
            round_.assisted = True  # so that a challenge does not pass it off as the first ending
            store.notices.append(ENDED_ELSEWHERE)
        return kept
