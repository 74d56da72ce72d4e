import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, islice

import ms_toollib
import pytest

from minespeak.boards.deal import chance_from, deal
from minespeak.boards.formats import mine
from minespeak.boards.formats.text import numbered_lines
from minespeak.rules.board import Board
from minespeak.rules.clues import MINES_LEFT, Span, Total, squares_of
from minespeak.rules.grid import Size, Square
from minespeak.rules.modes import CLASSIC, EXPERT, INTERMEDIATE, custom
from minespeak.solver import advice as kinds
from minespeak.solver.coach import advise, judge
from minespeak.solver.constraints import WORK_LIMIT, Budget, Impossible, TooHard
from minespeak.solver.odds import odds
from minespeak.solver.solved import kept
from minespeak.wording import phrases
from tests.players import positions, safe_squares

HOME = Square(1, 1)


def position(mines, *rows):
    text = "\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows])
    return mine.read(numbered_lines(text), trust_marks=False).board


def scattered(seed):
    chooser = random.Random(seed)
    mode = custom(Size(5, 4), chooser.randint(1, 5))
    layout = deal(mode, HOME, chooser.random)
    opened = chooser.sample(safe_squares(layout), chooser.randint(2, 9))
    lines = [Total(span, number) for span in (Span.ROW, Span.COLUMN) for number in range(1, 5)]
    hidden, totals = chooser.sample(opened, seed % 3), chooser.sample(lines, seed % 2 * 3)
    given = {"opened": opened, "hidden": hidden, "totals": totals}
    return layout._replace(**{name: frozenset(some) for name, some in given.items()}).first_board()


def fitting(board, clues, squares, counts):
    wanted = [(squares_of(clue, board.size), board.clue(clue).number) for clue in clues]
    for count in counts:
        for mines in map(set, combinations(squares, count)):
            if all(len(mines.intersection(among)) == number for among, number in wanted):
                yield mines


@pytest.mark.parametrize("seed", range(0, 200, 50))
def test_odds_and_hints_agree_with_brute_force(seed):
    for board in map(scattered, range(seed, seed + 50)):
        clues = [clue.source for clue in board.clues()]
        layouts = list(fitting(board, clues, board.covered(), [board.mine_count]))
        hits = Counter(mine for layout in layouts for mine in layout)
        known = odds(board, Budget())
        assert (known.layouts, known.mined) == (len(layouts), {s: hits[s] for s in board.covered()})
        advice, fewest = advise(board, HOME), min(hits[s] for s in board.covered())
        assert hits[advice.square] == fewest
        assert isinstance(advice, kinds.Proof) == (fewest == 0)


def test_the_clues_that_a_hint_names_are_enough_to_prove_it():
    checked = Counter()
    for board in map(scattered, range(1500)):
        if isinstance(advice := advise(board, HOME), kinds.InLetters) and len(advice.rules) > 2:
            clues = [rule.clue for rule in advice.rules]
            squares = {square for clue in clues for square in board.clue(clue).covered}
            layouts = list(fitting(board, clues, squares, range(7)))
            assert advice.square in squares and not any(advice.square in m for m in layouts)
            checked.update(getattr(clue, "span", Square) for clue in clues)
    assert min(checked[kind] for kind in (Square, Span.ROW, Span.COLUMN, MINES_LEFT.span)) >= 3


def test_odds_agree_with_ms_toollib_on_1000_positions():
    modes = (CLASSIC, INTERMEDIATE, EXPERT)
    games = (islice(positions(modes[seed % 3], seed), 0, 60, 4) for seed in range(1000))
    boards = list(islice((board for game in games for _, board in game), 1000))
    assert len(boards) == 1000
    for board in boards:
        rows = range(1, board.size.rows + 1)
        cells = [[board.numbers.get(square, 10) for square in board.size.row(n)] for n in rows]
        expected, _ = ms_toollib.cal_probability_onboard(cells, board.mine_count)
        known = odds(board, Budget())
        for (row, column), count in known.mined.items():
            assert abs(count / known.layouts - expected[row - 1][column - 1]) < 1e-9


@pytest.mark.parametrize(
    ("board", "kind", "square"),
    [
        (position(1, "01H", "01H", "011", "000"), kinds.OneClue, (1, 3)),
        (position(2, "1111", "HHHH"), kinds.Reasoning, (2, 3)),
        (position(1, "1HH", "HHH"), kinds.Reasoning, (1, 3)),
        (position(1, "1" + "H" * 14, "H" * 15), kinds.MineTotal, (1, 3)),
        (position(1, "1H", "1H"), kinds.Guess, (1, 2)),
    ],
)
def test_the_simplest_deduction_is_chosen(board, kind, square):
    advice = advise(board, HOME)
    assert (type(advice), advice.square) == (kind, square)


def test_a_flag_is_never_proof():
    board = position(1, "1H", "1H")._replace(flags=frozenset({Square(1, 2)}))
    assert advise(board, HOME) == kinds.Guess(Square(2, 2), Fraction(1, 2))


def steps_taken(board, limit):
    budget = Budget(limit)
    try:
        return odds(board, budget), budget.left
    except TooHard:
        return None


def test_what_was_kept_changes_neither_the_odds_nor_where_the_work_limit_falls():
    for _, board in islice(positions(EXPERT, 0), 0, 150, 3):
        warm = steps_taken(board, WORK_LIMIT)
        needed = WORK_LIMIT - warm[1]
        for limit, expected in [(WORK_LIMIT, warm), (needed, (warm[0], 0)), (needed - 1, None)]:
            assert steps_taken(board, limit) == expected
            kept.clear()
            assert steps_taken(board, limit) == expected


def test_what_is_kept_stays_within_its_room(monkeypatch):
    monkeypatch.setattr("minespeak.solver.solved.ROOM", 3000)
    kept.clear()
    seen = set()
    for _, board in positions(EXPERT, 1):
        odds(board, Budget())
        seen |= kept.regions.keys()
        assert sum(region.cost for region in kept.regions.values()) <= 3000
    assert len(seen) > 5 * len(kept.regions)


def test_the_order_in_which_squares_opened_changes_nothing():
    for _, board in islice(positions(EXPERT, 2), 0, 150, 10):
        backwards = board._replace(numbers=dict(reversed(board.numbers.items())))
        assert steps_taken(board, WORK_LIMIT) == steps_taken(backwards, WORK_LIMIT)
        assert advise(board, HOME) == advise(backwards, HOME)


@pytest.mark.parametrize(
    "board",
    [
        position(5, "4H", "HH"),
        position(1, "0H1"),
        position(1, "1HH", "2HH"),
        position(3, "1H", "1H"),
    ],
)
def test_an_impossible_position_is_refused(board):
    with pytest.raises(Impossible):
        odds(board, Budget())


def test_past_the_work_limit_there_is_no_answer():
    mode = custom(Size(99, 99), 2000)
    layout = deal(mode, HOME, chance_from(0))
    opened = random.Random(0).sample(safe_squares(layout), 2000)
    with pytest.raises(TooHard):
        odds(Board(mode.size, mode.mines, {s: layout.counts[s] for s in opened}), Budget())


@pytest.mark.parametrize(
    ("board", "square", "fault"),
    [
        (position(1, "1HH"), (1, 2), kinds.Cause.PROVABLE_MINE),
        (position(1, "1HH", "1HH"), (1, 2), kinds.Cause.NEEDLESS_RISK),
        (position(1, "1H", "1H"), (1, 2), kinds.Cause.FORCED_GUESS),
    ],
)
def test_the_verdict_on_a_loss(board, square, fault):
    assert judge(board, Square(*square), Budget()).fault is fault


def test_a_risk_is_never_rounded_away():
    assert str(phrases.chance(Fraction(1, 10**9))) == "under 1 percent"
    assert str(phrases.chance(1 - Fraction(1, 10**9))) == "over 99 percent"
    assert str(phrases.chance(Fraction(1, 3))) == "about 33 percent"
