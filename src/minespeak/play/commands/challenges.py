"""Making a challenge from a game, and playing one."""

from datetime import date
from hashlib import sha256

from minespeak.base.errors import MinespeakError
from minespeak.boards import challenge as codes
from minespeak.boards.challenge import Challenge, Dealt
from minespeak.boards.formats import tatham
from minespeak.boards.puzzles import Puzzle, puzzle_named
from minespeak.events import Event
from minespeak.events.context import Method
from minespeak.play import daily, puzzles
from minespeak.play.grammar.choices import PuzzleChoice
from minespeak.play.grammar.command import Call
from minespeak.play.state.named import NamedBoard, first_attempt, named_round, opened_round
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.grid import neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import CHALLENGE, FIXED, IMPORTED
from minespeak.rules.moves import Action, Move, apply, swept
from minespeak.rules.records import Outcome, day_of
from minespeak.settings.scopes import Scope
from minespeak.solver.constraints import Budget, TooHard
from minespeak.solver.odds import odds
from minespeak.wording.challenges import (
    NOT_ENDED,
    NOTHING_TO_PLAY,
    ChallengeBegan,
    ChallengeMade,
    ToBeat,
)
from minespeak.wording.refusals import NotShared

_MOST_SQUARES_SOLVED = 1000  # a larger board could keep the player waiting for seconds


def challenge(session: Session, call: Call[None]) -> Event:
    round_ = session.round
    first = first_attempt(session) if round_.name else None
    if not (round_.slot and (round_.board.ended or first)):
        return NotShared(NOT_ENDED)
    if not (made := _from_named(session) if round_.name else _from_ordinary(session)):
        return NotShared(NOTHING_TO_PLAY)
    code, address = codes.write(made), session.world.address
    by_ear = session.method is not Method.LINES
    just_heard = code in session.history[-1].speech
    link = address and f"{address}#{code}"
    copied = session.scope is Scope.WINDOW
    unheard = bool(round_.name) and (made.outcome.assisted or not round_.board.ended)
    return ChallengeMade(code, made.outcome, unheard, link, copied, by_ear, by_ear and just_heard)


def _from_named(session: Session) -> Challenge | None:
    round_, name = session.round, session.round.name or ""
    outcome = round_.outcome() if round_.board.ended else _own_outcome(session)
    day = day_of(name)
    board = date.fromisoformat(day) if day else puzzle_named(name)
    if not (outcome and (sent := board or (round_.rival and round_.rival.board))):
        return None
    return _remembered(session, name, Challenge(sent, outcome))


def _from_ordinary(session: Session) -> Challenge | None:
    round_ = session.round
    assert round_.layout
    layout = _with_opening(round_, round_.layout)
    theirs = opened_round(_name(layout), layout)
    if theirs.board.ended:
        return None
    percent = 100 if not round_.board.exploded else min(99, theirs.percent_at(round_.board.score))
    outcome = round_.outcome()._replace(percent=max(0, percent))
    boards: list[Dealt | Layout] = [layout]
    if round_.mode.name not in (FIXED.name, IMPORTED) and layout.start:
        dealt = Dealt(layout.size, len(layout.mines), layout.start, round_.seed, round_.no_guess)
        boards += [dealt] if dealt.layout() == layout else []
    made = min((Challenge(board, outcome) for board in boards), key=lambda c: len(codes.write(c)))
    return _remembered(session, _name(layout), made)


def _remembered(session: Session, name: str, made: Challenge) -> Challenge:
    """So that the answer is compared with the result that was sent."""
    session.store.remember(name, codes.write(made))
    return made


def _with_opening(round_: Round, layout: Layout) -> Layout:
    """A board that was not dealt opens where the player began, unless that was a mine."""
    if round_.mode.name not in (FIXED.name, IMPORTED):
        return layout
    began = (move.square for move in round_.moves if move.action is Action.REVEAL)
    squares = (*began, layout.start, *neighbours(layout.size))
    return layout._replace(start=next(s for s in squares if s and s not in layout.mines))


def _name(layout: Layout) -> str:
    return f"{CHALLENGE} {sha256(tatham.write(layout).encode()).hexdigest()[:12]}"


def begin(session: Session, rival: Challenge) -> ToBeat:
    """A day's board or a puzzle is played as itself, so that it has only one first attempt."""
    began: Event
    match rival.board:
        case date() as day:
            began = daily.begin(session, day.isoformat())
        case Puzzle(level, number):
            began = puzzles.begin(session, PuzzleChoice(level, number))
        case board:
            layout = board.layout() if isinstance(board, Dealt) else board
            if not layout or opened_round(CHALLENGE, layout).board.ended:
                raise MinespeakError(NOTHING_TO_PLAY)
            round_ = named_round(session, _name(layout), lambda: layout)
            round_.no_guess = isinstance(board, Dealt) and board.no_guess
            began = take_up(session, round_)
    session.round.rival = rival
    return ToBeat(began, rival.outcome, _own_outcome(session))


def take_up(session: Session, round_: Round) -> ChallengeBegan:
    session.switch_to(round_)
    session.guide = NamedBoard()
    round_.assisted |= _own_outcome(session) is not None  # the player has seen this board
    resumed = bool(round_.moves)
    guessing = False if round_.no_guess or resumed else _needs_a_guess(round_)
    return ChallengeBegan(round_.standing(), resumed, guessing)


def _own_outcome(session: Session) -> Outcome | None:
    if sent := codes.find(session.store.recall(session.round.slot or "") or ""):
        return sent.outcome
    first = first_attempt(session)
    return first and session.round.outcome(first)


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
