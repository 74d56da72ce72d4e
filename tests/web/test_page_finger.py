"""Whole games with one finger. benchmarks/touch.py counts the activations over many boards."""

from minespeak.play.activities.lessons.course import COURSE
from tests.web.finger import Finger
from tests.web.phone import PHONE


def test_a_finger_finishes_the_lessons_and_wins_classic_the_daily_board_and_puzzles(new_tab):
    tab = new_tab(**PHONE)
    tab.play("?mode=classic&seed=1")
    finger = Finger(tab)
    finger.reveal(5, 5)
    assert finger.play_on(), finger.heard

    finger.choose("Menu", "Daily board")
    assert finger.play_on(), finger.heard

    for level in ("Easy", "Medium", "Hard"):
        finger.choose("Menu", "More", "Puzzle levels", f"{level} .*")
        assert finger.solve_puzzle(), finger.heard

    for lesson in COURSE:
        finger.choose("Menu", "Lessons", f"{lesson.title}.*")
        assert finger.take_lesson(), finger.heard
