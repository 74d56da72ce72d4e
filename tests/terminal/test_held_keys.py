"""A terminal does not say that a key is held, so the game goes by the stream of repeats."""

from tests.rigs import SILENT

LINES = ("--view", "lines", *SILENT)


def test_a_held_enter_asks_once_and_a_second_press_agrees(terminal):
    game = terminal("fixed", *LINES).shows("Welcome")
    game.press(" :set confirm on\r:go 3 1\r", "row 3 column 1")
    game.send("w", *["enter"] * 30, "n", "t")
    game.shows("24 of 71").send("enter", "enter")
    assert game.shows("You lost").text.count("Reveal row 3 column 1?") == 2


def test_a_held_arrow_repeats_and_a_held_flag_does_not(terminal):
    game = terminal("fixed", *LINES).shows("Welcome")
    game.send(*["right"] * 6, *"f" * 6)
    game.shows("row 1 column 7, covered, flagged").press("t", "1 of 10 flags")


def test_a_control_click_flags(terminal):
    game = terminal("fixed", "--view", "board", *SILENT).shows("Welcome")
    game.click(*game.caret, button=16)
    game.shows("flagged")
