"""What a second press means, by what the first one did."""

import pytest

from minespeak.events.inputs import Click, FinishClick, ItemClick, ModeClick, Press, SquareClick
from minespeak.live.mouse import DOUBLE_CLICK_MS, Mouse, MouseButton
from minespeak.rules.board import Board
from minespeak.rules.grid import Size, Square

LEFT, MIDDLE, RIGHT = MouseButton
CLUE, COVERED = Square(1, 1), Square(2, 2)
BOARD = Board(Size(3, 3), 1, {CLUE: 1})
HERE, AWAY = (10, 10), (90, 90)


def second_press(first, second, held=False, after=100, place=HERE, board=BOARD):
    mouse = Mouse(wobble=5)
    assert mouse.press(*first, BOARD, HERE, 0) == first[1]
    if not held:
        mouse.release()
    return mouse.press(*second, board, place, after)


def on(square, button=LEFT):
    return button, SquareClick(square, button is RIGHT)


def test_the_middle_button_finishes_and_is_answered_off_the_board_too():
    assert Mouse().press(*on(COVERED, MIDDLE), BOARD, HERE, 0) == FinishClick(COVERED)
    assert Mouse().press(MIDDLE, ModeClick(), BOARD, HERE, 0) == Click()


@pytest.mark.parametrize(("first", "second"), [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_both_buttons_finish_a_clue_and_do_no_second_thing_to_a_covered_square(first, second):
    assert second_press(on(CLUE, first), on(CLUE, second), held=True) == FinishClick(CLUE)
    assert second_press(on(COVERED, first), on(COVERED, second), held=True) is None
    assert second_press(on(CLUE, first), on(CLUE, second)) == on(CLUE, second)[1]


def test_the_button_that_flagged_can_be_held_on_the_way_to_the_clue():
    finished = second_press(on(COVERED, RIGHT), on(CLUE), held=True, after=3000, place=AWAY)
    assert finished == FinishClick(CLUE)


def test_a_double_click_finishes_its_clue_though_the_board_has_scrolled_under_it():
    assert second_press(on(CLUE), on(CLUE)) == FinishClick(CLUE)
    assert second_press(on(CLUE), on(COVERED), place=(12, 12)) == FinishClick(CLUE)
    assert second_press(on(CLUE), on(COVERED), place=AWAY) == SquareClick(COVERED)
    assert second_press(on(CLUE), on(CLUE), after=DOUBLE_CLICK_MS + 1) == SquareClick(CLUE)


def test_a_double_click_does_not_act_on_what_its_first_half_uncovered():
    revealed = BOARD._replace(numbers={CLUE: 1, COVERED: 1})
    assert second_press(on(COVERED), on(COVERED), board=revealed) is None
    assert second_press((LEFT, ItemClick(0)), on(COVERED)) is None


@pytest.mark.parametrize("target", [ItemClick(0), Press("new"), SquareClick(COVERED)])
def test_a_double_click_chooses_once_though_the_same_place_can_be_chosen_again(target):
    assert second_press((LEFT, target), (LEFT, target)) is None


@pytest.mark.parametrize("press", [on(COVERED, RIGHT), (LEFT, ModeClick())])
def test_a_switch_can_be_thrown_twice_quickly(press):
    assert second_press(press, press) == press[1]
