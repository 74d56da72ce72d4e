"""A button is found from memory, so it never takes another meaning."""

import random
from itertools import islice

import pytest

from minespeak.events.inputs import Answer, ItemClick, Press, Tap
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
