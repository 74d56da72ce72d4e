"""Hints, odds and the review."""

from fractions import Fraction

from minespeak.events import Event
from minespeak.play.grammar.command import Call
from minespeak.play.state.round import Round
from minespeak.play.state.session import HintInProgress, Session
from minespeak.rules.board import Board
from minespeak.rules.clues import squares_of
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.moves import Action, Obstacle, opens, targets
from minespeak.solver import advice as solver
from minespeak.solver.coach import advise, best_move, judge, simpler_than
from minespeak.solver.constraints import WORK_LIMIT, Budget, TooHard
from minespeak.solver.odds import odds as exact_odds
from minespeak.solver.proofs import mine_proof, safe_proof
from minespeak.wording.hints import Hint, HintStep, OddsRead
from minespeak.wording.refusals import Blocked, Refusal, Refused
from minespeak.wording.review import FlagReview, Review

# "You lost" must not wait for a hard position; the review can.
_QUICK_LIMIT = WORK_LIMIT // 20


def hint(session: Session, call: Call[None]) -> Event:
    """The first step and the answer take the cursor to what they speak of, and say so.

    The answer is always a square to open, never a mine: players follow it with Space by habit.
    """
    round_, board = session.round, session.board
    activity = session.activity
    if own := activity.hint(session) or activity.warn_of_aid(session, "hint"):
        return own
    if board.exploded:
        return review(session, call)
    if board.ended:
        return Blocked(Obstacle.ENDED, session.spot)
    progress = session.hint
    # Once the answer is given it is repeated, until the player walks away from it.
    if (
        not progress
        or progress.board is not board
        or (progress.steps_given == len(HintStep) and round_.cursor != progress.advice.square)
    ):
        try:
            progress = HintInProgress(board, _advice(session), 0)
        except TooHard:
            return Refused(Refusal.TOO_HARD)
    advice, last = progress.advice, len(HintStep) - 1
    index = min(progress.steps_given, last) if isinstance(advice, solver.Proof) else last
    step = list(HintStep)[index]
    session.hint = progress._replace(steps_given=index + 1)
    round_.hints += not progress.steps_given
    activity.note_aid(session, "hint")
    simpler = None if progress.steps_given else simpler_than(advice, board, round_.cursor)
    if step is HintStep.ANSWER:
        round_.leap(advice.square)
    elif step is HintStep.WHERE:
        clues = [simpler.clue.square] if simpler else solver.clues_to_look_at(advice)
        round_.leap(clues[0] if clues else round_.cursor)
    letters = session.letters_for(None if step is HintStep.ANSWER else advice)
    return Hint(step, advice, simpler, letters, board.flags)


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
        return Blocked(Obstacle.ENDED if board.ended else Obstacle.ALREADY_OPEN, session.spot)
    if warning := session.activity.warn_of_aid(session, "odds"):
        return warning
    safe_first_move = round_.layout is None or square == round_.safe_start
    try:
        chance = Fraction(0) if safe_first_move else exact_odds(board, Budget()).chance(square)
    except TooHard:
        return Refused(Refusal.TOO_HARD)
    round_.hints += 1
    session.activity.note_aid(session, "odds")
    return OddsRead(session.spot, chance)


def review(session: Session, call: Call[None]) -> Event:
    board = session.board
    if board.exploded is None:
        return Refused(Refusal.NOT_LOST)
    if flag := misleading_flag(session.round):
        return _review_flag(session, flag)
    clues = map(board.clue, filter(board.shows_number, neighbours(board.size)[board.exploded]))
    witness = next((board.spot(c.square) for c in clues if c.needs == len(c.covered)), None)
    verdict = verdict_on_loss(session, quickly=False)
    safe = proof = None
    if verdict and verdict.chance == 1 and not witness:
        proof = mine_proof(board, exact_odds(board, Budget()), board.exploded)
    if verdict and not verdict.best_chance and not proof:
        safe = _safe_instead(board, board.exploded, verdict)
        verdict = verdict._replace(best=safe.square)
    letters = session.letters_for(proof or safe)
    return Review(board.exploded, verdict, board.wrong_flags, witness, safe, proof, letters)


def misleading_flag(round_: Round) -> Square | None:
    """The wrong flag that led a sweep to the mine, if the game was lost that way."""
    board, before, move = round_.board, round_.before, round_.moves[-1]
    assert board.exploded
    chosen = opens(before, move) and board.exploded in targets(before, move)
    if chosen and move.action is not Action.SWEEP:
        return None
    met = [clue.source for clue in board.clues_on([board.exploded]) if not clue.needs]
    return min(
        s for source in met for s in squares_of(source, board.size) if s in board.wrong_flags
    )


def _review_flag(session: Session, flag: Square) -> Event:
    """Judge a wrong flag by the board before the losing move, with that flag taken off."""
    before = session.round.before
    before = before._replace(flags=before.flags - {flag})
    try:
        known = exact_odds(before, Budget())
    except TooHard:
        return Refused(Refusal.TOO_HARD)
    wanted = known.safe & {flag} or known.safe
    proof = safe_proof(before, known, wanted, flag) if wanted else None
    return FlagReview(flag, proof, session.letters_for(proof))


def _safe_instead(board: Board, exploded: Square, verdict: solver.Verdict) -> solver.Advice:
    """The safe square with the simplest reason, or the board's safe start if no clue proves one."""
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
        and verdict.fault is solver.Cause.FORCED_GUESS
        and start
        and start not in board.numbers
    ):
        return solver.Verdict(solver.Cause.NEEDLESS_RISK, verdict.chance, start, Fraction(0))
    return verdict
