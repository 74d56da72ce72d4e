"""Hints, odds and the review."""

from fractions import Fraction

from minespeak.events import Event
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import HintInProgress, Session
from minespeak.rules.board import Board
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.moves import Obstacle
from minespeak.rules.pairs import Pair, pairs_with
from minespeak.solver import advice as solver
from minespeak.solver.coach import advise, best_move, judge, simpler_than
from minespeak.solver.constraints import WORK_LIMIT, Budget, TooHard
from minespeak.solver.odds import odds as exact_odds
from minespeak.wording.coach import Chance, Hint, Review
from minespeak.wording.hints import Step
from minespeak.wording.refusals import Blocked, Refusal, Refused

# "You lost" must not wait for a hard position; the review can.
_QUICK_LIMIT = WORK_LIMIT // 20


def hint(session: Session, call: Call[None]) -> Event:
    """Each step takes the cursor to what it speaks of.

    The answer is always a square to open, never a mine: players follow it with Space by habit.
    """
    round_, board = session.round, session.board
    guide = session.guide
    if guide and (own := guide.warn_of_aid(session, "hint") or guide.hint(session)):
        return own
    if board.exploded:
        return review(session, call)
    if board.ended:
        return Blocked(Obstacle.ENDED, session.spot, None)
    progress = session.hint
    # Once the answer is given it is repeated, until the player walks away from it.
    if (
        not progress
        or progress.board is not board
        or (progress.steps_given == len(Step) and round_.cursor != progress.advice.square)
    ):
        try:
            progress = HintInProgress(board, _advice(session), 0)
        except TooHard:
            return Refused(Refusal.TOO_HARD)
    advice, last = progress.advice, len(Step) - 1
    index = min(progress.steps_given, last) if isinstance(advice, solver.Proof) else last
    step = list(Step)[index]
    session.hint = progress._replace(steps_given=index + 1)
    round_.assisted = True
    simpler = None if progress.steps_given else simpler_than(advice, board, round_.cursor)
    if step is Step.ANSWER:
        round_.leap(advice.square)
    elif clues := (simpler.clue,) if simpler else solver.clues_to_look_at(advice):
        round_.leap(clues[0].square)
    return Hint(step, advice, simpler)


def _advice(session: Session) -> solver.Advice:
    round_, board = session.round, session.board
    if round_.layout is None:
        return solver.Opening(board.size.centre)
    advice, start = advise(board, round_.cursor), round_.safe_start
    if isinstance(advice, solver.Guess) and start and start not in board.numbers:
        return solver.Opening(start)
    return advice


def odds(session: Session, call: Call[None]) -> Event:
    round_, board, square = session.round, session.board, session.round.cursor
    if board.ended or square in board.numbers:
        return Blocked(Obstacle.ENDED if board.ended else Obstacle.ALREADY_OPEN, session.spot, None)
    if session.guide and (warning := session.guide.warn_of_aid(session, "odds")):
        return warning
    safe_first_move = round_.layout is None or square == round_.safe_start
    try:
        chance = Fraction(0) if safe_first_move else exact_odds(board, Budget()).chance(square)
    except TooHard:
        return Refused(Refusal.TOO_HARD)
    round_.assisted = True
    return Chance(session.spot, chance)


def review(session: Session, call: Call[None]) -> Event:
    board = session.board
    if board.exploded is None:
        return Refused(Refusal.NOT_LOST)
    clues = (board.clue(s) for s in neighbours(board.size)[board.exploded] if s in board.numbers)
    witnesses = (board.spot(c.square) for c in clues if c.needs == len(c.covered))
    verdict = verdict_on_loss(session, quickly=False)
    safe = None
    if verdict and not verdict.best_chance:
        safe = _safe_instead(board, board.exploded, verdict)
        verdict = verdict._replace(best=safe.square)
    witness, pair = next(witnesses, None), _pair_proving(board, board.exploded)
    return Review(board.exploded, verdict, board.wrong_flags, witness, safe, pair)


def _pair_proving(board: Board, mine: Square) -> Pair | None:
    """A clue that cannot share enough of its mines with another. A wrong flag would spoil it."""
    for square in neighbours(board.size)[mine]:
        for flipped in pairs_with(board, square) if square in board.numbers else ():
            pair = Pair(flipped.second, flipped.first)
            own = pair.only_second
            if mine in own and pair.second.needs - pair.first.needs == len(own):
                return None if board.wrong_flags else pair
    return None


def _safe_instead(board: Board, exploded: Square, verdict: solver.Verdict) -> solver.Advice:
    """The safe square with the simplest reason. If nothing proves one, the game starts there."""
    move = best_move(board, exact_odds(board, Budget()), exploded)
    return move if isinstance(move, solver.Proof) else solver.Opening(verdict.best)


def verdict_on_loss(session: Session, quickly: bool) -> solver.Verdict | None:
    board, start = session.board, session.round.safe_start
    assert board.exploded
    before = board._replace(exposed=frozenset(), exploded=None)
    try:
        verdict = judge(before, board.exploded, Budget(_QUICK_LIMIT if quickly else WORK_LIMIT))
    except TooHard:
        return None
    if (
        verdict
        and verdict.fault is solver.Fault.FORCED_GUESS
        and start
        and start not in board.numbers
    ):
        return solver.Verdict(solver.Fault.NEEDLESS_RISK, verdict.chance, start, Fraction(0))
    return verdict
