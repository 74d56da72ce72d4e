"""The daily board: its first attempt and the streak."""

from datetime import date, timedelta

from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.messages import joined
from minespeak.boards.daily import deal_daily
from minespeak.boards.names import DayName
from minespeak.events import Event
from minespeak.play.activities.named import NamedBoard
from minespeak.play.activities.rounds import resume
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.layout import Layout
from minespeak.rules.modes import DAILY
from minespeak.rules.records import Finished, daily_streak
from minespeak.wording.daily import (
    Attempt,
    DailyIntroduction,
    DailyShared,
    DailyUpshot,
    line_to_share,
)
from minespeak.wording.refusals import NotShared

_A_DAY = timedelta(1)


class Daily(NamedBoard):
    mode_name = DAILY
    after_a_win = "share"
    free_aids = ("sweep",)

    def __init__(self, name: DayName) -> None:
        super().__init__(DayName(name.day))
        self._day = name.day

    def deal(self) -> Layout:
        return deal_daily(self._day)

    def in_a_code(self, session: Session) -> date:
        return self._day

    def open(self, session: Session, new: bool) -> Round:
        round_ = super().open(session, new)
        round_.on_the_day |= self._day >= today(session)  # a friend's link may be tomorrow's
        return round_

    def introduce(self, session: Session) -> DailyIntroduction:
        round_ = session.round
        days = streak(session, self._day) if round_.on_the_day else None
        offer = self._day == today(session) and _yesterday_still_counts(session)
        return DailyIntroduction(self._day, bool(round_.moves), days, self._attempt(session), offer)

    def wanted_command(self, session: Session) -> str | None:
        return None if session.board.ended else "sweep"

    def has_streak_at_stake(self, session: Session) -> bool:
        return session.round.on_the_day and streak(session, self._day) > 0

    def count_id(self, session: Session) -> str:
        return self.slot

    def is_practice(self, session: Session) -> bool:
        return self.first_attempt(session) is not None

    def upshot(self, session: Session, game: Finished | None) -> DailyUpshot:
        first = self._attempt(session)
        assert first
        return DailyUpshot(first, replay=game is None)

    def share(self, session: Session, path: str | None) -> Event | None:
        if not (first := self._attempt(session)):
            return None
        line, address = line_to_share(first), session.world.address
        if address:
            line = joined(". ", [line, f"{address}{DayName(self._day, linked=True)}"])
        try:
            if path:
                session.world.create_file(path, f"{session.language.say(line)}\n".encode())
        except MinespeakError as error:
            return NotShared(words_of(error))
        return DailyShared(line, path)

    def _attempt(self, session: Session) -> Attempt | None:
        if not (game := self.first_attempt(session)):
            return None
        days = streak(session, self._day) if game.won and game.on_the_day else 0
        return Attempt(self._day, session.round.outcome(game), days)


def today(session: Session) -> date:
    return date.fromisoformat(session.world.today())


def streak(session: Session, day: date) -> int:
    firsts = (games[0] for games in session.store.attempts_at_all(DAILY).values())
    return daily_streak(firsts, day.isoformat()).current


def _yesterday_still_counts(session: Session) -> bool:
    yesterday = Daily(DayName(today(session) - _A_DAY))
    round_ = resume(session, yesterday)
    return bool(round_ and round_.on_the_day) and not yesterday.first_attempt(session)
