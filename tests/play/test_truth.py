"""What is said must be true now, and show the way on."""

import re

import pytest

from minespeak import Game
from tests.players import Player


@pytest.mark.parametrize("verbosity", ["full", "normal", "terse"])
def test_after_a_win_nothing_is_left_to_find(verbosity):
    player = Player("fixed", verbosity=verbosity)
    player.win()
    for line in ("status", "overview", "jump", "go 2 2", "where", "compare", "help", "finish"):
        reply = player.type(line)
        left_over = r"(?i)mines? left|unfinished|needs|\d of \d\b(?! flags)|\d+ (covered|clues?)"
        assert not re.search(left_over, f"{reply.speech} {reply.braille}"), reply


def test_a_zero_beside_a_flag_has_too_many_flags():
    game = Game("fixed")
    for line in ("flag 1 2", "reveal 1 1", "reveal 2 1", "reveal 2 2", "go 1 1"):
        game.send(line)
    assert game.send("finish").speech.endswith("1 flag too many")
    assert game.send("where").speech.endswith("1 flag too many")


def test_the_first_greeting_names_the_lessons_and_the_two_fast_keys():
    player = Player()
    for offer in ("Press 0 for the lessons", "J jumps", "D finishes"):
        assert offer in player.greeting.speech
    assert player.press("0").event == "lesson"


def test_a_loss_mentions_the_review():
    assert "Type review" in Game("fixed").send("reveal 3 1").speech


def test_a_board_id_asked_for_after_the_end_costs_nothing():
    player = Player("classic")
    player.type("reveal")
    player.win()
    player.type("share")
    assert not player.session.round.assisted


@pytest.mark.parametrize(("letter", "event"), [("а", "flagged"), ("Φ", "flagged"), ("ц", "where")])
def test_letters_of_other_alphabets_act_by_their_place_but_not_at_the_prompt(letter, event):
    game = Game("fixed")
    assert game.press(letter).event == event
    game.press(":")
    assert game.press(letter).speech == letter
