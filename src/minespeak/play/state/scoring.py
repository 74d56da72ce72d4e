"""Putting a round in the records."""

from minespeak.events.records import Result
from minespeak.play.state.session import Session
from minespeak.rules.wins import Finished

# Holds "DATE first" while the first attempt at that day's board is open, then "DATE over".
_DAILY_ATTEMPT = "daily attempt"


def note_opening(session: Session) -> None:
    """After any move that opens squares."""
    round_, store = session.round, session.store
    if round_.slot and not round_.counted:
        round_.counted = True
        store.count_game(round_.mode.name, round_.no_guess)
        if round_.day and round_.day == session.world.today():
            again = (store.recall(_DAILY_ATTEMPT) or "").startswith(round_.day)
            store.remember(_DAILY_ATTEMPT, f"{round_.day} {'over' if again else 'first'}")


def record_end(session: Session) -> Result:
    from minespeak.rules.bbbv import bbbv

    round_, store = session.round, session.store
    if not (round_.slot and round_.layout):
        return Result()
    whole, solved = bbbv(round_.layout, round_.board.numbers)
    game = Finished(
        mode=round_.mode.name,
        date=session.world.today(),
        milliseconds=round_.milliseconds if round_.mode.timed else None,
        score=round_.board.score,
        assisted=round_.assisted,
        won=not round_.board.exploded,
        no_guess=round_.no_guess,
        bbbv=whole,
        bbbv_solved=solved,
        actions=round_.actions,
        day=round_.day,
        first_try=_close_first_try(session),
    )
    earlier_best = store.records().best.get(game.category)
    store.add_finished(game)
    return Result(
        game, store.records().best.get(game.category) == game != earlier_best, earlier_best
    )


def _close_first_try(session: Session) -> bool:
    """Whether this is the first attempt at today's board. No later ending is, after an undo."""
    day = session.round.day
    if day != session.world.today() or session.store.recall(_DAILY_ATTEMPT) != f"{day} first":
        return False
    session.store.remember(_DAILY_ATTEMPT, f"{day} over")
    return True
