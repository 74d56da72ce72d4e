from hashlib import sha256

import pytest

from minespeak.boards.puzzles import SIZES, Level, Puzzle, deal_puzzle
from minespeak.rules.grid import Size, Square
from minespeak.rules.layout import Layout
from tools import ROOT
from tools.puzzles import checker
from tools.puzzles.__main__ import lines_after
from tools.puzzles.checker import Skill, problems, settled, thoughts

RELEASED = {
    Level.EASY: "ee04f47fc33e78cc",
    Level.MEDIUM: "edd021b052c3be85",
    Level.HARD: "fe076134ba0d3505",
    Level.SUBSET: "9c34a7a61d9595ea",
    Level.OVERLAP: "bb660599861ad2d4",
    Level.COUNTING: "15c006cb619c9685",
    Level.CHAIN: "2229b1f1d8af7599",
    Level.TOTALS: "ce1dbefc0c90dab3",
    Level.MASTER: "3661d1b484a6d832",
}


def bank(level):
    return (ROOT / f"src/minespeak/boards/puzzles/{level}.txt").read_text().splitlines()


def layouts(level, count):
    return [deal_puzzle(Puzzle(level, number)) for number in range(1, count + 1)]


@pytest.mark.parametrize("level", SIZES)
def test_a_released_puzzle_never_changes(level):
    boards = [
        (tuple(p.size), tuple(p.start), sorted(map(tuple, p.mines))) for p in layouts(level, 1000)
    ]
    assert sha256(repr(boards).encode()).hexdigest()[:16] == RELEASED[level]


@pytest.mark.parametrize("level", [level for level in Level if level not in SIZES])
def test_a_released_line_never_changes(level):
    assert sha256("\n".join(bank(level)[:300]).encode()).hexdigest()[:16] == RELEASED[level]


def test_a_line_is_read_square_by_square():
    layout = deal_puzzle(Puzzle(Level.TOTALS, 1))
    rows, *totals = bank(Level.TOTALS)[0].split()
    marks = {(r, c): m for r, row in enumerate(rows.split("/"), 1) for c, m in enumerate(row, 1)}
    for squares, kinds in ((layout.mines, "*"), (layout.opened, "o?"), (layout.hidden, ",?")):
        assert squares == {square for square, mark in marks.items() if mark in kinds}
    assert [f"{span.name[0].lower()}{n}" for span, n in sorted(layout.totals)] == totals


def test_no_two_puzzles_have_the_same_digest():
    """A board that has been seen is known by it, so a twin would count as assisted."""
    every = [layout.digest for level in Level for layout in layouts(level, level.puzzles)]
    assert len(set(every)) == len(every)


@pytest.mark.parametrize("level", Level)
def test_a_sample_is_of_its_level(level):
    assert list(problems(level, range(1, level.puzzles + 1, max(1, level.puzzles // 30)))) == []


@pytest.mark.parametrize(
    ("level", "dealt", "problem"),
    [
        (Level.SUBSET, Level.OVERLAP, "1 is not won"),
        (Level.OVERLAP, Level.SUBSET, "1 has too few steps"),
        (Level.CHAIN, Level.COUNTING, "1 is not won"),
        (Level.MASTER, Level.CHAIN, "1 has too few steps"),
        (Level.TOTALS, Level.CHAIN, "1 has too few steps"),
        (Level.CHAIN, Level.CHAIN, "two puzzles open with the same list"),
    ],
)
def test_the_checker_rejects_another_level_and_a_repeat(monkeypatch, level, dealt, problem):
    monkeypatch.setattr(checker, "deal_puzzle", lambda _: deal_puzzle(Puzzle(dealt, 1)))
    assert next(problems(level, [1, 2])).startswith(problem)


def test_the_checker_knows_a_guess_a_pair_and_the_count():
    guess = Layout(Size(3, 2), frozenset({Square(1, 3)}), Square(1, 1))
    pair = Layout(Size(3, 3), frozenset({Square(3, 1), Square(3, 3)}), Square(1, 1))
    assert thoughts(guess, [Skill(None, count=True)]) is None
    assert thoughts(pair, []) is None and thoughts(pair, [Skill(2)])
    assert settled([(frozenset("AB"), 1)], (frozenset("ABC"), 1)) == ({"C"}, set())


@pytest.mark.parametrize("level", Level)
def test_the_tool_finds_what_the_bank_holds(level):
    lines = bank(level)
    done = 0 if level in SIZES else 5
    assert next(lines_after(level, lines[:done])) == lines[done]
