"""The daily board: its saves, the first attempt and the streak."""

from datetime import date, timedelta
from functools import partial

from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.messages import joined
from minespeak.boards.daily import deal_daily
from minespeak.events import Event
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Item, Menu
from minespeak.play.grammar.command import Call
from minespeak.play.state.named import NamedBoard, first_attempt, named_round
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.play.state.starting import parse_day, resume
from minespeak.rules.modes import DAILY
from minespeak.rules.records import daily_streak, day_of
from minespeak.wording.daily import (
    Attempt,
    DailyBegan,
    DailyEnded,
    DailyShared,
    earlier_day,
    line_to_share,
)
from minespeak.wording.endings import Lost, Won
from minespeak.wording.refusals import NotShared
from minespeak.wording.standing import Restarted

_DAYS_LISTED = 28


class Daily(NamedBoard):
    def has_streak_at_stake(self, session: Session) -> bool:
        return session.round.on_the_day and _streak(session, _day(session.round)) > 0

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
        line, address = line_to_share(first), session.world.address
        if address:
            line = joined(". ", [line, f"{address}#{DAILY}-{first.day}"])
        try:
            if path:
                session.world.create_file(path, f"{session.language.say(line)}\n".encode())
        except MinespeakError as error:
            return NotShared(words_of(error))
        return DailyShared(line, path)


def daily(session: Session, call: Call[str]) -> Event:
    return begin(session, call.argument and parse_day(call.argument, session.world.today()))


def begin_sent(session: Session, day: str) -> Event:
    """For the sender it may already be tomorrow."""
    return begin(session, parse_day(day, _days_ago(session, -1)))


def yesterday(session: Session, call: Call[None]) -> Event:
    return begin(session, _days_ago(session, 1))


def earlier_days(session: Session, call: Call[None]) -> Event:
    """The last few weeks, and any older board that has a save."""
    attempts, slots = session.store.attempts_at_all(DAILY), session.store.slots()
    recent = (_days_ago(session, count) for count in range(1, _DAYS_LISTED + 1))
    days = {*recent, *filter(None, map(day_of, slots))} - {session.world.today()}
    items = []
    for day in sorted(days, reverse=True):
        first = attempts.get(name := f"{DAILY} {day}", [None])[0]
        label = earlier_day(date.fromisoformat(day), first, begun=name in slots)
        items.append(Item(label, partial(begin, session, day)))
    return push(session, Menu(session.commands.all[call.name].label, lambda: items))


def begin(session: Session, day_asked: str | None = None) -> DailyBegan:
    """Today's board, unless another day is asked for."""
    day = day_asked or session.world.today()
    offer = day == session.world.today() and _yesterday_still_counts(session)
    round_ = named_round(session, f"{DAILY} {day}", lambda: deal_daily(date.fromisoformat(day)))
    round_.no_guess = True
    # A friend's challenge may come from where it is already tomorrow.
    round_.on_the_day |= day in (_days_ago(session, 0), _days_ago(session, -1))
    return take_up(session, round_)._replace(yesterday_waits=offer)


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


def _yesterday_still_counts(session: Session) -> bool:
    name = f"{DAILY} {_days_ago(session, 1)}"
    round_ = session.round if session.round.slot == name else resume(session, name)
    return bool(round_ and round_.on_the_day) and not session.store.attempts(name)


def _days_ago(session: Session, count: int) -> str:
    return (date.fromisoformat(session.world.today()) - timedelta(count)).isoformat()


def _day(round_: Round) -> date:
    return date.fromisoformat(day_of(round_.name) or "")


def _attempt(session: Session) -> Attempt | None:
    if not (game := first_attempt(session)):
        return None
    day = _day(session.round)
    streak = _streak(session, day) if game.won and game.on_the_day else 0
    return Attempt(day, session.round.outcome(game), streak)


def _streak(session: Session, day: date) -> int:
    firsts = (games[0] for games in session.store.attempts_at_all(DAILY).values())
    return daily_streak(firsts, day.isoformat()).current
