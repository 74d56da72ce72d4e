"""The installed command in a real pty."""

import os
import signal
import sys

import psutil
import pytest

from minespeak import Game
from tests.players import winning_reveals
from tests.rigs import COMMAND, SILENT, clean_environment, eventually

BOARD = ("--view", "board", *SILENT)


def under_caret(game):
    y, x = game.caret
    return game.screen.display[y][x - 1 : x + 2]


def test_keys_win_the_fixed_board(terminal):
    game = terminal("fixed", *BOARD).shows("0 of 71 safe squares revealed, 0 of 10 flags placed")
    for row, column in winning_reveals():
        game.send("\x1b[H", "\x1b[5~", *["down"] * (row - 1), *["right"] * (column - 1), "space")
    game.shows("You won, score 710").send("q")
    assert game.exit_status() == 0


def test_a_comma_from_the_number_pad_reveals_nothing_until_the_player_has_agreed_once(terminal):
    game = terminal("fixed", *BOARD).shows("Welcome")
    game.press(",6", "Reveal row 1 column 2?").press("n", "row 1 column 1, covered")
    game.shows("0 of 71").press(",6", "Reveal row 1 column 2?").press("y", "24 of 71")
    game.press(":go 2 1\r,2", "You lost")


def test_on_a_hebrew_system_the_w_key_does_not_sweep_even_as_the_first_letter(terminal, home):
    hebrew = clean_environment(home) | {"LC_ALL": "he_IL.UTF-8"}
    game = terminal("fixed", *BOARD, environment=hebrew).shows("Welcome")
    game.press(" ", "24 of 71").press("'", "row 1 column 1").send("down")
    game.shows("row 2 column 1").shows("24 of 71")
    game.press("a'", "Sweep").shows("24 of 71").press("y", "You won")


def test_a_player_who_has_typed_hebrew_is_asked_before_a_sweep_in_any_later_run(terminal):
    game = terminal("fixed", *BOARD).shows("Welcome")
    game.press(" ", "24 of 71").send("ש", "q")
    assert game.exit_status() == 0
    game = terminal("fixed", *BOARD).shows("24 of 71")
    game.press("'", "Sweep").shows("24 of 71").press("y", "You won")


def test_the_terminal_cursor_is_on_the_square_the_menu_item_or_the_prompt(terminal):
    game = terminal("fixed", *BOARD).shows("Welcome")
    for key, said, drawn in (
        ("space", "24 of 71", "[.]"),
        ("down", "row 2", "[1]"),
        ("2", "row 3", "[#]"),
        ("f", "flagged", "[F]"),
    ):
        game.press(key, said)
        eventually(lambda drawn=drawn: under_caret(game) == drawn)
    game.press("escape", "Menu.").press("down", "item 2 of")
    eventually(lambda: game.lines[game.caret[0]] == "> Daily board" and game.caret[1] == 1)
    game.press("left", "row 3 column 1").send(":go 3", "left")
    eventually(lambda: (game.lines[-1], game.caret) == (":go 3", (23, 4)))


@pytest.mark.parametrize("squares", ["small", "large", "huge"])
@pytest.mark.parametrize("size", [(45, 26), (80, 24)])
def test_the_mouse_hits_the_right_square_when_scrolled_or_enlarged(terminal, squares, size):
    game = terminal("expert", *BOARD, size=size).shows("Welcome")
    game.press(f":set squares {squares}\r:go 15 28\r", "row 15 column 28, covered")
    eventually(lambda: "#" in under_caret(game) and game.caret[1] > 10)
    y, x = game.caret
    game.click(y, x - {"small": 2, "large": 6, "huge": 12}[squares], 2)
    game.shows("row 15 column 27, covered, flagged").shows(
        "0 of 381 safe squares revealed, 1 of 99"
    )


@pytest.mark.parametrize(("squares", "lines"), [("large", 3), ("huge", 5)])
def test_an_enlarged_number_is_as_tall_as_its_square(terminal, squares, lines):
    game = terminal("fixed", *BOARD).shows("Welcome")
    game.press(f":set squares {squares}\r:reveal 2 1\r", "row 2 column 1, 1 mine nearby")
    assert under_caret(game)[1] == "1"
    assert sum(bool({*line} & {*"\u2580\u2584\u2588"}) for line in game.lines) == lines


def test_an_enlarged_flag_does_not_look_like_the_letter_f(terminal):
    game = terminal("puzzle", "master", "1", *BOARD, size=(80, 45)).shows("Master")
    game.press(":set squares huge\r", "Squares huge")

    def figure(glyph):
        """The small character is at the bottom right of its figure."""
        lines = game.lines
        y, x = next((y, x) for y, line in enumerate(lines) if (x := line.find(f" {glyph} ")) > 9)
        return [line[x - 8 : x] for line in lines[y - 4 : y + 1]]

    assert figure("F") != figure("f") and "\u2588" in figure("F")[0] and "\u2588" in figure("f")[0]


def test_a_marked_figure_moves_nothing_beside_it(terminal):
    game = terminal("fixed", *BOARD, size=(50, 24)).shows("Welcome")
    game.press(":set squares large\r jx", "Pair 1")
    eventually(lambda: {len(line) for line in game.lines[3:14] if line.endswith(">")} == {47})
    assert all(line.endswith(">") for line in game.lines[3:14])
    assert game.screen.buffer[8][6].reverse


def test_clicks_reveal_switch_mode_and_choose_in_the_menu(terminal):
    game = terminal("fixed", *BOARD).shows("[Reveal mode]").shows("10 mines left")
    y, x = game.caret
    game.click(y, x)
    game.shows("Revealed 24").click(0, 3)
    game.shows("[Flag mode]").click(y + 2, x)
    game.shows("row 3 column 1, covered, flagged").press("m", "Menu.")
    game.click(game.lines.index("  This game"), 4)
    game.shows("> Reveal").click(game.lines.index("  Flag, F"), 4)
    game.shows("Flag removed")


@pytest.mark.parametrize("edges", ["1M 1m", "0M 2M 0m 2m", "2M 0M 2m 0m", "0M 0m 0M 0m"])
def test_the_middle_button_both_buttons_and_a_double_click_finish_a_clue(terminal, edges):
    game = terminal("fixed", *BOARD).shows("Welcome")
    game.press(" :flag 3 1\r:flag 3 3\r:go 2 2\r", "row 2 column 2")
    eventually(lambda: "2" in under_caret(game))
    y, x = game.caret
    game.press("8", "row 1 column 2")
    game.send(*(f"\x1b[<{button};{x + 1};{y + 1}{edge}" for button, edge in edges.split()))
    game.shows("25 of 71")


def test_resizing_redraws_and_a_tiny_window_still_plays(terminal):
    game = terminal("expert", *BOARD).shows("Welcome")
    game.resize(11, 3)
    game.press("right", "row 1 column 2, covered")
    game.resize(120, 40)
    game.shows("28 29 30")
    assert sum(line.count("#") for line in game.lines) == 480


def test_a_double_escape_covers_the_game_and_the_title(terminal):
    game = terminal("fixed", *BOARD).shows("Welcome")
    game.press("\x1b\x1b", "Salaries").shows("Z to return")
    assert game.screen.title == "Budget.xlsx" and "ine" not in game.text.replace("Sundries", "")
    game.press("x\x1b\x1b", "Board. row 1 column 1")  # four Escapes in a run are a held key
    assert game.screen.title == "Minespeak"


def test_the_quiet_view_sends_nothing_after_its_page(terminal):
    game = terminal("fixed", "--view", "quiet", *SILENT).shows("For help, press question mark")
    eventually(lambda: game.caret == (2, 0))
    before = len(game.output)
    game.press(" jdtm\x1b[B\r:go 2 2\rz", "Salaries")
    assert b"row" not in game.output[before:] and b"Menu" not in game.output[before:]


@pytest.mark.parametrize("view", ["board", "quiet", "lines"])
def test_braille_text_is_on_the_carets_line(terminal, view):
    game = terminal("fixed", *SILENT, "--view", view, "--braille", "text").shows("Minespeak")
    game.send("f")
    eventually(lambda: game.lines[game.caret[0]] == "flag 1,1" and game.caret[1] == 0)


def test_each_row_of_a_braille_display_is_a_line_of_the_terminal(terminal):
    game = terminal("fixed", *SILENT, "--view", "quiet", "--braille", "text").shows("Minespeak")
    game.send(":set braille width 32\r:set braille rows 9\r:go 3 5\r")
    eventually(lambda: game.lines[game.caret[0]] == "⠿⠿⠿⠿⣿⠿⠿⠿⠿ <5" and game.caret[1] == 4)
    assert game.lines[game.caret[0] - 2] == "⠿⠿⠿⠿⠿⠿⠿⠿⠿    covered 3,5"


@pytest.mark.parametrize(
    ("view", "variables"),
    [("board", {}), ("quiet", {}), ("lines", {}), ("lines", {"VTE_VERSION": "7006"})],
    ids=str,
)
def test_long_braille_text_is_whole_and_the_caret_marks_the_square(terminal, view, variables):
    arguments = "expert", "--seed", 2, *SILENT, "--view", view, "--braille", "text"
    game = terminal(*arguments, size=(24, 20), environment=variables).shows("Minespeak")
    mirror = Game("expert", seed=2)
    long = [mirror.press(key).braille for key in " o"][-1].replace(" ", "")
    assert len(long) > 24
    game.send(" o")
    eventually(lambda: long in "".join(game.lines[game.caret[0] :]).replace(" ", ""))
    game.send(":set braille cells letters\r:set braille row on\r:flag 12 26\r46")
    eventually(lambda: under_caret(game) == "[f]")


@pytest.mark.parametrize(
    "environment",
    [{"SSH_TTY": "x"}, {"WSL_DISTRO_NAME": "x"}, {"TERM": "dumb"}, {"TERM": "nonsense"}],
    ids=str,
)
def test_the_lines_view_is_chosen_and_leaves_the_caret_after_each_line(terminal, environment):
    game = terminal("fixed", *SILENT, environment=environment).shows("This is the lines")
    game.send("right", "w")
    expected = "row 1 column 2, covered"
    eventually(lambda: game.lines.count(expected) == 2)
    assert (game.lines[game.caret[0]], game.caret[1]) == (expected, len(expected))


def test_the_view_changes_in_play(terminal):
    game = terminal("fixed", *BOARD).shows("[Reveal mode]")
    game.press(":set view lines\r", "voice is off").press("right", "row 1 column 2")
    assert game.lines[game.caret[0]] == "row 1 column 2, covered"
    game.press(":set view quiet\r", "For help").press(":set view board\r", "[#]")


@pytest.mark.parametrize(
    ("theme", "environment", "coloured"),
    [
        ("terminal", {}, False),
        ("dark", {"NO_COLOR": "1"}, False),
        ("dark", {}, True),
        ("light", {"TERM": "xterm"}, True),
        ("yellow", {"TERM": "linux"}, True),
        ("custom", {}, True),
    ],
)
def test_colour_only_when_asked_for(terminal, theme, environment, coloured):
    game = terminal("fixed", *BOARD, environment={"TERM": "xterm-256color"} | environment)
    game.shows("Welcome").press(f":set theme {theme}\r ", "24 of 71")
    colours = {(cell.fg, cell.bg) for row in game.screen.buffer.values() for cell in row.values()}
    assert (colours != {("default", "default")}) == coloured


@pytest.mark.parametrize("theme", ["terminal", "light", "custom"])
def test_each_number_can_have_its_own_colour(terminal, theme):
    game = terminal("fixed", *BOARD, environment={"TERM": "xterm-256color"}).shows("Welcome")
    game.press(f":set theme {theme}\r:set number colours on\r ", "24 of 71")
    board = [game.screen.buffer[y][x] for y in range(2, 11) for x in range(3, 32)]
    inks = {cell.data: cell.fg for cell in board if cell.data in "12."}
    assert len(set(inks.values())) == 3


def test_a_change_of_the_players_own_colours_shows_at_once(terminal):
    game = terminal("fixed", *BOARD, environment={"TERM": "xterm-256color"}).shows("Welcome")
    game.press(":set theme custom\r:set ink green\r:set paper black\rw", "column 1, covered")
    eventually(lambda: game.read() or game.screen.buffer[0][16][1:3] == ("00ff00", "000000"))


def test_reports_chords_and_split_keys_never_play(terminal):
    game = terminal("fixed", *BOARD).shows("Welcome")
    game.press("\x1b]11;rgb:2020/2020/2020\x1b\\\x1b\r", "Alt Enter")
    os.write(game.child.child_fd, b"\x9d11;f \x9cw\x1b[")
    game.shows("row 1 column 1, covered")  # so the half of a key after W has been read
    game.press("F", "row 1 column 9, covered").press("escape", "Menu.").send("[B")
    game.press("down", "item 2 of").shows("0 of 71 safe squares revealed, 0 of 10 flags")


def test_without_curses_one_line_names_what_does_work(terminal):
    code = "import sys, minespeak.cli as c; sys.modules['curses'] = None; sys.exit(c.main())"
    game = terminal("-c", code, "fixed", *SILENT, command=sys.executable, size=(100, 24))
    assert game.exit_status() == 2
    assert "--window or --plain" in game.lines[0] and game.text == game.lines[0]
    terminal("-c", code, "fixed", "--plain", command=sys.executable).press("flag\r", "flagged")


CRASH = (
    "import sys, minespeak.cli as c, minespeak.rules.board as b; "
    "b.Board.clue = None; sys.exit(c.main())"
)


@pytest.mark.parametrize("view", ["board", "lines"])
@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", 130), ("term", 143), (" j", 1)])
def test_the_terminal_is_left_as_it_was_found(terminal, view, key, status):
    game_command = f"{sys.executable} -c '{CRASH}' fixed --view {view} {' '.join(SILENT)}"
    script = f"trap : INT; a=$(stty -g); {game_command}; s=$?; [ $a = $(stty -g) ] && echo same $s"
    game = terminal("-c", script, command="/bin/sh").shows("Welcome")
    if key == "term":
        psutil.Process(game.pid).children()[0].terminate()
    else:
        game.send(key)
    game.shows(f"same {status}")
    for mode in (b"1004", b"2004", b"1000", b"1049"):
        assert game.output.count(b"?%sh" % mode) == game.output.count(b"?%sl" % mode)


def test_suspending_gives_the_shell_back_and_fg_resumes(terminal):
    shell = terminal("--norc", "-i", command="/bin/bash", environment={"PS1": "ready>"})
    shell.shows("ready>").press(f"{COMMAND} fixed {' '.join(BOARD)}\r", "Welcome")
    shell.press("right", "column 2").press("\x1a", "Stopped").press("echo a$((1 + 1))\r", "a2")
    shell.press("fg\r", "Board. row 1 column 2").press("right", "row 1 column 3, covered")


@pytest.mark.parametrize("view", ["board", "quiet", "lines"])
@pytest.mark.parametrize(("ending", "status"), [("fg", 0), ("kill %1", 143)])
def test_a_game_sent_to_the_background_comes_back_or_ends_cleanly(terminal, view, ending, status):
    shell = terminal("--norc", "-i", command="/bin/bash", environment={"PS1": "ready>"})
    command = f"set -b; {COMMAND} fixed --view {view} {' '.join(SILENT)}\r"
    shell.shows("ready>").press(command, "Minespeak").press("\x1a", "Stopped").send("bg\r")
    shell.shows("--mute &")
    eventually(lambda: psutil.Process(shell.pid).children()[0].status() == psutil.STATUS_SLEEPING)
    shell.send(f"{ending}\r")
    if ending == "fg":
        eventually(lambda: shell.read() or shell.output.count(b"?1004h") == 2)
        shell.send("q")
        eventually(lambda: shell.read() or not psutil.Process(shell.pid).children())
        shell.press("echo status $?\r", f"status {status}")
        assert shell.output.count(b"Board.") <= 1
    else:
        shell.shows(f"Exit {status}")
    assert b"Traceback" not in shell.output


def test_a_closed_terminal_ends_the_game_and_loses_nothing(terminal):
    game = terminal("expert", *BOARD).shows("Welcome").press("66f", "column 3, covered, flagged")
    os.kill(game.pid, signal.SIGHUP)
    game.exit_status()
    terminal(*BOARD).shows("Resumed expert").shows("row 1 column 3, covered, flagged")


def test_with_no_voice_the_game_plays_in_text_and_says_what_to_install(terminal, home):
    nothing = {"PATH": "/absent", "PULSE_SERVER": "unix:/absent", "ALSA_CONFIG_PATH": "/absent"}
    game = terminal("fixed", "--view", "board", "--braille", "none", environment=nothing)
    game.shows("Install the packages speech-dispatcher").press("space", "Revealed 24")
    game.press("right", "row 1 column 2")
    eventually(lambda: "Install" not in game.text)
    game.send("q")
    assert game.exit_status() == 0 and b"ALSA" not in game.output
