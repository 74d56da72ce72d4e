"""What minespeak analyze prints."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from minespeak.base.messages import Message, clauses, joined, msg, msg_in, plural, sentence
from minespeak.rules.board import Board
from minespeak.rules.clues import Source
from minespeak.rules.grid import Square
from minespeak.solver.odds import Odds
from minespeak.wording import phrases

TOO_HARD = msg("the position is past the solver's work limit, so there are no exact odds")
NOTHING_COVERED = msg("the position has no covered square")
JSON_HELP = msg("print one JSON object")


def impossible(board: Board, clue: Source | None) -> Message:
    if not isinstance(clue, Square):
        return plural(
            "the position is impossible with {count} mine",
            "the position is impossible with {count} mines",
            board.mine_count,
        )
    return msg(
        "the position is impossible: "
        "no layout fits the {number} at {place} and the clues around it",
        number=board.clue(clue).number,
        place=phrases.place(clue),
    )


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
