"""The simplest reason why a square is safe, or a mine."""

from collections.abc import Iterable, Set
from contextlib import suppress

from minespeak.rules.board import Board
from minespeak.rules.clues import Source
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.groups import LETTERS
from minespeak.solver.advice import MineTotal, OneClue, Proof, Reasoning, Refutation, SeveralClues
from minespeak.solver.arguments import argue, refute
from minespeak.solver.chains import MOST_CLUES, Chain
from minespeak.solver.constraints import WORK_LIMIT, Budget, Constraint, Impossible, TooHard
from minespeak.solver.odds import Odds
from minespeak.solver.regions import Region, split
from minespeak.solver.single_clues import constraints, mines_left, plain_mines

_EXPLAINING = WORK_LIMIT // 4  # for each kind of proof that is tried


def short_proof(
    board: Board, wanted: Set[Square], flagged: Set[Square], near: Square
) -> Proof | None:
    """One clue, or pairs, that show one of `wanted` safe. The `flagged` mines need no proving."""
    if proof := _by_one_clue(board, wanted, flagged, near):
        return proof
    return _argument(constraints(board, flagged), wanted, False, near, 2)


def safe_proof(board: Board, odds: Odds, wanted: Set[Square], near: Square) -> Proof:
    """For one of `wanted`, which `odds` shows to be safe."""
    # A flag that the odds bear out is a mine the player has found, and needs no retelling.
    flagged = odds.mines & board.flags
    if proof := _by_one_clue(board, wanted, flagged, near):
        return proof
    if lettered := _in_letters(board, odds, wanted, False, near):
        return lettered
    square = nearest(wanted, near)
    untouched = not board.clues_on([square])
    unproven = board.mine_count - len(odds.mines_by_clues)
    return MineTotal(square, unproven, untouched and odds.fewest_mines == board.mine_count)


def mine_proof(board: Board, odds: Odds, mine: Square) -> Reasoning | Refutation | None:
    """None if it cannot be told in steps."""
    proof = _in_letters(board, odds, {mine}, True, mine)
    return None if isinstance(proof, SeveralClues) else proof


def nearest(squares: Iterable[Square], near: Square) -> Square:
    return min(squares, key=lambda square: (near.distance(square), square))


def _by_one_clue(
    board: Board, wanted: Set[Square], flagged: Set[Square], near: Square
) -> OneClue | None:
    proving = plain_mines(board)
    plain = proving.keys() - flagged
    around, mines = neighbours(board.size), plain | flagged
    done = {
        source: squares
        for source, squares, needs in constraints(board, mines)
        if isinstance(source, Square) and not needs and not wanted.isdisjoint(squares)
    }
    if not done:
        return None
    clue = min(done, key=lambda c: (not plain.isdisjoint(around[c]), near.distance(c), c))
    grounds: list[Square] = []
    witnesses = [proving[square] for square in around[clue] if square in plain]
    # The clue that proves most goes first, so that few need be named.
    while witnesses := [some for some in witnesses if set(some).isdisjoint(grounds)]:
        everyone = [witness for some in witnesses for witness in some]
        grounds.append(max(everyone, key=everyone.count))
    return OneClue(
        nearest(done[clue] & wanted, near),
        board.spot(clue),
        tuple(square for square in around[clue] if square in mines),
        tuple(map(board.spot, grounds)),
    )


def _in_letters(
    board: Board, odds: Odds, wanted: Set[Square], mined: bool, near: Square
) -> Reasoning | Refutation | SeveralClues | None:
    """The mines left are a clue too, if all their squares can have letters.

    While easy mines are still unflagged, that telling would be far longer than a MineTotal's.
    """
    flagged = odds.mines & board.flags
    rules, count = constraints(board, flagged), mines_left(board, flagged)
    provable = odds.safe_by_clues | odds.mines_by_clues
    by_clues = wanted & provable
    if by_clues and (argument := _argument(rules, by_clues, mined, near, MOST_CLUES, provable)):
        return argument
    lettered = 0 < count.mines < len(count.squares) <= len(LETTERS)
    if lettered and plain_mines(board).keys() <= flagged:
        rules.append(count)
        if argument := _argument(rules, wanted, mined, near, MOST_CLUES, odds.safe | odds.mines):
            return argument
    elif not by_clues:
        return None
    square = nearest(by_clues or wanted, near)
    needed = _rules_that_prove(rules, square, mined, Budget(_EXPLAINING))
    # With more clues than it needs, or for another square, a supposition may fail in fewer steps.
    others = sorted(by_clues or wanted, key=lambda other: (near.distance(other), other))
    budget = Budget(_EXPLAINING)
    with suppress(TooHard):
        for some, each in [(needed, square), *((rules, other) for other in others)]:
            if refuted := refute(some, each, not mined, budget):
                return Refutation(each, mined, tuple(refuted[0]), *refuted[1:])
    return SeveralClues(square, tuple(needed))


def _argument(
    rules: list[Constraint],
    wanted: Set[Square],
    mined: bool,
    near: Square,
    most_clues: int,
    about: Set[Square] | None = None,
) -> Reasoning | None:
    def effort(way: list[Chain]) -> tuple[int, Source]:
        """A letter more to hear is as bad as a square further to go."""
        last = way[-1].rule
        return sum(chain.length for chain in way) + last.distance(near), last.clue

    try:
        ways = argue(rules, wanted, mined, most_clues, Budget(_EXPLAINING), about)
    except TooHard:
        return None
    way = min(ways, key=effort, default=None)
    return Reasoning(nearest(way[-1].squares & wanted, near), tuple(way)) if way else None


def _rules_that_prove(
    rules: list[Constraint], square: Square, mined: bool, budget: Budget
) -> list[Constraint]:
    """Rules that together settle `square`, pared down while the budget lasts."""

    def prove(some: list[Constraint]) -> bool:
        otherwise = Constraint.without_safe if mined else Constraint.without
        return _contradictory([otherwise(rule, {square}) for rule in some], budget)

    rules = sorted(rules, key=lambda rule: (rule.distance(square), rule.clue))
    with suppress(TooHard):  # the rules kept so far still prove it
        enough = 2
        while enough < len(rules) and not prove(rules[:enough]):
            enough *= 2
        rules = rules[:enough]
        for rule in rules[::-1]:
            fewer = [other for other in rules if other is not rule]
            if prove(fewer):
                rules = fewer
    return rules


def _contradictory(rules: list[Constraint], budget: Budget) -> bool:
    budget.spend(10 * len(rules))
    if not all(0 <= rule.mines <= len(rule.squares) for rule in rules):
        return True
    try:
        for group in split([rule for rule in rules if rule.squares]):
            Region(group, budget)
    except Impossible:
        return True
    return False
