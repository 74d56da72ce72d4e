from hashlib import sha256

import pytest

from minespeak.boards.puzzles import COUNT, LEVELS, Level, Puzzle, bank_line, deal_puzzle
from minespeak.rules.grid import Size, Square
from minespeak.rules.layout import Layout
from tests.puzzles.grader import steps
from tools.puzzles.search import find

# The clues that the hardest steps need, and the fewest such steps.
GRADES = {Level.EASY: (2, 3), Level.MEDIUM: (3, 2), Level.HARD: (4, 1)}
RELEASED = {
    Level.EASY: "ee04f47fc33e78cc",
    Level.MEDIUM: "edd021b052c3be85",
    Level.HARD: "fe076134ba0d3505",
}


def layouts(level, count=COUNT):
    return [deal_puzzle(Puzzle(level, number)) for number in range(1, count + 1)]


@pytest.mark.parametrize("level", LEVELS)
def test_a_released_puzzle_never_changes(level):
    boards = [
        (tuple(p.size), tuple(p.start), sorted(map(tuple, p.mines))) for p in layouts(level, 1000)
    ]
    assert sha256(repr(boards).encode()).hexdigest()[:16] == RELEASED[level]


@pytest.mark.parametrize("level", LEVELS)
def test_every_puzzle_is_different_and_of_its_level(level):
    (clues, fewest), every = GRADES[level], layouts(level)
    assert len({layout.mines for layout in every}) == COUNT
    for number, layout in enumerate(every, 1):
        assert layout.start not in layout.mines and not layout.counts[layout.start]
        needed = steps(layout, clues)
        assert needed and needed.count(clues) >= fewest, number


def test_the_grader_knows_a_guess_and_a_pair():
    guess = Layout(Size(3, 2), frozenset({Square(1, 3)}), Square(1, 1))
    pair = Layout(Size(3, 3), frozenset({Square(3, 1), Square(3, 3)}), Square(1, 1))
    assert (steps(guess, 4), steps(pair, 1), max(steps(pair, 4))) == (None, None, 2)


@pytest.mark.parametrize("level", LEVELS)
def test_the_tool_finds_what_the_bank_holds(level):
    puzzle = Puzzle(level, 1)
    assert bank_line(find(puzzle)) == bank_line(deal_puzzle(puzzle))
