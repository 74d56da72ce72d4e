"""Hints, odds and the review. The solver is imported on first use, to keep the launch short."""

from minespeak.events import Event
from minespeak.events.coach import Chance, Hint, Review, Step
from minespeak.events.refusals import Blocked, Refusal, Refused
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import HintInProgress, Session
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.moves import Obstacle
from minespeak.solver import advice as solver
from minespeak.solver.constraints import WORK_LIMIT, Budget, TooHard

# "You lost" must not wait for a hard position; the review can.
_QUICK_LIMIT = WORK_LIMIT // 20


def hint(session: Session, call: Call[None]) -> Event:
    """Each step takes the cursor to what it speaks of."""
    round_, board = session.round, session.board
    if board.exploded:
        return review(session, call)
    if board.ended:
        return Blocked(Obstacle.ENDED, session.spot, None)
    if session.guide and (own := session.guide.hint(session)):
        return own
    progress = session.hint
    if not progress or progress.board is not board or progress.steps_given == len(Step):
        try:
            progress = HintInProgress(board, _advice(session), 0)
        except TooHard:
            return Refused(Refusal.TOO_HARD)
    advice = progress.advice
    index = progress.steps_given if isinstance(advice, solver.Proof) else len(Step) - 1
    step = list(Step)[index]
    session.hint = progress._replace(steps_given=index + 1)
    round_.assisted = True
    round_.leap(advice.square if step is Step.ANSWER else _first_clue(advice) or round_.cursor)
    return Hint(step, advice)


def _advice(session: Session) -> solver.Advice:
    from minespeak.solver.coach import advise

    round_, board = session.round, session.board
    if round_.layout is None:
        return solver.Opening(board.size.centre)
    advice, start = advise(board, round_.cursor), round_.safe_start
    if isinstance(advice, solver.Guess) and start and start not in board.numbers:
        return solver.Opening(start)
    return advice


def _first_clue(advice: solver.Advice) -> Square | None:
    if isinstance(advice, solver.OneClue | solver.TwoClues):
        return advice.clue.square
    return advice.clues[0].square if isinstance(advice, solver.SeveralClues) else None


def odds(session: Session, call: Call[None]) -> Event:
    from fractions import Fraction

    from minespeak.solver.odds import odds

    round_, board, square = session.round, session.board, session.round.cursor
    if board.ended or square in board.numbers:
        return Blocked(Obstacle.ENDED if board.ended else Obstacle.ALREADY_OPEN, session.spot, None)
    safe_first_move = round_.layout is None or square == round_.safe_start
    try:
        chance = Fraction(0) if safe_first_move else odds(board, Budget()).chance(square)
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
    return Review(board.exploded, verdict, board.wrong_flags, next(witnesses, None))


def verdict_on_loss(session: Session, quickly: bool) -> solver.Verdict | None:
    from fractions import Fraction

    from minespeak.solver.coach import judge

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
