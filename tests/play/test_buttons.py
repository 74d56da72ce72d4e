"""A button is found from memory, so it never takes another meaning."""

import random
from itertools import islice

import pytest

from minespeak.events.inputs import Answer, ItemClick, Press, SquareClick, Tap
from minespeak.rules.grid import Square
from minespeak.view.shown import shown
from tests.players import Player

GAMES = ["new classic", "puzzle easy 1", "daily", "drill", "learn 1", "learn 4", "learn 9"]


def random_touches(chooser, scene_now):
    while True:
        scene = scene_now()
        size = scene.standing.board.size
        square = Square(chooser.randint(1, size.rows), chooser.randint(1, size.columns))
        pressed = [button.put for button in (*scene.buttons, *scene.offers, *scene.tap_modes)]
        yield chooser.choice([*pressed, Tap(square), Tap(square), ItemClick(square.row - 1)])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("confirm", ["on", "off"])
def test_each_place_keeps_its_command_and_the_way_out_is_the_first_offer(game, confirm):
    player = Player(view="touch")
    player.type(f"set confirm {confirm}")
    scene_now = player.conversation.scene
    usual = shown(scene_now(), None)["buttons"]
    assert {"Reveal", "Flag", "Jump", "Finish", "Menu"} < {button["label"] for button in usual}
    player.type(game)
    rows = set()
    for touch in islice(random_touches(random.Random(game + confirm), scene_now), 150):
        player.put(touch)
        drawn = shown(scene_now(), None)
        assert drawn["buttons"] == usual, touch
        labels = [button["label"] for button in (*usual, *drawn["offers"])]
        assert len(set(labels)) == len(labels)
        if drawn["panel"] and drawn["panel"]["kind"] not in ("paused", "covered"):
            assert drawn["offers"][0]["label"] == "Close"
        rows.add(tuple(labels))
    assert len(rows) > 1


def test_a_list_offers_the_same_whatever_is_selected_or_supposed():
    player = Player(view="touch")
    player.type("puzzle medium 1")
    player.put(Press("clues"))
    scene_now = player.conversation.scene
    offers = shown(scene_now(), None)["offers"]
    for put in (Press("go", "a"), Press("supposemine"), ItemClick(1), Press("rubout")):
        player.put(put)
        assert shown(scene_now(), None)["offers"] == offers
    player.put(Answer("escape"))
    assert shown(scene_now(), None)["offers"] == []


def in_the_list(view):
    player = Player("puzzle", view=view)
    player.put(Press("clues"))
    return player


@pytest.mark.parametrize(("view", "choose"), [("page", SquareClick), ("sight", Tap)])
@pytest.mark.parametrize(
    ("button", "said"),
    [
        (Press("supposemine"), "Suppose this is a mine: C"),
        (Press("supposesafe"), "Suppose this is safe: C"),
        (Press("clues", "here"), "2 of A, B, C. 2 of C, D, E, F, G. 2 other clues"),
    ],
)
def test_the_square_chosen_for_a_button_of_the_list_is_not_revealed(view, choose, button, said):
    player = in_the_list(view)
    assert "which letter" in player.put(button).speech
    reply = player.put(choose(Square(3, 3)))
    assert reply.speech.startswith(said) and reply.mistakes == 0


def test_under_a_reader_a_button_of_the_list_asks_for_a_letter_and_the_list_stays():
    player = in_the_list("touch")
    assert player.put(Press("supposemine")).speech == "Choose a letter first"
    assert player.conversation.scene().panel.letters


def test_a_click_on_a_letter_keeps_the_list_open():
    reply = in_the_list("page").put(SquareClick(Square(3, 3), right=True))
    assert reply.speech == "row 3 column 3, covered, flagged. Now 1 of D, E, F, G"


@pytest.mark.parametrize("view", ["page", "touch"])
@pytest.mark.parametrize("text", ["1 of f g", "Note 1 of F, G"])
def test_a_note_is_written_in_the_command_box_as_the_button_asks(view, text):
    player = in_the_list(view)
    player.put(Press("note"))
    assert player.type(text).speech == "Note: 1 of F, G"
