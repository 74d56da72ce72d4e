"""Real BRLTTY."""

import time
from contextlib import ExitStack

import pytest

from minespeak.output.channel import CHECK_SECONDS
from tests.players import play_by_ear
from tests.rigs import eventually
from tests.rigs.braille import braille_rig


@pytest.fixture
def start(terminal):
    with ExitStack() as stack:

        def start_game(mode, cells):
            display = stack.enter_context(braille_rig(cells))
            arguments = mode, "--view", "board", "--voice", "none", "--mute"
            game = terminal(*arguments, environment=display.environment)
            display.shows("Minespeak")
            return game, display

        yield start_game


@pytest.mark.parametrize("cells", [20, 40, 80])
def test_the_square_the_row_and_routing(start, cells):
    game, display = start("expert", cells)
    game.send(":flag 16 30\r")
    assert display.shows("flag") == "flag 16,30"
    game.send("l")
    row, first = "\u283f" * 29 + "\u280f row 16", 20 if cells == 20 else 0
    assert display.shows("\u283f") == row[first:]
    eventually(lambda: display.cursor == 29 - first)
    display.command("route 3")
    game.shows(f"row 16 column {first + 4}, covered").shows("0 of 381")
    eventually(lambda: display.cursor == 3)


def test_long_text_pans_both_ways(start):
    game, display = start("fixed", 20)
    game.send("t")
    display.shows("0/71 open, 0/10")
    display.command("fwinrt")
    display.shows("flags, score 0,")
    display.command("fwinlt")
    assert display.shows("0/71") == "0/71 open, 0/10"


def test_a_line_stays_where_it_was_panned_while_the_game_checks_the_display(start):
    game, display = start("fixed", 20)
    display.command("fwinrt")
    panned = display.shows("move,")
    time.sleep(2.5 * CHECK_SECONDS)
    assert display.text == panned
    game.send("right")
    assert display.shows("covered") == "covered 1,2"


def test_the_display_is_handed_back_without_focus_and_covered_with_the_game(start):
    game, display = start("fixed", 40)
    game.send("focus lost")
    eventually(lambda: "Minespeak" not in display.text)
    game.send("focus gained")
    display.shows("Minespeak")
    game.send("z")
    assert display.shows("A1") == "A1 Budget. Press Z to return"


def test_a_game_is_won_by_reading_only_the_display(start):
    game, display = start("fixed", 20)

    def press(key):
        before = display.text
        game.send(key)
        return eventually(lambda: display.text != before and display.text)

    press(" ")
    assert play_by_ear(press)


@pytest.mark.parametrize("fault", ["freeze", "kill"])
def test_a_failed_display_is_reported_once_and_returns(start, fault):
    game, display = start("fixed", 80)
    getattr(display.daemon, fault)()
    game.press("right", "row 1 column 2").shows("Braille stopped working")
    game.press("right", "row 1 column 3").press("right", "row 1 column 4")
    display.daemon.thaw() if fault == "freeze" else display.start()
    eventually(lambda: display.text == "covered 1,4", 10)
    game.send("down")
    assert display.shows("covered 2") == "covered 2,4"
    display.daemon.freeze()
    game.send("q")
    assert game.exit_status() == 0
