"""What the clues of a board say, and what follows from them one at a time."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from minespeak.rules.board import Board
from minespeak.rules.clues import MINES_LEFT, Source, squares_of
from minespeak.rules.grid import Square, neighbours
from minespeak.solver.constraints import Budget, Constraint, Impossible, by_square


class Settled(NamedTuple):
    safe: list[Square]
    mines: list[Square]
    rules: list[Constraint]  # on the other squares that clues count
    untouched: list[Square]


def constraints(board: Board, mines: Set[Square] = frozenset()) -> list[Constraint]:
    """What the numbers and totals say of the unopened squares other than `mines`.

    No flag is trusted unless it is among `mines`, or was given.
    """
    stated, known = _stated(board), board.given_flags | mines
    return [rest for rule in stated if (rest := rule.without(known)).squares]


def mines_left(board: Board, mines: Set[Square]) -> Constraint:
    """What the count of mines says of the unopened squares other than `mines`."""
    return Constraint(MINES_LEFT, _unopened(board), board.mine_count).without(mines)


def settle(board: Board, budget: Budget) -> Settled:
    """Raises Impossible or TooHard."""
    rules = [rule.without(board.given_flags) for rule in _stated(board)]
    budget.spend(board.size.area + 10 * len(rules))
    touching, safe, mines = by_square(rules), list[Square](), sorted(board.given_flags)
    waiting = list(range(len(rules)))
    for index in waiting:
        source, squares, needs = rules[index]
        if not 0 <= needs <= len(squares):
            raise Impossible(source)
        if squares and needs in (0, len(squares)):
            (mines if needs else safe).extend(squares)
            subtract = Constraint.without if needs else Constraint.without_safe
            for other in {other for square in squares for other in touching[square]}:
                rules[other] = subtract(rules[other], squares)
                waiting.append(other)
    untouched = sorted(_unopened(board).difference(touching, mines))
    return Settled(safe, mines, [rule for rule in rules if rule.squares], untouched)


def plain_mines(board: Board) -> dict[Square, list[Square]]:
    """Each mine that a number proves by having just that many unopened neighbours, with those."""
    witnesses: dict[Square, list[Square]] = {}
    for source, squares, mines in _stated(board):
        if mines == len(squares) and isinstance(source, Square):
            for mine in squares:
                witnesses.setdefault(mine, []).append(source)
    return witnesses


def _stated(board: Board) -> Iterable[Constraint]:
    """Numbers in reading order, and then totals. One that is met with no square left is omitted."""
    around, unopened = neighbours(board.size), _unopened(board)
    counted: list[tuple[Source, tuple[Square, ...], int | None]] = [
        (square, around[square], board.numbers[square]) for square in sorted(board.numbers)
    ]
    counted += [(t, squares_of(t, board.size), n) for t, n in sorted(board.totals.items())]
    return [
        Constraint(source, squares, number)
        for source, every, number in counted
        if number is not None and ((squares := unopened.intersection(every)) or number)
    ]


def _unopened(board: Board) -> frozenset[Square]:
    return frozenset(neighbours(board.size).keys() - board.numbers.keys())
