"""Boards that have a name, such as "daily 2026-12-25", and start with their opening made.

The name is also the slot. What counts is the first attempt to end, which the store works out from
its games, since another window or device may end one.
"""

from collections.abc import Callable

from minespeak.base.messages import Text
from minespeak.events import Event
from minespeak.play.state import starting
from minespeak.play.state.roles import Guide
from minespeak.play.state.round import Round
from minespeak.play.state.scoring import record_end
from minespeak.play.state.session import Session
from minespeak.rules.layout import Layout
from minespeak.rules.modes import Mode
from minespeak.rules.records import Finished
from minespeak.wording.challenges import Compared
from minespeak.wording.daily import AtStake
from minespeak.wording.dialogs import Quit
from minespeak.wording.endings import Lost, Won
from minespeak.wording.help import for_this_moment
from minespeak.wording.standing import Restarted, Started


def named_round(session: Session, name: str, deal: Callable[[], Layout]) -> Round:
    """The unfinished game on that board, or else a new one. The name's first word is the mode."""
    if session.round.slot == name and not session.board.ended:
        return session.round
    return starting.resume(session, name) or opened_round(name, deal())


def opened_round(name: str, layout: Layout) -> Round:
    round_ = Round(Mode(name.split()[0], layout.size, len(layout.mines)), name, 0, layout)
    round_.make_opening()
    return round_


def first_attempt(session: Session) -> Finished | None:
    """At the board in play."""
    return next(iter(session.store.attempts(session.round.slot or "")), None)


class NamedBoard(Guide[Session]):
    _warned_of: str | None = None

    def has_streak_at_stake(self, session: Session) -> bool:
        return False

    def ended(self, session: Session, event: Won | Lost) -> Event:
        """What is announced for the last move."""
        return event

    def given_up(self, session: Session, event: Restarted) -> Event:
        """What is announced for a restart that ended an attempt."""
        return event

    def instruction(self, session: Session) -> Text:
        return for_this_moment(session.context())

    def warn_of_aid(self, session: Session, command: str) -> Event | None:
        """H is next to J, and P to O. One slip should not spoil the attempt that counts."""
        round_, warned = session.round, self._warned_of == command
        self._warned_of = command
        if warned or round_.assisted or round_.board.ended:
            return None
        if self.has_streak_at_stake(session):
            return AtStake(command, streak=True)
        stored = session.store.lasting and not session.world.piped
        unexpected = command != "restart"  # whose key asks in any case
        at_stake = stored and unexpected and not first_attempt(session)
        return AtStake(command, streak=False) if at_stake else None

    def observe(self, session: Session, event: Event) -> Event:
        if not isinstance(event, AtStake):
            self._warned_of = None
        if not isinstance(event, Won | Lost):
            return event
        game = session.round.recorded
        return _compared(session, self.ended(session, event), game)

    def restart(self, session: Session) -> Event:
        round_ = session.round
        if not round_.has_opened:  # nothing is given up, so the clock runs on
            while round_.moves:
                round_.undo()
            return Restarted(session.spot)
        game = None if round_.board.ended else record_end(session).game
        round_.cover()
        round_.assisted = True
        if not game:
            return Restarted(session.spot)
        return _compared(session, self.given_up(session, Restarted(session.spot)), game)

    def go_on(self, session: Session) -> Event:
        session.switch_to(starting.first_round(session, starting.Start()))
        return Started(session.round.standing())

    def farewell(self, session: Session) -> Event:
        return Quit()


def _compared(session: Session, event: Event, game: Finished | None) -> Event:
    """`game` is None for a replay that was not recorded."""
    if not (rival := session.round.rival):
        return event
    beat = game.beat_rival if game else None
    return Compared(event, session.round.outcome(game), rival.outcome, beat)
