"""The simplest reason why a square is safe."""

from collections.abc import Iterable, Iterator, Set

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

# Each proven mine, with the clues that prove it. One that the player has flagged needs none.
Grounds = dict[Square, tuple[Square, ...]]


def short_proof(
    board: Board, wanted: Set[Square], proven: Set[Square], near: Square, budget: Budget
) -> Proof | None:
    """A proof by one or two clues for any of `wanted`. It may rely on the `proven` mines."""
    rules = sorted(constraints(board), key=lambda rule: (near.distance(rule.clue), rule.clue))
    grounds: Grounds = dict.fromkeys(proven, ())
    while True:
        budget.spend(3 * len(rules))
        mines = set(grounds)
        open_rules = [rule.without(mines) for rule in rules]
        for rule, rest in zip(rules, open_rules, strict=True):
            if not rest.mines and (safe := rest.squares & wanted):
                return _one_clue(board, rule.clue, _nearest(safe, near), grounds)
        full = [rule for rule in open_rules if rule.mines == len(rule.squares)]
        found: Grounds = {square: (rule.clue,) for rule in full[::-1] for square in rule.squares}
        if not found:
            for rule, source in _decisive_pairs(open_rules, budget):
                alone = source.squares - rule.squares
                if safe := (rule.squares - source.squares) & wanted:
                    clues = board.spot(rule.clue), board.spot(source.clue)
                    square = _nearest(safe, near)
                    return TwoClues(
                        square, clues[0], rule.mines, clues[1], source.mines, len(alone)
                    )
                if alone:
                    pair = source.clue, rule.clue
                    found = dict.fromkeys(alone, pair + _relied_on(board, pair, grounds)) | found
        if not found:
            return None
        grounds |= found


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


def _one_clue(board: Board, clue: Square, safe: Square, grounds: Grounds) -> OneClue:
    mines = tuple(square for square in neighbours(board.size)[clue] if square in grounds)
    witnesses = tuple(map(board.spot, _relied_on(board, [clue], grounds)))
    each_alone = all(len(grounds[mine]) <= 1 for mine in mines)
    return OneClue(safe, board.spot(clue), mines, witnesses, each_alone)


def _relied_on(board: Board, clues: Iterable[Square], grounds: Grounds) -> tuple[Square, ...]:
    """The clues that prove the mines found so far around `clues`."""
    around = (square for clue in clues for square in neighbours(board.size)[clue])
    return tuple(dict.fromkeys(clue for square in around for clue in grounds.get(square, ())))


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
