"""Real BRLTTY."""

import time
from contextlib import ExitStack, closing

import pytest

from minespeak.events.reply import BrailleLine
from minespeak.output import brlapi
from minespeak.output.channel import CHECK_SECONDS
from minespeak.output.driver import Showing
from tests.players import Player
from tests.rigs import eventually
from tests.rigs.braille import braille_rig, require_driver
from tests.rigs.fingers import SIZES, fingers_on, win_classic, win_puzzle


@pytest.fixture
def start(terminal):
    with ExitStack() as stack:

        def start_game(mode, cells, rows=1):
            display = stack.enter_context(braille_rig(cells, rows))
            arguments = mode, "--view", "board", "--voice", "none", "--mute"
            game = terminal(*arguments, environment=display.environment)
            eventually(lambda: "Minespeak" in display.text)
            return game, display

        yield start_game


@pytest.mark.parametrize("cells", [20, 40, 80])
def test_the_square_the_row_and_routing(start, cells):
    game, display = start("expert", cells)
    game.send(":flag 16 30\r")
    assert display.shows("flag") == "flag 16,30"
    game.send("l")
    row, first = "\u283f" * 29 + "\u28cf row 16", 20 if cells == 20 else 0
    assert display.shows("\u283f") == row[first:]
    eventually(lambda: display.cursor == 29 - first)
    display.command("route 3")
    game.shows(f"row 16 column {first + 4}, covered").shows("0 of 381")
    eventually(lambda: display.cursor == 3)


def test_a_long_row_opens_at_the_cursor_and_routing_follows_the_panning(start):
    game, display = start("expert", 20)
    game.press(":set braille row on\r:flag 12 26\r:go 12 25\r", "row 12 column 25")
    game.send("right")
    eventually(lambda: display.text.startswith("⠿⠿⠿⠿⠿⣏⠿⠿⠿⠿") and display.cursor == 5)
    display.command("fwinlt")
    display.shows("⠿" * 20)
    display.command("route 19")
    game.shows("row 12 column 20")
    eventually(lambda: display.cursor == 19)


@pytest.fixture
def client(monkeypatch):
    """Gives a display of 40 cells, and a way to write to it at some priority."""
    with braille_rig(40) as display, ExitStack() as stack:
        for name, value in (display.environment | {"DISPLAY": ":absent"}).items():
            monkeypatch.setenv(name, value)

        def write(text, priority=brlapi._PRIORITY):
            monkeypatch.setattr(brlapi, "_PRIORITY", priority)
            driver = stack.enter_context(closing(brlapi.BrlapiDisplay(print)))
            driver.send(Showing(BrailleLine(text)))
            return driver

        yield display, write


def test_the_game_is_above_orca_except_in_its_flat_review(client):
    display, write = client
    game = write("game")
    write("Orca", priority=50)
    game.send(Showing(BrailleLine("still the game")))
    display.shows("still the game")
    write("flat review", priority=70)
    display.shows("flat review")


def test_accented_and_cyrillic_text_reaches_the_display(client):
    display, write = client
    write("três, Größe, ряд ёж")
    assert display.shows("tr") == "três, Größe, ряд ёж"


def test_long_text_pans_both_ways(start):
    game, display = start("fixed", 20)
    game.send("t")
    display.shows("0/71 safe, 0/10")
    display.command("fwinrt")
    display.shows("flags,")
    display.command("fwinlt")
    assert display.shows("0/71") == "0/71 safe, 0/10"


def test_a_line_stays_where_it_was_panned_while_the_game_checks_the_display(start):
    game, display = start("fixed", 20)
    first = display.text
    display.command("fwinrt")
    panned = eventually(lambda: display.text != first and display.text)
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


def test_several_rows_show_the_board_and_a_routing_key_only_moves(start):
    game, display = start("fixed", 40, 9)
    display.command(f"route {2 * 40 + 4}")
    game.shows("row 3 column 5, covered").shows("0 of 71")
    eventually(lambda: display.cursor == 2 * 40 + 4)
    assert display.text[:40].split() == ["⠿" * 9, "covered", "3,5"]
    assert display.text[80:120].split() == ["⠿⠿⠿⠿⣿⠿⠿⠿⠿", "<5"]
    game.send("z")
    assert display.shows("A1") == "A1 Budget. Press Z to return"


def test_a_canutes_keys_turn_the_page_and_choose_a_row(start):
    game, display = start("expert", 40, 9)
    game.send(":go 1 25\r")
    eventually(lambda: "covered 1,25" in display.text and "page 1,1-7,30" in display.text)
    display.command("windn")
    eventually(lambda: "page 6,1-12,30" in display.text)
    display.command("route_line 3")
    game.shows("row 9 column 25, covered")
    eventually(lambda: display.cursor == 3 * 40 + 24)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("game", "strategy"), [("classic --seed 1", win_classic), ("puzzle medium 7", win_puzzle)]
)
def test_a_game_is_won_from_the_dots_alone(size, game, strategy):
    player = Player(game, no_guess=True, verbosity="terse")
    with braille_rig(*size) as display, fingers_on(display, player) as fingers:
        assert strategy(fingers) and player.latest.reply.phase == "won"


def test_a_brltty_without_the_driver_skips_with_the_reason(tmp_path, monkeypatch):
    monkeypatch.delenv("MINESPEAK_TEST_NO_SKIP", raising=False)
    with pytest.raises(pytest.skip.Exception, match=r"no virtual braille driver|not installed"):
        require_driver(tmp_path, driver="zz")


@pytest.mark.parametrize("fault", ["freeze", "kill"])
def test_a_failed_display_is_reported_once_and_returns(start, fault):
    game, display = start("fixed", 80)
    getattr(display.daemon, fault)()
    game.press("right", "row 1 column 2").shows("Braille stopped working")
    game.press("right", "row 1 column 3").press("right", "row 1 column 4")
    display.daemon.thaw() if fault == "freeze" else display.start()
    eventually(lambda: display.text == "covered 1,4")
    game.send("down")
    assert display.shows("covered 2") == "covered 2,4"
    display.daemon.freeze()
    game.send("q")
    assert game.exit_status() == 0
