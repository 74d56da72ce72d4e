"""A held key or a double click repeats only moves and reading."""

import random

import pytest

from minespeak.events.inputs import Key, Press
from minespeak.play.commands.table import COMMANDS
from minespeak.play.repeats import LEAPS, READING
from tests.players import Player

KEYS = sorted({*(key for command in COMMANDS.values() for key in command.keys), *"yn", "escape"})


def hold(player, key, repeats=3):
    """The replies to the repeats alone."""
    player.put(Key(key))
    replies = [player.put(Key(key, repeat=True)) for _ in range(repeats)]
    return [reply for reply in replies if reply]


@pytest.fixture
def player():
    player = Player("fixed")
    player.type("reveal 1 1", "go 3 1")
    return player


def test_what_may_repeat_is_in_the_table():
    assert {*READING, *LEAPS} <= COMMANDS.keys()


def test_a_held_enter_does_not_agree_to_its_own_question_or_talk_over_the_loss(player):
    player.type("set confirm on")
    assert hold(player, "enter") == [] and player.latest.reply.event == "question"
    assert hold(player, "enter") == [] and player.latest.reply.event == "lost"


@pytest.mark.parametrize("key", ["f", "h", "m", "g", ":", "z", "v", "n", "p", "escape", "x", "!"])
def test_a_held_key_decides_once(player, key):
    assert hold(player, key) == []


@pytest.mark.parametrize(
    ("before", "key"),
    [("", "right"), ("", "l"), ("", "u"), ("m", "down"), (":", "f"), (":go 1", "backspace")],
)
def test_moves_reading_and_typing_repeat(player, before, key):
    for character in before:
        player.press(character)
    assert len(hold(player, key)) == 3


def test_the_arrow_that_answers_a_question_does_not_go_on_to_move(player):
    player.press(".")
    assert hold(player, "down") == [] and player.latest.reply.event == "flagged"
    assert len(hold(player, "down")) == 3


def test_in_a_list_the_arrows_repeat_and_the_key_for_the_next_group_does_not(player):
    player.type("clues")
    assert (len(hold(player, "down")), hold(player, "pagedown")) == (3, [])


def test_a_remapped_key_repeats_as_its_command_does(player):
    player.type("set key f down", "set key 2 flag")
    assert (len(hold(player, "f")), hold(player, "2")) == (3, [])


def test_of_buttons_too_only_moves_and_reading_repeat(player):
    answered = [
        name for name in ("flag", "hint", "menu", "around") if player.put(Press(name, "", True))
    ]
    assert answered == ["around"]


@pytest.mark.parametrize("game", ["classic", "puzzle medium 3", "learn 9"])
def test_no_repeat_changes_the_board_or_what_is_open(game):
    chooser, player = random.Random(game), Player(game)
    session = player.session
    for key in chooser.choices([key for key in KEYS if key != "q"], k=400):
        player.put(Key(key))
        before = (
            session.board,
            [*session.layers],
            session.round.assisted,
            {**session.settings.chosen},
        )
        player.put(Key(key, repeat=True))
        assert (
            session.board,
            session.layers,
            session.round.assisted,
            session.settings.chosen,
        ) == before, key


@pytest.mark.parametrize(
    ("key", "event"),
    [
        (Key("ب", place="f"), "flagged"),  # Arabic
        (Key("ф", place="f"), "flagged"),  # phonetic Russian, where the usual layout has A
        (Key("а", place="unknown"), "error"),
        (Key("ि", place="f"), "flagged"),  # a Hindi vowel sign
        (Key("۲", place="2"), "moved"),  # a Persian digit
        (Key("é", place="2"), "error"),  # French
    ],
)
def test_another_alphabet_acts_by_the_place_that_is_reported(player, key, event):
    assert player.put(key).event == event
