"""One way to place the mines that fits all that is visible."""

from collections.abc import Iterable

from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds


def arrangement(board: Board, square: Square, mined: bool, among: Iterable[Square]) -> set[Square]:
    """The mines `among` some squares, where `square` is as given. That has to be possible.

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
