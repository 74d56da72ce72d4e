"""Putting a round in the records."""

from minespeak.events.records import Result
from minespeak.play.state.session import Session
from minespeak.rules.wins import Win, best_win


def note_opening(session: Session) -> None:
    """After any move that opens squares."""
    round_ = session.round
    if round_.slot and not round_.counted:
        round_.counted = True
        session.store.count_game(round_.mode.name)


def record_end(session: Session) -> Result:
    round_, mode = session.round, session.round.mode
    if not round_.slot or round_.board.exploded:
        return Result(best=False)
    milliseconds = round_.milliseconds if mode.timed else None
    win = Win(mode.name, session.world.today(), milliseconds, round_.board.score, round_.assisted)
    earlier = [other for other in session.store.records().wins if other.mode == mode.name]
    session.store.add_win(win)
    return Result(best=best_win([*earlier, win]) is win)
