"""Real keys on X11: held ones, dead ones and other alphabets. And the mouse's second click."""

import re

import pytest

from minespeak.events.inputs import SquareClick
from minespeak.rules.grid import Square
from tests.rigs import COMMAND, SILENT, clean_environment, eventually

SPACE, ENTER, RIGHT, F, QUOTE = 65, 36, 114, 41, 48  # the keys' codes


@pytest.fixture
def game(inside, lasting_desk):
    yield inside("fixed")
    lasting_desk.run("setxkbmap", "us")


def hold(game, code):
    """Until the server has repeated it three times."""
    presses = []
    binding = game.root.bind("<KeyRelease>", presses.append)
    game.desk.xdotool("keydown", code)
    try:
        game.until(lambda: len(presses) >= 3)
    finally:
        game.desk.xdotool("keyup", code)
    game.root.update()  # or the next hold would count the repeats that are still queued
    game.root.unbind("<KeyRelease>", binding)


def test_a_held_key_decides_once_and_a_held_arrow_goes_on(game):
    game.send("reveal 1 1", "set confirm on", "go 3 1")
    hold(game, ENTER)
    assert game.latest.reply.event == "question"
    hold(game, ENTER)
    assert game.latest.reply.event == "lost"
    hold(game, RIGHT)
    assert game.latest.reply.cursor[1] >= 4


@pytest.mark.parametrize("input_method", ["none", "missing"])
def test_the_space_after_a_dead_key_types_the_apostrophe(desk, home, input_method):
    desk.run("setxkbmap", "-layout", "us", "-variant", "intl")
    recording = home / "game.txt"
    command = [COMMAND, "--window", "fixed", "--record", recording, *SILENT]
    desk.open(command, clean_environment(home) | {"XMODIFIERS": f"@im={input_method}"})
    desk.press(f"{QUOTE} {SPACE} {SPACE}")
    eventually(lambda: "event revealed" in recording.read_text("utf-8"))
    assert re.findall("^press (.*)", recording.read_text("utf-8"), re.M) == ["apostrophe", "space"]


@pytest.mark.parametrize("layout", ["ara", "il", "th", "in", "am", "bg", "ru(phonetic)"])
def test_a_letter_of_any_alphabet_acts_by_its_place(game, layout):
    game.desk.run("setxkbmap", layout)
    key = game.press(F)
    assert not key.name.isascii() and game.latest.reply.event == "flagged"


def test_a_control_click_flags(game):
    x, y = game.picture.caret.centre
    place = game.canvas.winfo_rootx() + x, game.canvas.winfo_rooty() + y
    click = game.act("mousemove", *place, "keydown", "ctrl", "click", 1, "keyup", "ctrl")
    assert click == SquareClick(Square(1, 1), right=True)
