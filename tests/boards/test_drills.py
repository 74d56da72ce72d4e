from fractions import Fraction
from itertools import combinations, product

import pytest

from minespeak.boards.deal import chance_from
from minespeak.boards.drills import PATTERNS, Idea, deal_drill
from minespeak.solver.coach import explain
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds


def positions(pattern, count=12):
    chance = chance_from(1)
    return [deal_drill(pattern, chance) for _ in range(count)]


def risks(board):
    """The chance of a mine on each covered square, by trying every layout."""
    covered, clues = board.covered(), board.clues()
    fitting = [
        mines
        for mines in map(set, combinations(covered, board.flags_left))
        if all(len(mines.intersection(clue.covered)) == clue.needs for clue in clues)
    ]
    return {s: Fraction(sum(s in mines for mines in fitting), len(fitting)) for s in covered}


def proven(board):
    return {square: risk for square, risk in risks(board).items() if risk in (0, 1)}


def proven_by(clues):
    squares = sorted({square for clue in clues for square in clue.covered})
    trials = (
        dict(zip(squares, bits, strict=True)) for bits in product((0, 1), repeat=len(squares))
    )
    fits = [t for t in trials if all(sum(t[s] for s in c.covered) == c.needs for c in clues)]
    return {s: fits[0][s] for s in squares if len({fit[s] for fit in fits}) == 1}


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.name)
def test_a_position_turns_on_its_idea(pattern):
    for position, layout in positions(pattern):
        board, known = position.board, proven(position.board)
        assert known
        assert all((square in layout.mines) == risk for square, risk in known.items())
        assert board.flags <= layout.mines and bool(board.flags) == pattern.flagged
        assert not any(board.clue(square).decided for square in board.numbers)
        if pattern.idea is Idea.COUNTING:
            assert not odds(board, Budget()).safe_by_clues
            continue
        clues, length = board.clues(), pattern.idea.count("-") + 1
        runs = [clues[start : start + length] for start in range(len(clues) - length + 1)]
        named = [run for run in runs if pattern.idea in (needs_of(run), needs_of(run[::-1]))]
        assert known in map(proven_by, named)


def needs_of(clues):
    return "-".join(str(clue.needs) for clue in clues)


@pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.name)
def test_the_solver_takes_the_flags_as_right_and_explains_every_square(pattern):
    for position, _ in positions(pattern):
        board, known = position.board, odds(position.board, Budget())
        assert risks(board) == {square: known.chance(square) for square in board.covered()}
        certain = proven(board)
        for square in board.covered():
            settled = explain(board, known, square).square
            assert settled == square if square in certain else settled in certain
