from itertools import product

import pytest

from minespeak.boards.deal import chance_from
from minespeak.boards.drills import PATTERNS, Idea, deal_drill, risks
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds


def positions(pattern, count=12):
    chance = chance_from(1)
    return [deal_drill(pattern, chance) for _ in range(count)]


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
        needs = "-".join(str(clue.needs) for clue in position.clues)
        assert pattern.idea in (needs, needs[::-1])
        assert known == proven_by(position.clues)


@pytest.mark.parametrize("pattern", [p for p in PATTERNS if not p.flagged], ids=lambda p: p.name)
def test_without_flags_the_judge_agrees_with_the_solver(pattern):
    for position, _ in positions(pattern, 5):
        known = odds(position.board, Budget())
        assert risks(position.board) == {square: known.chance(square) for square in known.mined}
