"""The daily board: its saves, the first attempt and the streak."""

from datetime import date

from minespeak.base.errors import MinespeakError, words_of
from minespeak.boards.daily import deal_daily
from minespeak.events import Event
from minespeak.play.grammar.command import Call
from minespeak.play.state.named import NamedBoard, first_attempt, named_round
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.modes import DAILY
from minespeak.rules.records import daily_streak, day_of
from minespeak.wording.daily import (
    Attempt,
    DailyBegan,
    DailyEnded,
    DailyShared,
    StreakAtStake,
    line_to_share,
)
from minespeak.wording.endings import Lost, Won
from minespeak.wording.refusals import NotShared
from minespeak.wording.standing import Restarted


class Daily(NamedBoard):
    def __init__(self) -> None:
        self._warned_of: str | None = None

    def warn_of_aid(self, session: Session, command: str) -> Event | None:
        """H is next to J, and P to O. One slip should not end a streak."""
        round_, warned = session.round, self._warned_of == command
        self._warned_of = command
        at_stake = round_.on_the_day and not (round_.assisted or round_.board.ended or warned)
        return StreakAtStake(command) if at_stake and _streak(session, _day(round_)) else None

    def observe(self, session: Session, event: Event) -> Event:
        if not isinstance(event, StreakAtStake):
            self._warned_of = None
        return super().observe(session, event)

    def ended(self, session: Session, event: Won | Lost) -> Event:
        first = _attempt(session)
        return DailyEnded(event, first, replay=not session.round.recorded) if first else event

    def given_up(self, session: Session, event: Restarted) -> Event:
        first = _attempt(session)
        return DailyEnded(event, first, replay=False) if first else event

    def share(self, session: Session, path: str | None) -> Event | None:
        first = _attempt(session)
        if first is None:
            return None
        line = line_to_share(first)
        try:
            if path:
                session.world.create_file(path, f"{session.language.say(line)}\n".encode())
        except MinespeakError as error:
            return NotShared(words_of(error))
        return DailyShared(line, path)


def daily(session: Session, call: Call[None]) -> Event:
    return begin(session)


def begin(session: Session, day_asked: str | None = None) -> DailyBegan:
    """Today's board, unless another day is asked for."""
    day = day_asked or session.world.today()
    round_ = named_round(session, f"{DAILY} {day}", lambda: deal_daily(date.fromisoformat(day)))
    round_.no_guess = True
    round_.on_the_day |= day == session.world.today()
    return take_up(session, round_)


def take_up(session: Session, round_: Round) -> DailyBegan:
    session.switch_to(round_)
    session.guide = Daily()
    day, first = _day(round_), _attempt(session)
    round_.assisted |= first is not None  # the player has seen this board
    streak = _streak(session, day) if round_.on_the_day else None
    return DailyBegan(day, round_.standing(), bool(round_.moves), streak, first)


def waiting(session: Session) -> tuple[bool, int]:
    """Whether today's board is still to be tried, and the streak."""
    today = session.world.today()
    untried = not session.store.attempts(f"{DAILY} {today}")
    return untried, _streak(session, date.fromisoformat(today))


def _day(round_: Round) -> date:
    return date.fromisoformat(day_of(round_.name) or "")


def _attempt(session: Session) -> Attempt | None:
    if not (game := first_attempt(session)):
        return None
    day = _day(session.round)
    streak = _streak(session, day) if game.won and game.on_the_day else 0
    percent, seconds = session.round.percent_at(game.score), (game.milliseconds or 0) // 1000
    return Attempt(day, percent, seconds, game.assisted, streak)


def _streak(session: Session, day: date) -> int:
    firsts = (games[0] for games in session.store.attempts_at_all(DAILY).values())
    return daily_streak(firsts, day.isoformat()).current
