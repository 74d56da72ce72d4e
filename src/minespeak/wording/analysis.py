"""What minespeak analyze prints."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.solver.odds import Odds
from minespeak.wording import phrases

TOO_HARD = "the position is past the solver's work limit, so there are no exact odds"
NOTHING_COVERED = "the position has no covered square"


def impossible(board: Board, clue: Square | None) -> str:
    if clue is None:
        return f"the position is impossible with {phrases.mines(board.mine_count)}"
    where = phrases.the_clue(board.numbers[clue], clue)
    return f"the position is impossible: no layout fits {where} and the clues around it"


def rows(board: Board, known: Odds) -> Iterator[str]:
    """A line for each row with a covered square, reading neighbours with equal odds as one."""
    risks = {count: _risk(Fraction(count, known.layouts)) for count in set(known.mined.values())}
    for number in range(1, board.size.rows + 1):
        parts = []
        for count, run in groupby(board.size.row(number), key=known.mined.get):
            first, *others = (square.column for square in run)
            if count is not None:
                parts.append(f"{phrases.column_span(first, max([first, *others]))}, {risks[count]}")
        if parts:
            yield f"Row {number}: {'; '.join(parts)}"


def _risk(chance: Fraction) -> str:
    return "safe" if chance == 0 else "mine" if chance == 1 else str(phrases.chance(chance))
