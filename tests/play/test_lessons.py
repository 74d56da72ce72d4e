import pytest

from minespeak.play.lessons import course
from tests.players import Player, take_lesson


@pytest.mark.parametrize("number", range(1, len(course()["lesson"]) + 1))
def test_each_lesson_can_be_played_to_its_end(number):
    player, lesson = Player(), course()["lesson"][number - 1]
    player.type(f"learn {number}")
    said = take_lesson(player, lesson)
    assert lesson["closing"] in said[-1].speech
    assert not any("{" in reply.speech for reply in said)
    assert not player.store.records().played


def test_the_last_lesson_leads_to_a_no_guess_practice_game_and_the_old_game_is_kept():
    player = Player("classic")
    opened = player.type("reveal").revealed
    assert "practice, 6 by 6, 5 mines, no guessing" in player.type("learn 8", "new").speech
    assert player.type("play classic").revealed == opened
