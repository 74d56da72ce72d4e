"""The simplest reason why a square is safe."""

from collections.abc import Iterable, Iterator, Set

from minespeak.rules.board import Board
from minespeak.rules.grid import Square, neighbours
from minespeak.solver.advice import (
    Counted,
    Grounds,
    MineTotal,
    OneClue,
    Proof,
    SeveralClues,
    TwoClues,
)
from minespeak.solver.constraints import Budget, Constraint, Impossible, TooHard, by_square
from minespeak.solver.field import Field
from minespeak.solver.odds import Odds
from minespeak.solver.regions import Region, split


class _Proven:
    """The mines that a proof may count on, and the clues that prove them."""

    def __init__(self, field: Field, flagged: Set[Square]) -> None:
        self._field, self._board = field, field.board
        self._plain = field.plain_mines() - flagged
        self.mines = self._plain | flagged
        self._by_pairs: dict[Square, tuple[Square, ...]] = {}

    def add(self, found: dict[Square, tuple[Square, Square]]) -> None:
        """Mines, each with the pair that proves it from those already here."""
        self._by_pairs |= {mine: (*pair, *self._proving(pair)) for mine, pair in found.items()}
        self.mines.update(found)

    def to_retell(self, clue: Square) -> bool:
        return not self._plain.isdisjoint(neighbours(self._board.size)[clue])

    def counted(self, clue: Square) -> Counted:
        around = neighbours(self._board.size)[clue]
        mines = tuple(square for square in around if square in self.mines)
        flags = tuple(square for square in around if square in self._board.flags)
        return Counted(self._board.spot(clue), mines, mines == flags)

    def grounds(self, *clues: Square) -> Grounds:
        each_alone = self._by_pairs.keys().isdisjoint(self._around(clues))
        return Grounds(tuple(map(self._board.spot, self._proving(clues))), each_alone)

    def _proving(self, clues: Iterable[Square]) -> list[Square]:
        around = self._around(clues)
        proving = [clue for square in around for clue in self._by_pairs.get(square, ())]
        witnesses = [self._field.witnesses(square) for square in around if square in self._plain]
        # The clue that proves most goes first, so that few need be named.
        while witnesses := [some for some in witnesses if set(some).isdisjoint(proving)]:
            everyone = [clue for some in witnesses for clue in some]
            proving.append(max(everyone, key=everyone.count))
        return list(dict.fromkeys(proving))

    def _around(self, clues: Iterable[Square]) -> list[Square]:
        return sorted({square for clue in clues for square in neighbours(self._board.size)[clue]})


def short_proof(
    board: Board, wanted: Set[Square], flagged: Set[Square], near: Square, budget: Budget
) -> Proof | None:
    """A proof by one or two clues for any of `wanted`. The `flagged` mines need no proving."""
    field = Field(board)
    proven = _Proven(field, flagged)
    rules = field.constraints(proven.mines)
    rules.sort(key=lambda rule: (near.distance(rule.clue), rule.clue))
    while True:
        budget.spend(3 * len(rules))
        if done := [r for r in rules if not r.mines and not wanted.isdisjoint(r.squares)]:
            clue, squares, _ = next((r for r in done if not proven.to_retell(r.clue)), done[0])
            square = nearest(squares & wanted, near)
            return OneClue(square, proven.counted(clue), proven.grounds(clue))
        found: dict[Square, tuple[Square, Square]] = {}
        for rule, source in _decisive_pairs(rules, budget):
            if safe := (rule.squares - source.squares) & wanted:
                return TwoClues(
                    nearest(safe, near),
                    proven.counted(rule.clue),
                    proven.counted(source.clue),
                    tuple(sorted(rule.squares & source.squares)),
                    proven.grounds(rule.clue, source.clue),
                )
            for mine in source.squares - rule.squares:
                found.setdefault(mine, (source.clue, rule.clue))
        if not found:
            return None
        proven.add(found)
        rules = [rest for rule in rules if (rest := rule.without(proven.mines)).squares]


def long_proof(
    board: Board, odds: Odds, wanted: Set[Square], near: Square, budget: Budget
) -> Proof:
    """A proof for one of `wanted`, which `odds` shows to be safe."""
    around = neighbours(board.size)
    if by_clues := wanted & odds.safe_by_clues:
        square, flags = nearest(by_clues, near), odds.mines_by_clues & board.flags
        clues = _clues_that_prove(board, square, flags, budget)
        beside = flags.intersection(s for clue in clues for s in around[clue])
        return SeveralClues(square, tuple(map(board.spot, clues)), tuple(sorted(beside)))
    square = nearest(wanted, near)
    untouched = not any(s in board.numbers for s in around[square])
    unproven = board.mine_count - len(odds.mines_by_clues)
    return MineTotal(square, unproven, untouched and odds.fewest_mines == board.mine_count)


def nearest(squares: Iterable[Square], near: Square) -> Square:
    return min(squares, key=lambda square: (near.distance(square), square))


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
    rules = [rule.without({square}) for rule in Field(board).constraints(mines)]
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
        for group in split([rule for rule in rules if rule.squares]):
            Region(group, budget)
    except Impossible:
        return True
    return False
