"""What the activities that are saved have in common: they are timed, counted and recorded."""

from minespeak.play.activities.rounds import catch_up
from minespeak.play.state.activity import Activity
from minespeak.play.state.session import Session
from minespeak.rules.bbbv import bbbv
from minespeak.rules.board import Phase
from minespeak.rules.modes import IMPORTED
from minespeak.rules.records import Finished
from minespeak.wording.storage import EndedElsewhere


class Recorded(Activity):
    slot: str
    timed = True
    after_a_win = "challenge"
    board_name: str | None = None  # under which the records gather the attempts at one board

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
            store.notices.append(EndedElsewhere())
        return kept
