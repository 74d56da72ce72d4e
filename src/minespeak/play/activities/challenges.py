"""Playing a friend's challenge, and making one."""

from datetime import date
from hashlib import sha256

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg
from minespeak.boards import challenge as codes
from minespeak.boards.challenge import Challenge, Dealt
from minespeak.boards.formats import tatham
from minespeak.boards.names import CodeName, DayName, FriendsBoardName, PuzzleName
from minespeak.boards.puzzles import Puzzle
from minespeak.events import Event
from minespeak.play.activities.daily import Daily
from minespeak.play.activities.named import NamedBoard
from minespeak.play.activities.puzzles import Solving
from minespeak.play.state.activity import Activity
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.grid import neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import CHALLENGE, FIXED, IMPORTED
from minespeak.rules.moves import Action, Move, apply, swept
from minespeak.rules.records import VERDICT, Outcome
from minespeak.solver.constraints import Budget, TooHard
from minespeak.solver.odds import odds
from minespeak.wording.challenges import (
    NOT_ENDED,
    NOTHING_TO_PLAY,
    ChallengeIntroduction,
    Judged,
    OwnCode,
)
from minespeak.wording.refusals import NotShared

_MOST_SQUARES_SOLVED = 1000  # a larger board could keep the player waiting for seconds


class Challenged(Activity):
    """A day's board or a puzzle is played as itself, so that it has only one first attempt."""

    def __init__(self, name: CodeName) -> None:
        self._rival = name.rival

    def instead_of_starting(self, session: Session) -> Event | None:
        """A code for a board that the player has finished is judged at once."""
        board, theirs = self._board(), self._rival.outcome
        if not (mine := board.first_result(session)):
            return None
        sent, answered = board.sent(session), board.answered(session)
        if earlier := _verdict_on(session, self._rival):
            return Judged(mine, theirs, earlier == "won")
        is_own = sent and (sent.outcome, sent.ties) == (theirs, self._rival.ties)
        if is_own and answered != self._rival:
            return OwnCode(mine)
        first = board.first_attempt(session)
        # Release 3 kept the verdict of a game, but not the code that it was played against.
        in_records = answered == self._rival or (
            not answered and first is not None and first.beat_rival is not None
        )
        defending = bool(sent) and not in_records
        won = not theirs.takes(mine) if defending else mine.takes(theirs)
        if not in_records:  # kept under the code, so that it counts once however often it is given
            session.store.remember(VERDICT + codes.write(self._rival), "won" if won else "lost")
        return Judged(mine, theirs, won)

    def open(self, session: Session, new: bool) -> Round:
        round_ = self._board().open(session, new)
        round_.rival = self._rival
        return round_

    def _board(self) -> NamedBoard:
        match self._rival.board:
            case date() as day:
                return Daily(DayName(day))
            case Puzzle(level, number):
                return Solving(PuzzleName(level, number))
            case board:
                layout = board.layout() if isinstance(board, Dealt) else board
                no_guess = isinstance(board, Dealt) and board.no_guess
                activity = layout and FriendsBoard.of(layout, no_guess)
                if not activity or activity.fresh_round().board.ended:
                    raise MinespeakError(NOTHING_TO_PLAY)
                return activity


class FriendsBoard(NamedBoard):
    mode_name = CHALLENGE

    def __init__(
        self, name: FriendsBoardName, layout: Layout | None = None, no_guess: bool = False
    ) -> None:
        super().__init__(name)
        self._layout, self.no_guess = layout, no_guess

    @classmethod
    def of(cls, layout: Layout, no_guess: bool = False) -> "FriendsBoard":
        digest = sha256(tatham.write(layout).encode()).hexdigest()[:12]
        return cls(FriendsBoardName(digest), layout, no_guess)

    def deal(self) -> Layout:
        if self._layout is None:
            raise MinespeakError(msg("That board is no longer saved; play its code again"))
        return self._layout

    def first_result(self, session: Session) -> Outcome | None:
        """Under any name: the board may first have been an ordinary game."""
        self._layout = self._layout or session.round.layout  # it was resumed, and is in play
        store, fresh = session.store, self.fresh_round()
        games = store.attempts(self.slot)
        for name in store.seen(self.deal().digest):  # of a named board, or else a game's ID
            games += store.attempts(name) or [g for g in store.attempts("") if g.id == name]
        if games:
            return fresh.outcome(min(games, key=lambda game: game.at))
        sent = self.sent(session)  # release 3 did not note which boards were seen
        return sent and sent.outcome

    def introduce(self, session: Session) -> ChallengeIntroduction:
        round_ = session.round
        resumed = bool(round_.moves)
        guessing = False if round_.no_guess or resumed else _needs_a_guess(round_)
        return ChallengeIntroduction(resumed, guessing)


def _needs_a_guess(round_: Round) -> bool | None:
    board, layout, budget = round_.opening_board, round_.layout, Budget()
    if not layout or layout.size.area > _MOST_SQUARES_SOLVED:
        return None
    while not (board := swept(board, layout)).ended:
        try:
            safe = odds(board, budget).safe
        except TooHard:
            return None
        if not safe:
            return True
        for square in sorted(safe):
            if square not in board.numbers:
                board = apply(board, layout, Move(Action.REVEAL, square))
    return False


def make_challenge(session: Session) -> Challenge | NotShared:
    """It holds the first result on the board, so that practice changes no comparison."""
    round_ = session.round
    named = session.activity if isinstance(session.activity, NamedBoard) else None
    if not (round_.slot and (round_.board.ended or (named and named.first_attempt(session)))):
        return NotShared(NOT_ENDED)
    made = _from_named(session, named) if named else _from_ordinary(session)
    return made or NotShared(NOTHING_TO_PLAY)


def _from_named(session: Session, named: NamedBoard) -> Challenge | None:
    if not (board := named.in_a_code(session)):
        return None
    made = Challenge(board, named.first_result(session) or session.round.outcome())
    return _send(session, named, made)


def _from_ordinary(session: Session) -> Challenge | None:
    round_ = session.round
    assert round_.layout
    layout = _with_opening(round_, round_.layout)
    as_sent = FriendsBoard.of(layout)
    if (theirs := as_sent.fresh_round()).board.ended:
        return None
    this_game = round_.outcome()._replace(percent=theirs.percent_at(round_.board.score))
    outcome = as_sent.first_result(session) or this_game
    boards: list[Dealt | Layout] = [layout]
    if round_.mode.name not in (FIXED.name, IMPORTED) and layout.start:
        dealt = Dealt(layout.size, len(layout.mines), layout.start, round_.seed, round_.no_guess)
        boards += [dealt] if dealt.layout() == layout else []
    made = min((Challenge(board, outcome) for board in boards), key=lambda c: len(codes.write(c)))
    return _send(session, as_sent, made)


def _send(session: Session, board: NamedBoard, made: Challenge) -> Challenge:
    """An exact tie must not give a friend's code back, or they would take it for their own."""
    answered, mine = board.answered(session), made.outcome
    if answered and not (mine.beats(answered.outcome) or answered.outcome.beats(mine)):
        made = made._replace(ties=answered.ties + 1)
    while _verdict_on(session, made):
        made = made._replace(ties=made.ties + 1)
    board.note_sent(session, made)
    return made


def _verdict_on(session: Session, rival: Challenge) -> str | None:
    return session.store.recall(VERDICT + codes.write(rival))


def _with_opening(round_: Round, layout: Layout) -> Layout:
    """A board that was not dealt opens where the player began, unless that was a mine."""
    if round_.mode.name not in (FIXED.name, IMPORTED):
        return layout
    began = (move.square for move in round_.moves if move.action is Action.REVEAL)
    squares = (*began, layout.start, *neighbours(layout.size))
    return layout._replace(start=next(s for s in squares if s and s not in layout.mines))
