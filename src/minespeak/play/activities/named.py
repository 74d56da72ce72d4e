"""Boards that have a name, such as "daily 2026-12-25", and start with their opening made.

The name is also the slot. What counts is the first attempt to end, which the store works out from
its games, since another window or device may end one.
"""

from datetime import date

from minespeak.boards import challenge as codes
from minespeak.boards.challenge import Challenge, Dealt
from minespeak.boards.names import GameName
from minespeak.boards.puzzles import Puzzle
from minespeak.events import Event
from minespeak.play.activities.free_play import latest_free_game
from minespeak.play.activities.rounds import Recorded, resume
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.layout import Layout
from minespeak.rules.modes import Mode
from minespeak.rules.records import Finished, Outcome
from minespeak.wording.challenges import Comparison
from minespeak.wording.daily import AtStake
from minespeak.wording.endings import Ended, Ending, Ranking, Upshot
from minespeak.wording.standing import Restarted


class NamedBoard(Recorded):
    mode_name: str
    makes_opening = True
    no_guess = True
    _warned_of: str | None = None

    def __init__(self, name: GameName) -> None:
        self.slot = self.board_name = str(name)

    def deal(self) -> Layout:
        raise NotImplementedError

    def upshot(self, session: Session, game: Finished | None) -> Upshot:
        """`game` is None for an attempt that was not recorded."""
        return Ranking(None, False, None)

    def in_a_code(self, session: Session) -> Dealt | Layout | date | Puzzle | None:
        """The board, as a challenge names it."""
        return session.round.rival and session.round.rival.board

    def has_streak_at_stake(self, session: Session) -> bool:
        return False

    def open(self, session: Session, new: bool) -> Round:
        if session.round.slot == self.slot and not session.board.ended:
            return session.round
        return resume(session, self) or self.fresh_round()

    def fresh_round(self) -> Round:
        layout = self.deal()
        round_ = Round(self, Mode(self.mode_name, layout.size, len(layout.mines)), 0, layout)
        round_.no_guess = self.no_guess
        return round_

    def first_attempt(self, session: Session) -> Finished | None:
        return next(iter(session.store.attempts(self.slot)), None)

    def is_known(self, session: Session) -> bool:
        """Whether the player has finished this board, or has seen its mines under another name."""
        assert session.round.layout
        seen_as = set(session.store.seen(session.round.layout.digest))
        return bool(seen_as - {self.slot} or self.first_attempt(session))

    def first_result(self, session: Session) -> Outcome | None:
        """The one that challenges compare, however often the board is played afterwards."""
        first = self.first_attempt(session)
        return first and self.fresh_round().outcome(first)

    def note_sent(self, session: Session, made: Challenge) -> None:
        session.store.remember(self.slot, codes.write(made))

    def sent(self, session: Session) -> Challenge | None:
        """The latest challenge that the player made from this board."""
        return codes.find(session.store.recall(self.slot) or "")

    def answered(self, session: Session) -> Challenge | None:
        """The first challenge that it was played against. Any verdict is in that game's record."""
        return codes.find(session.store.recall(f"rival {self.slot}") or "")

    def resumes_at_launch(self, session: Session, round_: Round) -> bool:
        """A board that was finished before is resumed only if the replay has a move."""
        return bool(round_.moves) or not self.first_attempt(session)

    def warn_of_aid(self, session: Session, command: str) -> Event | None:
        """H is next to J, and P to O. One slip should not spoil the attempt that counts."""
        round_, warned = session.round, self._warned_of == command
        self._warned_of = command
        if warned or round_.assisted or round_.board.ended or command in self.free_aids:
            return None
        if self.has_streak_at_stake(session):
            return AtStake(command, streak=True)
        stored = session.store.lasting and not session.world.piped
        unexpected = command != "restart"  # R asks before it restarts, which is warning enough
        at_stake = stored and unexpected and not self.first_attempt(session)
        return AtStake(command, streak=False) if at_stake else None

    def observe(self, session: Session, event: Event) -> Event:
        if not isinstance(event, AtStake):
            self._warned_of = None
        return event

    def end(self, session: Session, ended: Ended) -> Ended:
        round_, game = session.round, self.record(session)
        upshot = self.upshot(session, game)
        if round_.rival:
            beat = game.beat_rival if game else None
            if not self.answered(session):
                session.store.remember(f"rival {self.slot}", codes.write(round_.rival))
            upshot = Comparison(round_.outcome(game), round_.rival.outcome, beat)
        return ended._replace(standing=round_.standing(), upshot=upshot)

    def restart(self, session: Session) -> Event:
        round_ = session.round
        if not round_.has_opened:  # nothing is given up, so the clock runs on
            while round_.moves:
                round_.undo()
            return Restarted(session.spot)
        ended = None
        if not (round_.board.ended or self.is_practice(session)):
            ended = self.end(session, Ended(Ending.RESTARTED, session.spot, round_.standing()))
        round_.cover()
        self.note_aid(session, "restart")
        return ended._replace(spot=session.spot) if ended else Restarted(session.spot)

    def following(self, session: Session) -> Round:
        return latest_free_game(session)
