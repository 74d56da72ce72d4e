"""What the Python API offers a tester."""

import pytest

from minespeak import Game, MinespeakError


def test_a_board_can_be_given_as_indented_text_and_read_as_the_player_sees_it():
    game = Game(
        board="""
        *...
        ..*.
        ...*
        """
    )
    assert game.board == ("....",) * 3
    for line in ("reveal 3 1", "flag 1 1", "flag 1 4"):
        game.send(line)
    assert game.board == ("F..F", "12..", "01..")
    game.send("reveal 2 3")
    assert game.board == ("F..W", "12X.", "01.*")


def test_a_board_in_text_names_its_mistake():
    with pytest.raises(MinespeakError, match="line 2 has 2 squares"):
        Game(board="*..\n..\n")


@pytest.mark.parametrize(
    "arguments",
    [{"mode": "hard"}, {"seed": "1"}, {"board": "gone"}, {"verbosity": "loud"}, {"language": "zz"}],
)
def test_a_bad_argument_raises(arguments):
    with pytest.raises(MinespeakError):
        Game(**arguments)


def test_a_board_is_a_path_or_an_id(write):
    path = write("corner.grid", "*...\n....\n....\n")
    for board in (path, str(path), "9x9:0,0,ma5b6d4b5eaa41db8835b0"):
        game = Game(board=board)
        assert "lost" in (game.send("reveal 1 1").event, game.send("reveal 3 1").event)


def test_waiting_moves_the_timer_and_parts_two_escapes():
    game = Game("classic", seed=1)
    game.wait(0)
    game.send("reveal 5 5")
    game.wait(61.999)
    assert game.send("status").seconds == 61
    game.press("Escape")
    game.wait(0.5)
    assert game.press("Escape").event == "closed"


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), "1", None])
def test_the_clock_only_goes_forward(seconds):
    with pytest.raises(MinespeakError, match="number of seconds"):
        Game().wait(seconds)


def test_the_api_is_english_whatever_the_locale_or_the_settings(monkeypatch, home):
    home.mkdir()
    (home / "settings.toml").write_text('language = "es"\n')
    (home / "es.po").write_text('msgid "type {command}"\nmsgstr "teclea {command}"\n')
    english = Game("fixed").greeting
    for name in ("LANGUAGE", "LC_ALL", "LANG"):
        monkeypatch.setenv(name, "es_ES.UTF-8")
    assert Game("fixed").greeting == english and "Welcome" in english.speech
