import random
import re

import pytest

from minespeak.events.inputs import Route
from minespeak.play.activities.lessons.course import COURSE
from minespeak.play.conversation import Follower
from minespeak.settings.kinds import SHIPPED
from minespeak.storage.store import Store
from tests.players import Player, take_lesson

NUMBERS = range(1, len(COURSE) + 1)
WANDERING = [*"fffdjxhkuwspiy,.79 ;/'", "Up", "Down", "Left", "Right", "End", "Page Down"]


@pytest.mark.parametrize("number", NUMBERS)
def test_the_keys_that_a_lesson_names_take_it_through_every_step(number):
    player, plan = Player(), COURSE[number - 1]
    player.type(f"learn {number}")
    heard = " ".join(reply.speech for reply in take_lesson(player)).lower()
    assert [str(s.about) for s in plan.steps if str(s.about).lower() not in heard] == []
    assert str(plan.closing).lower() in heard
    assert not player.store.records().played


@pytest.mark.parametrize("number", NUMBERS)
@pytest.mark.slow
def test_they_do_so_from_wherever_random_keys_have_led(number):
    for seed in range(40):
        player, chooser = Player(undo=True), random.Random(seed)
        player.type(f"learn {number}")
        for key in chooser.choices([*WANDERING, "flagmode", "undo"], k=chooser.randrange(40)):
            player.type(key) if key in ("flagmode", "undo") else player.press(key)
        if player.session.layers:
            player.press("Escape")
        assert str(COURSE[number - 1].closing) in take_lesson(player)[-1].speech


def test_help_and_the_hint_give_the_way_from_where_the_cursor_is_now():
    player = Player()
    player.type("learn 6", "where", "flag 3 1", "go 1 3")
    way = "Press Down Arrow twice, then press Left Arrow twice, then press Space"
    assert way in player.press("h").speech
    assert way in player.press("?").speech


def test_braille_puts_the_keys_first():
    player = Player()
    player.type("learn 1")
    assert player.press("h").braille.startswith("Press Right Arrow twice. ")


def test_five_lessons_lead_to_a_puzzle_and_the_old_game_is_kept():
    player, titles = Player("classic"), []
    opened, reply = player.type("reveal").revealed, player.press("0")
    while reply.event == "lesson":
        titles.append(reply.speech.partition(":")[0])
        closing, reply = take_lesson(player)[-1].speech, player.press("n")
    assert titles == ["Lesson 1", "Lesson 2", "Lesson 3", "Lesson 4", "Last lesson"]
    assert "tones, braille and supposing" in closing
    assert player.session.round.slot.startswith("puzzle ")
    assert "lesson" not in Player("classic", player.store).greeting.speech
    assert player.type("play classic").revealed == opened


@pytest.mark.parametrize("language", SHIPPED)
def test_a_lessons_steps_can_be_typed_as_they_are_said(language):
    player = Player()
    player.type(f"set language {language}")
    *_, name, count = player.type("learn 1").speech.split()
    assert player.type(f"{name} {count}").cursor == (1, 3)


@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("number", NUMBERS)
def test_no_step_runs_past_35_words(number, language):
    player, tasks = Player(), []
    player.type(f"learn {number}")
    player.conversation.followers.append(listener := Follower())
    listener.announced = lambda _: tasks.append(player.session.activity.task(player.session))
    take_lesson(player)
    steps = set(map(Player(language=language).session.language.say, tasks))
    too_long = [step for step in steps if len(re.findall(r"\S*\w\S*", step)) > 35]
    assert len(steps) > 2 and too_long == []


def test_the_goodbye_and_the_next_run_name_the_same_lesson():
    player = Player()
    player.type("learn 1")
    take_lesson(player)
    assert "Lesson 2 is waiting" in player.type("learn 1", "quit").speech
    later = Player(store=player.store)
    assert "lesson 2" in later.greeting.speech
    later.type(f"learn {len(COURSE)}")
    take_lesson(later)
    assert later.type("learn").speech.startswith("Lesson 2:")


def test_a_resumed_puzzle_says_what_is_waiting_unless_it_was_asked_for():
    player = Player()
    player.type("learn 3", "puzzle easy 5", "clues", "flag c")
    later = Player(store=player.store)
    assert later.greeting.speech.endswith("Press 0 for lesson 3")
    assert "lesson" not in later.type("puzzle easy 5").speech


@pytest.mark.parametrize("line", ["learn 11", "set tones on"])
def test_tones_that_cannot_be_heard_say_why(line):
    assert "Earcons are off" in Player(earcons=False).type(line).speech
    assert "Earcons are off" not in Player().type(line).speech


def test_the_course_resumes_where_it_was_left_and_marks_what_is_done():
    store = Store()
    first = Player(store=store)
    first.press("0")
    take_lesson(first)
    later = Player(store=store)
    assert later.press("0").speech.startswith("Lesson 2:")
    later.type("learn 5")
    assert Player(store=store).press("0").speech.startswith("Lesson 5:")
    later.press("m", "l", "Enter")
    panel = later.conversation.scene().panel
    assert [line.endswith(", done") for line in panel.lines[:2]] == [True, False]
    assert panel.selected == 4


@pytest.mark.parametrize("sign", ["nothing", "setting", "routing key"])
def test_the_braille_lesson_is_for_those_who_read_braille(sign):
    player = Player(braille_row=sign == "setting")
    if sign == "routing key":
        player.put(Route(None))
    assert player.type("learn 9", "new").speech.startswith("Lesson 10") == (sign != "nothing")


def test_a_returning_player_hears_what_is_waiting():
    store = Store()
    Player(store=store).type("learn 4")
    assert "Press 0 for lesson 4" in Player(store=store).greeting.speech
    store = Store()
    Player(store=store).type("flag")
    assert "Today's daily board is waiting" in Player(store=store).greeting.speech


def test_the_lesson_after_the_fourth_has_its_number_only_when_asked_for_by_it():
    player = Player()
    player.type("learn 4")
    take_lesson(player)
    assert player.press("n").speech.startswith("Last lesson: Letters.")
    assert "The last lesson is waiting" in player.press("q").speech
    later = Player(store=player.store)
    assert "Press 0 for the last lesson" in later.greeting.speech
    assert later.press("0").speech.startswith("Last lesson: Letters.")
    assert later.type("learn 12").speech.startswith("Lesson 12: Letters.")


def test_a_lesson_that_ends_without_a_win_offers_next_as_the_others_do():
    player = Player("learn 2", view="touch")
    player.type("around", "go 3 1")
    assert player.type("around").speech.endswith("Choose Next for the next lesson")
    assert [button.label for button in player.conversation.scene().offers] == ["Next"]
