"""What to tell a player who is stuck, has made a mistake, or has just lost."""

from collections.abc import Iterable

from minespeak.rules.board import Board
from minespeak.rules.grid import Square, neighbours
from minespeak.solver.advice import (
    Advice,
    Cause,
    Guess,
    OneClue,
    Opening,
    PlainMine,
    Proof,
    TooManyFlags,
    Verdict,
)
from minespeak.solver.constraints import Budget, TooHard
from minespeak.solver.odds import Odds, odds
from minespeak.solver.proofs import mine_proof, nearest, safe_proof, short_proof
from minespeak.solver.single_clues import plain_mines


def advise(board: Board, near: Square) -> Advice:
    """A flag that cannot be right, or else the best next square. Raises TooHard."""
    covered = neighbours(board.size).keys() - board.numbers.keys()
    mines = board.given_flags.union(plain_mines(board))
    # With no flag in doubt, a short proof is the answer whatever the odds are.
    if board.flags <= mines and (proof := short_proof(board, covered, board.flags, near)):
        return proof
    try:
        known = odds(board, Budget())
    except TooHard:
        found = board.flags & mines
        if advice := _too_many_flags(board, near) or short_proof(board, covered, found, near):
            return advice
        raise
    if wrong := known.safe & board.flags:
        return safe_proof(board, known, wrong, near)
    return _too_many_flags(board, near) or best_move(board, known, near)


def best_move(board: Board, known: Odds, near: Square) -> Proof | Guess:
    if safe := known.safe:
        return safe_proof(board, known, safe, near)
    square = _safest(board, known, near)
    return Guess(square, known.chance(square))


def explain(board: Board, known: Odds, near: Square) -> Proof | None:
    """Why `near` is safe or a mine. If it could be either, why another square is."""
    unflagged = known.mines - board.flags
    if near in unflagged or not known.safe:
        return mine_proof(board, known, nearest(unflagged, near)) if unflagged else None
    return safe_proof(board, known, known.safe & {near} or known.safe, near)


def simpler_than(advice: Advice, board: Board, near: Square) -> PlainMine | None:
    """A mine that one clue proves, if `advice` is harder to see. A wrong flag matters more."""
    simple = isinstance(advice, OneClue)
    if simple or isinstance(advice, Opening | TooManyFlags) or advice.square in board.flags:
        return None
    witnesses = plain_mines(board)
    if not (mines := witnesses.keys() - board.flags):
        return None
    mine = nearest(mines, near)
    return PlainMine(mine, board.spot(nearest(witnesses[mine], near)))


def judge(board: Board, square: Square, budget: Budget) -> Verdict | None:
    """On opening `square`, or None if it was provably safe. Raises TooHard."""
    known = odds(board, budget)
    chance, best = known.chance(square), _safest(board, known, square)
    if chance == 0:
        return None
    if chance == 1:
        fault = Cause.PROVABLE_MINE
    else:
        fault = Cause.FORCED_GUESS if known.mined[best] else Cause.NEEDLESS_RISK
    return Verdict(fault, chance, best, known.chance(best))


def _safest(board: Board, known: Odds, near: Square) -> Square:
    fewest = min(known.mined.values())
    safest = {square for square, count in known.mined.items() if count == fewest}
    return nearest(safest - board.flags or safest, near)


def _too_many_flags(board: Board, near: Square) -> TooManyFlags | None:
    numbers = (c for c in board.clues_on(board.flags) if isinstance(c.source, Square))
    if crowded := [clue.square for clue in numbers if clue.needs < 0]:
        square = nearest(crowded, near)
        return TooManyFlags(square, board.clue(square))
    return None


def arrangement(board: Board, square: Square, mined: bool, among: Iterable[Square]) -> set[Square]:
    """One way to place the mines `among` some squares, with `square` as given. One must exist.

    Raises TooHard. It depends on the visible board alone, so it tells nothing of the real mines.
    """
    budget = Budget()
    if mined:
        given = board.given_flags | {square}
        board = board._replace(flags=board.flags | given, given_flags=given)
    else:
        board = _taken_as_safe(board, square)
    wanted, known = sorted(among), odds(board, budget)
    for each in wanted:
        if 0 < known.mined.get(each, 0) < known.layouts:
            board = _taken_as_safe(board, each)
            known = odds(board, budget)
    return (known.mines | board.given_flags).intersection(wanted)


def _taken_as_safe(board: Board, square: Square) -> Board:
    return board._replace(numbers={**board.numbers, square: None})
