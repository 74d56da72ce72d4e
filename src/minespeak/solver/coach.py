"""What to tell a player who is stuck, or who has just lost."""

from minespeak.rules.board import Board
from minespeak.rules.grid import Square, neighbours
from minespeak.solver.advice import Advice, Fault, Guess, Proof, TooManyFlags, Verdict
from minespeak.solver.constraints import WORK_LIMIT, Budget, TooHard
from minespeak.solver.odds import Odds, odds
from minespeak.solver.proofs import long_proof, short_proof

_EXPLAINING = WORK_LIMIT // 4


def advise(board: Board, near: Square) -> Advice:
    """A flag that cannot be right, or else the best next square. Raises TooHard."""
    try:
        known = odds(board, Budget())
    except TooHard:
        covered = neighbours(board.size).keys() - board.numbers.keys()
        advice = _too_many_flags(board, near) or short_proof(
            board, covered, set(), near, Budget(_EXPLAINING)
        )
        if advice is None:
            raise
        return advice
    if wrong := known.safe & board.flags:
        return _prove(board, known, wrong, near)
    return _too_many_flags(board, near) or best_move(board, known, near)


def best_move(board: Board, known: Odds, near: Square) -> Proof | Guess:
    if safe := known.safe:
        return _prove(board, known, safe, near)
    square = _safest(board, known, near)
    return Guess(square, known.chance(square))


def judge(board: Board, square: Square, budget: Budget) -> Verdict | None:
    """On opening `square`, or None if it was provably safe. Raises TooHard."""
    known = odds(board, budget)
    chance, best = known.chance(square), _safest(board, known, square)
    if chance == 0:
        return None
    if chance == 1:
        fault = Fault.PROVABLE_MINE
    else:
        fault = Fault.FORCED_GUESS if known.mined[best] else Fault.NEEDLESS_RISK
    return Verdict(fault, chance, best, known.chance(best))


def _prove(board: Board, known: Odds, safe: set[Square], near: Square) -> Proof:
    # A flag that the odds bear out is a mine the player has found, and needs no retelling.
    found = known.mines & board.flags
    try:
        proof = short_proof(board, safe, found, near, Budget(_EXPLAINING))
    except TooHard:
        proof = None
    return proof or long_proof(board, known, safe, near, Budget(_EXPLAINING))


def _safest(board: Board, known: Odds, near: Square) -> Square:
    return min(known.mined, key=lambda s: (known.mined[s], s in board.flags, near.distance(s), s))


def _too_many_flags(board: Board, near: Square) -> TooManyFlags | None:
    around = neighbours(board.size)
    beside_flags = {s for flag in board.flags for s in around[flag] if s in board.numbers}
    for square in sorted(beside_flags, key=lambda s: (near.distance(s), s)):
        if (clue := board.clue(square)).needs < 0:
            return TooManyFlags(square, clue)
    return None
