import pytest

from minespeak.play.lessons import course
from tests.players import Player

_COMMAND_FOR_EVENT = {"jumped": "jump", "flagged": "finish"}


def take_lesson(player, lesson):
    """Does what each step asks, and gives all that was said."""
    said = []
    for step in lesson["step"]:
        assert player.session.lesson.task == step["task"]
        match step:
            case {"hear": event}:
                said.append(player.type(_COMMAND_FOR_EVENT.get(event, event)))
            case {"at": square} | {"open": square} | {"flag": square} | {"unflag": square}:
                verb = "go" if "at" in step else "reveal" if "open" in step else "flag"
                said.append(player.type("{} {} {}".format(verb, *square)))
            case _:
                while not player.session.board.ended:
                    while "Type hint again" in player.type("hint").speech:
                        player.type("hint")
                    said.append(player.type("reveal"))
                    assert said[-1].event != "refused"
    return said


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
