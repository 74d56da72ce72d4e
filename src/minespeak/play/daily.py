"""The daily board: its saves, the first attempt and the streak."""

import json
from datetime import date

from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.messages import Text
from minespeak.boards.daily import deal_daily
from minespeak.events import Event
from minespeak.play.grammar.command import Call
from minespeak.play.state import starting
from minespeak.play.state.roles import Guide
from minespeak.play.state.round import Round
from minespeak.play.state.saves import to_saved
from minespeak.play.state.scoring import attempt_name, record_end
from minespeak.play.state.session import Session
from minespeak.play.state.starting import EARLIER_SLOT
from minespeak.rules.modes import DAILY, Mode
from minespeak.rules.records import daily_streak
from minespeak.storage.store import Store
from minespeak.wording.daily import (
    Attempt,
    DailyBegan,
    DailyEnded,
    DailyGivenUp,
    DailyShared,
    StreakAtStake,
    line_to_share,
)
from minespeak.wording.dialogs import Quit
from minespeak.wording.endings import Lost, Won
from minespeak.wording.help import for_this_moment
from minespeak.wording.refusals import NotShared
from minespeak.wording.standing import Restarted, Started


class Daily(Guide[Session]):
    """The store, not this, knows whether an attempt is the first: another window may end it."""

    def __init__(self, day: date) -> None:
        self._day = day
        self._warned_of: str | None = None

    def instruction(self, session: Session) -> Text:
        return for_this_moment(session.context())

    def warn_of_aid(self, session: Session, command: str) -> Event | None:
        """H is next to J, and P to O. One slip should not end a streak."""
        round_, warned = session.round, self._warned_of == command
        self._warned_of = command
        at_stake = round_.slot == DAILY and not (round_.assisted or round_.board.ended or warned)
        return StreakAtStake(command) if at_stake and _streak(session.store, self._day) else None

    def observe(self, session: Session, event: Event) -> Event:
        if not isinstance(event, StreakAtStake):
            self._warned_of = None
        if not isinstance(event, Won | Lost):
            return event
        first = first_attempt(session.store, self._day)
        return DailyEnded(event, first or self._end_attempt(session), replay=first is not None)

    def share(self, session: Session, path: str | None) -> Event | None:
        first = first_attempt(session.store, self._day)
        if first is None:
            return None
        line = line_to_share(first)
        try:
            if path:
                session.world.create_file(path, f"{session.language.say(line)}\n".encode())
        except MinespeakError as error:
            return NotShared(words_of(error))
        return DailyShared(line, path)

    def restart(self, session: Session) -> Event:
        round_ = session.round
        if not round_.has_opened:  # nothing is given up, so the clock runs on
            while round_.moves:
                round_.undo()
            return Restarted(session.spot)
        given_up = None
        if not first_attempt(session.store, self._day):
            record_end(session)
            given_up = self._end_attempt(session)
        round_.cover()
        round_.assisted = True
        restarted = Restarted(session.spot)
        return DailyEnded(restarted, given_up, replay=False) if given_up else restarted

    def go_on(self, session: Session) -> Event:
        session.switch_to(starting.first_round(session, starting.Start()))
        return Started(session.round.standing())

    def farewell(self) -> Event:
        return Quit()

    def _end_attempt(self, session: Session) -> Attempt:
        round_, board = session.round, session.board
        given = len(round_.opening_board.numbers)
        percent = 100 * (len(board.numbers) - given) // (board.safe_count - given)
        extends = percent == 100 and round_.slot == DAILY
        streak = _streak(session.store, self._day) if extends else 0
        attempt = Attempt(self._day, percent, round_.milliseconds // 1000, round_.assisted, streak)
        fields = {name: value for name, value in attempt._asdict().items() if name != "day"}
        session.store.remember(attempt_name(self._day.isoformat()), json.dumps(fields))
        return attempt


def daily(session: Session, call: Call[None]) -> Event:
    return begin(session)


def begin(session: Session, day_asked: str | None = None) -> DailyBegan:
    """Today's board, unless another day is asked for."""
    today = session.world.today()
    day = day_asked or today
    slot = DAILY if day == today else EARLIER_SLOT
    if session.round.day == day and session.round.slot == slot and not session.board.ended:
        return _take_up(session, session.round)
    _put_by_a_past_game(session, today, day)
    saved = starting.resume(session, slot)
    if saved and saved.day == day:
        return _take_up(session, saved)
    _note_if_given_up(session, saved)
    return _take_up(session, _deal(day, slot))


def resume(session: Session, slot: str) -> DailyBegan | None:
    """The unfinished game in `slot`. One begun on its own day counts after midnight too."""
    round_ = starting.resume(session, slot)
    if not round_ or not round_.day:
        return None
    if not round_.moves and first_attempt(session.store, date.fromisoformat(round_.day)):
        return None  # the player only came back to hear the result
    return _take_up(session, round_)


def first_attempt(store: Store, day: date) -> Attempt | None:
    try:
        fields = json.loads(store.recall(attempt_name(day.isoformat())) or "")
        percent, seconds, streak = (int(fields[n]) for n in ("percent", "seconds", "streak"))
        return Attempt(day, percent, seconds, bool(fields["assisted"]), streak)
    except (ValueError, LookupError, TypeError):
        return None


def _streak(store: Store, day: date) -> int:
    return daily_streak(store.records().games, day.isoformat()).current


def _put_by_a_past_game(session: Session, today: str, day_asked: str) -> None:
    """Once its day is over, a game in play goes where --date finds it, if there is room."""
    past = starting.resume(session, DAILY)
    if not past or not past.in_play or past.day == today:
        return
    there = starting.resume(session, EARLIER_SLOT)
    if past.day == day_asked or (day_asked == today and not (there and there.in_play)):
        _note_if_given_up(session, there)
        session.store.save(DAILY, to_saved(past)._replace(ended=True))
        session.store.save(EARLIER_SLOT, to_saved(past))


def _note_if_given_up(session: Session, replaced: Round | None) -> None:
    if replaced and replaced.day and replaced.in_play:
        session.store.notices.append(DailyGivenUp(date.fromisoformat(replaced.day)))


def _deal(day: str, slot: str) -> Round:
    layout = deal_daily(date.fromisoformat(day))
    round_ = Round(Mode(DAILY, layout.size, len(layout.mines)), slot, 0, layout)
    round_.day, round_.no_guess = day, True
    round_.make_opening()
    return round_


def _take_up(session: Session, round_: Round) -> DailyBegan:
    assert round_.day
    day = date.fromisoformat(round_.day)
    first = first_attempt(session.store, day)
    round_.assisted |= first is not None  # the player has seen this board
    session.switch_to(round_)
    session.guide = Daily(day)
    streak = _streak(session.store, day) if round_.slot == DAILY else None
    return DailyBegan(day, round_.standing(), bool(round_.moves), streak, first)
