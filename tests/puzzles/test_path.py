"""The path: the right next puzzle, with no choosing."""

import re

import pytest

from minespeak.boards.puzzles.path import PATH
from minespeak.wording.levels import EXAMPLES
from tests.players import Player
from tests.puzzles.solving import slip, solve
from tools.puzzles.checker import fillings


def on(player, day):
    player.session.world = player.session.world._replace(today=lambda: f"2026-12-{day}")


def solve_poorly(player):
    slip(player)
    return solve(player)


def test_three_perfect_solves_move_you_up_and_each_level_opens_with_its_example():
    player = Player()
    began = player.press("m", "Enter")
    for place, level in enumerate(PATH, 1):
        for number in 1, 2, 3:
            assert player.session.round.slot == f"puzzle {level} {number}"
            assert ("For example" in began.speech) == (number == 1)
            won = solve(player).speech
            assert ("You move up" in won) == (number == 3 and place < len(PATH))
            assert number == 3 or f"level {place} of 6, with {number} of 3 perfect" in won
            began = player.type("new" if number % 2 else "puzzle")
    assert "Path complete" in won and player.session.round.slot == "puzzle master 4"


def test_two_poor_solves_in_a_row_bring_the_example_back():
    player, heard = Player("puzzle"), []
    for play in solve_poorly, solve, solve_poorly, solve_poorly, solve_poorly:
        play(player)
        heard.append("For example" in player.type("new").speech)
    assert heard == [False, False, False, True, False]


def test_a_puzzle_with_a_mistake_comes_back_some_days_later_until_it_is_perfect():
    player = Player("puzzle")
    solve_poorly(player)
    on(player, 26)
    assert player.type("puzzle").speech.startswith("Subset puzzle 2.")
    on(player, 28)
    back = player.type("puzzle")
    assert back.speech.startswith("Subset puzzle 1, back for another try") and back.mistakes == 0
    assert "perfect. Subset puzzles, level 1 of 6, with 1 of 3" in solve(player).speech
    on(player, 31)
    assert player.type("puzzle").speech.startswith("Subset puzzle 2")


def test_playing_a_puzzle_again_at_once_does_not_move_you_up():
    player = Player("puzzle")
    solve_poorly(player)
    player.type("restart")
    won = solve(player)
    assert "perfect. A repeat does not count" in won.speech and "0 of 3 perfect" in won.speech
    assert "repeat does not count" in won.braille
    assert "1 solved, 0 perfect" in player.type("records").speech


def test_nothing_is_locked_and_a_chosen_level_goes_on():
    player = Player("puzzle chain")
    solve(player)
    assert player.type("new").speech.startswith("Chain puzzle 2")
    assert player.type("puzzle").speech.startswith("Subset puzzle 1")
    assert player.type("levels", "down", "enter").speech.startswith("Overlap puzzle 1")


@pytest.mark.parametrize(
    ("level", "safe", "mines"),
    [("subset", "", "Z"), ("overlap", "W", "Z"), ("chain", "WY", "XZ"), ("totals", "Z", ""),
     ("master", "Z", "")],
)  # fmt: skip
def test_an_example_is_sound(level, safe, mines):
    found = re.findall(r"(\d) of ((?:[V-Z](?:, )?)+)", str(EXAMPLES[level]))
    clues = [(frozenset(re.findall("[V-Z]", letters)), int(count)) for count, letters in found]
    ways = fillings(clues)
    assert frozenset.intersection(*ways) == set(mines)
    assert frozenset().union(*(letters for letters, _ in clues)).difference(*ways) == set(safe)
