"""Putting a round in the records."""

from minespeak.play.state.session import Session
from minespeak.rules.bbbv import bbbv
from minespeak.rules.board import Phase
from minespeak.rules.modes import DAILY
from minespeak.rules.records import Finished
from minespeak.wording.records import Result
from minespeak.wording.storage import EndedElsewhere


def note_opening(session: Session) -> None:
    """After any move that opens squares."""
    round_ = session.round
    if round_.slot and not round_.counted and not _is_replay(session):
        round_.counted = True
        game_id = round_.slot if round_.mode.name == DAILY else round_.id  # a day counts once
        session.store.count_game(game_id, round_.mode.name, round_.no_guess)


def record_end(session: Session) -> Result:
    round_, store = session.round, session.store
    round_.recorded = None
    if not (round_.slot and round_.layout):
        return Result()
    round_.assisted |= _helped_elsewhere(session, round_.slot)
    if _is_replay(session):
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
        board=round_.name,
        on_the_day=round_.on_the_day,
        id=round_.id,
    )
    if round_.rival and not round_.assisted:
        game = game._replace(beat_rival=round_.outcome().beats(round_.rival.outcome))
    earlier_best = store.best(game.category)
    if not (kept := store.add_finished(game)):
        round_.assisted = True  # so that a challenge does not pass it off as the first ending
        store.notices.append(EndedElsewhere())
        return Result()
    round_.recorded = kept
    return Result(kept, store.best(game.category) == kept, earlier_best)


def _helped_elsewhere(session: Session, slot: str) -> bool:
    """Another window or device has ended this named board, or taken a hint in this game."""
    round_ = session.round
    return bool(round_.name and session.store.attempts(slot)) or any(
        game.get("assisted") is True and (round_.name or game.get("id") == round_.id)
        for game in session.store.games_in(slot)
    )


def _is_replay(session: Session) -> bool:
    """Only the first attempt at a daily board is recorded."""
    round_ = session.round
    return round_.mode.name == DAILY and bool(session.store.attempts(round_.slot or ""))
