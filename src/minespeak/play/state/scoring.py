"""Putting a round in the records."""

from minespeak.play.state.session import Session
from minespeak.rules.bbbv import bbbv
from minespeak.rules.board import Phase
from minespeak.rules.modes import DAILY
from minespeak.rules.records import Finished
from minespeak.wording.records import Result


def note_opening(session: Session) -> None:
    """After any move that opens squares."""
    round_, store = session.round, session.store
    if round_.slot and not round_.counted and not is_replay(session):
        round_.counted = True
        store.count_game(round_.mode.name, round_.no_guess)


def record_end(session: Session) -> Result:
    round_, store = session.round, session.store
    if not (round_.slot and round_.layout) or is_replay(session):
        return Result()
    whole, solved = bbbv(round_.layout, round_.board.numbers)
    game = Finished(
        mode=round_.mode.name,
        date=session.world.today(),
        milliseconds=round_.milliseconds if round_.mode.timed else None,
        score=round_.board.score,
        assisted=round_.assisted,
        won=round_.board.phase is Phase.WON,
        no_guess=round_.no_guess,
        bbbv=whole,
        bbbv_solved=solved,
        actions=round_.actions,
        day=round_.day,
        first_try=round_.slot == DAILY,
    )
    earlier_best = store.records().best.get(game.category)
    store.add_finished(game)
    return Result(
        game, store.records().best.get(game.category) == game != earlier_best, earlier_best
    )


def is_replay(session: Session) -> bool:
    """Only the first attempt at a daily board counts. play/daily.py remembers how it ended."""
    day = session.round.day
    return bool(day and session.store.recall(attempt_name(day)))


def attempt_name(day: str) -> str:
    return f"{DAILY} {day}"
