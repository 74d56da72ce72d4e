import random
import string

import pytest

from minespeak import Game
from minespeak.base import keys
from minespeak.base.messages import ENGLISH
from minespeak.boards.formats import tatham
from minespeak.events import inputs
from minespeak.play.commands.table import MENUS
from minespeak.play.grammar.lines import parse_line
from minespeak.rules.grid import Square
from minespeak.settings import views
from minespeak.terminal.views import BoardView
from minespeak.wording.dialogs import MenuItem
from tests.players import Player, play_by_ear, winning_reveals

COMMANDS = [command for group in MENUS.values() for command in group]
EVERY_KEY = [*string.printable, "\u0103", "Ctrl+X", "Alt+Left", "Shift+Tab", *sorted(keys.NAMED)]


def test_completing_the_fixed_board_scores_710_and_restart_brings_it_back():
    player = Player("fixed")
    for _ in range(2):
        reply = player.win()
        assert (reply.event, reply.score, reply.revealed, reply.seconds) == ("won", 710, 71, None)
        assert player.type("restart").revealed == 0


def test_restart_keeps_the_layout_and_new_deals_another():
    player = Player("expert")
    first = player.type("reveal 5 5", "share").speech
    assert player.type("restart", "share").speech == first
    assert player.type("new", "reveal 5 5", "share").speech != first


def test_nothing_said_or_drawn_depends_on_a_hidden_mine():
    def transcript(hidden_row):
        rows = ["......", "..*...", ".*....", "**.***", "******", hidden_row]
        bits = int("".join(rows).replace(".", "0").replace("*", "1"), 2)
        player, view, chooser = Player(board=f"6x6:u{bits:09x}"), BoardView(), random.Random(1)
        player.type("reveal 1 6", "reveal 1 1")
        opening = ("reveal", "finish", "share", "new", "learn", "restart")
        names = [command.name for command in COMMANDS if command.name not in opening]
        for _ in range(1500):
            player.session.layers.clear()
            reply = player.type(chooser.choice(names))
            scene = player.conversation.scene()
            yield reply, player.latest.braille, view.picture(scene, 80, 24)[:2]

    assert list(transcript("**....")) == list(transcript("..*..*"))


@pytest.mark.parametrize(
    "setup",
    [
        [],
        ["reveal"],
        ["reveal 3 1"],
        ["menu"],
        ["prompt"],
        ["hide"],
        ["pause"],
        ["keys"],
        ["flag", "r"],
        ["flagbeside"],
        ["earcons"],
        ["learn 5"],
    ],
    ids=str,
)
def test_every_key_answers_in_every_state(setup):
    for key in EVERY_KEY:
        game = Game("fixed")
        for line in setup:
            game.send(line)
        reply = game.press(key)
        assert reply.speech.strip() and reply.braille.strip(), key
        assert reply.speech.isprintable() and "blank" not in reply.speech


def test_under_the_cover_no_other_key_changes_anything():
    player = Player("classic", seed=1)
    before = player.type("reveal 5 5")
    player.press("z")
    for key in EVERY_KEY:
        player.wait(1)
        if key.lower() != "z":
            assert "Z to return" in player.press(key).speech
    after = player.press("Escape", "Escape")
    assert (after.event, after.cursor, after.revealed, after.seconds) == (
        "closed",
        (5, 5),
        before.revealed,
        0,
    )


@pytest.mark.parametrize(("gap", "event"), [(0.4, "dialog"), (0.401, "closed")])
def test_a_second_escape_covers_only_within_400_ms(gap, event):
    player = Player("fixed")
    assert player.press("Escape").event == "menu"
    player.wait(gap)
    assert player.press("Escape").event == event


def choose(player, label):
    for _ in range(30):
        if isinstance(player.latest.event, MenuItem) and str(player.latest.event.label) == str(
            label
        ):
            return player.press("Enter")
        player.press("Down")
    raise AssertionError(f"{label} is not in the menu")


def test_a_game_is_won_from_the_menu_with_escape_arrows_and_enter():
    player = Player("fixed")
    for row, column in winning_reveals():
        for labels in (["Go to", f"Row {row}", f"Column {column}"], ["Reveal"]):
            player.wait(1)
            player.press("Escape")
            replies = [choose(player, label) for label in ["This game", *labels]]
    assert replies[-1].event == "won"


@pytest.mark.parametrize("title", MENUS, ids=str)
def test_every_command_can_be_chosen_in_the_menu_and_typed(title):
    for command in MENUS[title]:
        player = Player("fixed")
        player.press("Escape")
        for label in player.session.commands.path_to(command.name):
            reply = choose(player, label) if player.session.acting_view in command.scope else None
        assert command.scope is views.FINGER or reply.event != "error"
        for phrase in ENGLISH.forms(command.typed):
            assert parse_line(phrase.upper(), player.session.commands).name == command.name


def test_no_key_or_name_belongs_to_two_commands():
    bound = [key for command in COMMANDS for key in command.keys]
    phrases = [p for command in COMMANDS for p in {command.name, *ENGLISH.forms(command.typed)}]
    assert len(bound) == len(set(bound)) and len(phrases) == len(set(phrases))


def test_the_menu_asks_before_replacing_another_modes_game():
    player = Player("expert")
    player.type("reveal", "play classic")
    player.press("Escape")
    choose(player, "New game")
    assert choose(player, "Expert").speech.startswith("Give up")
    choose(player, "No, keep it")
    assert player.type("play expert").revealed


@pytest.mark.parametrize("verbosity", ["full", "normal", "terse"])
def test_acting_on_a_neighbour_leaves_the_cursor_and_does_not_sound_like_a_move(verbosity):
    peeking, moving = (Game("fixed", verbosity=verbosity) for _ in range(2))
    for game in (peeking, moving):
        game.send("reveal 2 2")
    peek = [peeking.press(key) for key in (",", "Up")][-1]
    move = [moving.press(key) for key in ("Up", "Space")][-1]
    assert peek.cursor == (2, 2)
    assert peek.speech != move.speech and peek.braille != move.braille


def test_flag_mode_changes_keys_and_left_clicks_but_not_typed_commands():
    player = Player("fixed")
    player.type("flagmode")
    assert player.press("Space").event == "flagged"
    assert player.put(inputs.SquareClick(Square(1, 1))).event == "unflagged"
    assert player.type("reveal").event == "revealed"


def test_the_click_that_focuses_the_window_does_nothing():
    player, click = Player("fixed"), inputs.SquareClick(Square(1, 1))
    player.put(inputs.Focus(False))
    player.wait(5)
    player.put(inputs.Focus(True))
    assert player.put(click) is None
    player.wait(1)
    assert player.put(click).event == "revealed"


@pytest.mark.parametrize(
    "stop", ["m", "?", ":", "r", "z", "pause", inputs.Focus(False), inputs.Suspend()], ids=str
)
def test_the_timer_starts_at_the_first_reveal_and_stops_when_the_player_is_away(stop):
    player = Player("expert")
    player.wait(30)
    assert player.type("reveal").seconds == 0
    player.wait(2)
    if isinstance(stop, str):
        player.press(stop) if len(stop) == 1 else player.type(stop)
    else:
        player.put(stop)
    player.wait(500)
    player.session.layers.clear()
    player.press("w")
    player.wait(123)
    assert "time 2 minutes 5 seconds" in player.press("t").speech
    player.lose()
    player.wait(60)
    assert player.press("t").seconds == 125


@pytest.mark.parametrize("aid", ["hint", "odds", "undo", "restart", "share"])
def test_an_aid_marks_a_game_assisted_and_it_sets_no_best_time(aid):
    player = Player("expert", undo=True)
    player.type("reveal", "covered", aid)
    assert "best time" not in player.win().speech.replace("no best time", "")
    assert player.store.records().games[-1].assisted


def test_only_a_faster_win_is_a_new_best():
    player, bests = Player("expert"), []
    for seconds in (50, 60, 40):
        player.type("new", "reveal")
        player.wait(seconds)
        bests.append("New best time" in player.win().speech)
    assert bests == [True, False, True]
    assert player.type("records").speech.startswith(
        "Expert: 3 games played, 3 won. Best time 40 seconds, on 25 December 2026"
    )


def test_undo_takes_back_a_fatal_move():
    player = Player("fixed", undo=True)
    opened = player.type("reveal").revealed
    player.lose()
    reply = player.type("undo")
    assert (reply.phase, reply.revealed) == ("playing", opened)


def test_an_imported_board_starts_on_its_first_square():
    game = Game(board="4x3:3,2,u800")
    assert (game.greeting.cursor, game.greeting.phase) == ((3, 4), "ready")
    assert tatham.read(game.send("share").speech.split()[-1]) == tatham.read("4x3:3,2,u800")


def test_share_writes_a_file_but_never_over_one(tmp_path):
    game, path = Game("fixed"), tmp_path / "My Board.txt"
    assert game.send(f"share {path}").event == "share"
    assert Game(board=path).send("reveal").revealed == 24
    path.write_text("precious")
    assert (game.send(f"share {path}").event, path.read_text()) == ("refused", "precious")


def test_hints_alone_win_a_no_guess_board():
    game = Game("intermediate", seed=5, no_guess=True)
    reply = game.send("reveal 8 8")
    while reply.phase == "playing":
        assert [game.press("h") for _ in range(3)][-1].speech.endswith("is safe. You are on it")
        reply = game.press("Space")
    assert reply.phase == "won"


@pytest.mark.parametrize("verbosity", ["full", "normal", "terse"])
def test_a_program_wins_from_announcements_alone(verbosity):
    game = Game("fixed", verbosity=verbosity)
    game.press("Space")
    assert play_by_ear(lambda key: game.press(key).speech)


def test_a_squares_braille_fits_20_cells():
    player = Player("99x99/2000", seed=1)
    player.type("reveal 90 90", "flag 99 99")
    mines = sorted(player.session.round.layout.mines)
    player.type("flag {} {}".format(*mines[-2]), "reveal {} {}".format(*mines[-3]))
    squares = [*mines[-4:], *player.session.board.flags, *player.session.board.numbers]
    assert max(len(player.type("go {} {}".format(*square)).braille) for square in squares) <= 20


def test_an_id_that_could_not_be_written_is_no_assistance(tmp_path):
    game = Game("fixed")
    (tmp_path / "taken").touch()
    assert game.send(f"share {tmp_path / 'taken'}").event == "refused"
    assert "assisted" not in game.send("status").speech
    assert game.send(f"share {tmp_path / 'free'}").event == "share"
    assert "assisted" in game.send("status").speech


def test_a_game_can_be_recorded_after_many_failures_to_deal_it(monkeypatch):
    monkeypatch.setattr("minespeak.boards.no_guess.WORK_LIMIT", 0)
    player = Player("classic", no_guess=True)
    assert player.type(*["reveal 5 5"] * 20).event == "refused"
    player.type("set no guess off", "reveal 5 5")
    player.win()
    (game,) = player.store.records().games
    assert game.checked().won


def test_braille_does_not_give_a_hidden_number_as_a_zero():
    game = Game("puzzle mines/5/2/0g1g0k")
    assert game.send("finish 1 1").braille.startswith("+3 r? b? br?")


@pytest.mark.parametrize("mode", ["classic", "fixed"])
def test_a_restart_is_assistance_only_once_a_square_has_been_revealed(mode):
    player = Player(mode)
    assert "assisted" not in player.type("flag 9 9", "restart", "status").speech
    assert "assisted" in player.type("reveal 1 1", "restart", "status").speech
