"""The simplest reason why a square is safe."""

from collections.abc import Iterator, Set

from minespeak.rules.board import Board
from minespeak.rules.grid import Square, neighbours
from minespeak.solver.advice import MineTotal, OneClue, Proof, SeveralClues, TwoClues
from minespeak.solver.constraints import (
    Budget,
    Constraint,
    Impossible,
    TooHard,
    by_square,
    constraints,
)
from minespeak.solver.odds import Odds
from minespeak.solver.regions import regions


def short_proof(
    board: Board, wanted: Set[Square], proven: Set[Square], near: Square, budget: Budget
) -> Proof | None:
    """A proof by one or two clues for any of `wanted`. It may rely on the `proven` mines."""
    rules = sorted(constraints(board), key=lambda rule: (near.distance(rule.clue), rule.clue))
    mines = set(proven)
    while True:
        budget.spend(3 * len(rules))
        open_rules = [rule.without(mines) for rule in rules]
        for rule, rest in zip(rules, open_rules, strict=True):
            if not rest.mines and (safe := rest.squares & wanted):
                return _one_clue(
                    board, rule, rule.squares - rest.squares, _nearest(safe, near), rules
                )
        found = {s for rule in open_rules if rule.mines == len(rule.squares) for s in rule.squares}
        if not found:
            for rule, source in _decisive_pairs(open_rules, budget):
                alone = source.squares - rule.squares
                if safe := (rule.squares - source.squares) & wanted:
                    clues = board.spot(rule.clue), board.spot(source.clue)
                    square = _nearest(safe, near)
                    return TwoClues(
                        square, clues[0], rule.mines, clues[1], source.mines, len(alone)
                    )
                found |= alone
        if not found:
            return None
        mines |= found


def long_proof(
    board: Board, odds: Odds, wanted: Set[Square], near: Square, budget: Budget
) -> Proof:
    """A proof for one of `wanted`, which `odds` shows to be safe."""
    if by_clues := wanted & odds.safe_by_clues:
        square = _nearest(by_clues, near)
        clues = _clues_that_prove(board, square, odds.mines & board.flags, budget)
        return SeveralClues(square, tuple(board.spot(clue) for clue in clues))
    square = _nearest(wanted, near)
    untouched = not any(s in board.numbers for s in neighbours(board.size)[square])
    return MineTotal(square, board.mine_count - len(odds.mines), untouched)


def _nearest(squares: Set[Square], near: Square) -> Square:
    return min(squares, key=lambda square: (near.distance(square), square))


def _one_clue(
    board: Board, rule: Constraint, mines: Set[Square], safe: Square, rules: list[Constraint]
) -> OneClue:
    unflagged = mines - board.flags
    witnesses = (r for r in rules if r.mines == len(r.squares) and unflagged <= r.squares)
    witness = next((board.spot(r.clue) for r in witnesses), None) if unflagged else None
    return OneClue(safe, board.spot(rule.clue), tuple(sorted(mines)), witness, not unflagged)


def _decisive_pairs(
    rules: list[Constraint], budget: Budget
) -> Iterator[tuple[Constraint, Constraint]]:
    """Pairs in which the second, even with its own squares full, gives the first all it needs."""
    touching = by_square(rules)
    for index, rule in enumerate(rules):
        others = sorted({other for square in rule.squares for other in touching[square]} - {index})
        budget.spend(2 + len(others))
        for source in (rules[other] for other in others):
            if source.mines - rule.mines == len(source.squares - rule.squares):
                yield rule, source


def _clues_that_prove(
    board: Board, square: Square, mines: Set[Square], budget: Budget
) -> list[Square]:
    """Clues that together rule out a mine on `square`, pared down while the budget lasts."""
    rules = [rule.without(mines) for rule in constraints(board)]
    rules = [rule.without({square}) for rule in rules if rule.squares]
    rules.sort(key=lambda rule: (square.distance(rule.clue), rule.clue))
    try:
        enough = 2
        while enough < len(rules) and not _contradictory(rules[:enough], budget):
            enough *= 2
        rules = rules[:enough]
        for rule in rules[::-1]:
            fewer = [other for other in rules if other is not rule]
            if _contradictory(fewer, budget):
                rules = fewer
    except TooHard:
        pass  # the clues kept so far still prove it
    return [rule.clue for rule in rules]


def _contradictory(rules: list[Constraint], budget: Budget) -> bool:
    budget.spend(10 * len(rules))
    if not all(0 <= rule.mines <= len(rule.squares) for rule in rules):
        return True
    try:
        regions([rule for rule in rules if rule.squares], budget)
    except Impossible:
        return True
    return False
