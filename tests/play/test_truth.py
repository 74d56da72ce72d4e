"""What is said must be true now, and show the way on."""

import re

import pytest

from minespeak import Game
from minespeak.events.inputs import Heard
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


@pytest.mark.parametrize(("letter", "event"), [("н", "closed"), ("д", "started"), ("y", "started")])
def test_the_russian_letter_for_no_never_agrees_though_it_is_on_the_y_key(letter, event):
    player = Player("expert", language="ru")
    assert player.press("Space", "n", letter).event == event


@pytest.mark.parametrize(
    ("before", "heard"),
    [(["reveal", "go 9 9"], "finish one two"), (["daily"], "new"), (["learn"], "new")],
)
def test_a_doubted_utterance_changes_nothing_until_yes(before, heard):
    player = Player("classic", seed=2)
    was = player.type(*before)
    asked = player.put(Heard(heard, sure=False))
    assert (asked.event, asked.cursor, asked.flags) == ("question", was.cursor, was.flags)
    assert player.put(Heard("yes")).event in ("flagged", "started", "lesson")


def test_new_at_launch_after_the_daily_board_discards_no_other_game():
    player = Player("expert")
    opened = player.type("reveal").revealed
    player.type("daily", "jump")
    greeting = Player(store=player.store, new=True).greeting
    assert greeting.revealed == opened and "give its mode with --new" in greeting.speech


def test_a_flag_from_a_pipe_makes_the_game_assisted(run):
    assert "assisted" in run("classic", "--save", lines=["flag", "status"]).stdout


@pytest.mark.parametrize(("name", "stored"), [("hundred", "hundred"), ("Two", "2")])
def test_a_bookmark_has_one_name_for_a_number(name, stored):
    player = Player("fixed")
    player.type(f"bookmark {name}")
    assert list(player.session.round.bookmarks) == [stored]
