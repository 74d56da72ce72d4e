"""What the Python API offers a tester. tests/release1 has what it offered before."""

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
