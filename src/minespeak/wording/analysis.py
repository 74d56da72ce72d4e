"""What minespeak analyze prints."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from minespeak.base.messages import Message, clauses, joined, msg, msg_in, sentence
from minespeak.rules.board import Board
from minespeak.solver.odds import Odds
from minespeak.wording import phrases

NOTHING_COVERED = msg("the position has no covered square")
JSON_HELP = msg("print one JSON object")


def rows(board: Board, known: Odds) -> Iterator[Message]:
    """A line for each row with a covered square, reading neighbours with equal odds as one."""
    risks = {count: _risk(Fraction(count, known.layouts)) for count in set(known.mined.values())}
    for number in range(1, board.size.rows + 1):
        parts = []
        for count, run in groupby(board.size.row(number), key=known.mined.get):
            first, *others = (square.column for square in run)
            if count is not None:
                columns = phrases.column_span(first, max([first, *others]))
                parts.append(clauses(columns, risks[count]))
        if parts:
            yield phrases.labelled(sentence(phrases.row(number)), joined("; ", parts))


def _risk(chance: Fraction) -> Message:
    if chance == 1:
        return msg_in("square", "mine")
    return phrases.chance(chance) if chance else msg("safe")
