"""What the game does with an utterance, once it is written down."""

import pytest

from minespeak.events.inputs import Heard
from minespeak.play.hearing import grammar_for
from tests.players import Player


@pytest.fixture
def player():
    player = Player("fixed")
    player.type("reveal", "go 9 1")
    return player


def openings(player):
    return {phrase for pattern in grammar_for(player.session).patterns for phrase in pattern[0]}


def state(player):
    session = player.session
    return session.round, session.board, session.round.assisted, dict(session.settings.chosen)


def test_no_doubted_command_changes_the_game(player):
    before = state(player)
    for phrase in sorted(openings(player)):
        player.put(Heard(phrase, sure=False))
        player.put(Heard("yes", sure=False))
        assert state(player) == before, phrase
        assert not player.conversation.finished
        player.session.layers.clear()
        player.type("go 9 1")


@pytest.mark.parametrize("said", ["reveal nine two", "restart", "new game", "quit"])
def test_what_cannot_be_taken_back_waits_for_yes(player, said):
    before = state(player)
    assert player.put(Heard(said)).event == "question"
    assert openings(player) >= {"yes", "no"} and not openings(player) & {"reveal", "enter"}
    for other in ("", "enter", "y", "again", "flag"):
        player.put(Heard(other))
        assert state(player) == before and not player.conversation.finished
    player.put(Heard("yes"))
    assert state(player) != before or player.conversation.finished


@pytest.mark.parametrize(("said", "asked"), [("restart", "Restart?"), ("new", "Go on to a new")])
def test_a_game_that_is_over_is_not_said_to_be_given_up(player, said, asked):
    assert player.put(Heard(said)).speech.startswith("Give up this game")
    player.type("no", "reveal 3 3")
    assert player.put(Heard(said)).speech.startswith(asked)


def test_a_menu_takes_its_labels_and_still_asks(player):
    player.put(Heard("menu"))
    assert openings(player) >= {"settings", "down", "enter", "escape"}
    player.put(Heard("this game"))
    assert player.put(Heard("reveal")).event == "question"


def test_the_cover_takes_only_the_way_out(player):
    player.put(Heard("hide"))
    assert openings(player) == {"hide", "cover", "escape", "stop listening"}
    assert player.put(Heard("again")).event == "refused"


def test_asleep_it_answers_only_start_listening(player):
    player.put(Heard("stop listening"))
    for heard in (Heard("flag"), Heard(""), Heard("listen"), Heard("start listening", False)):
        assert player.put(heard) is None
    assert player.put(Heard("start listening")).speech == "Listening"
    assert player.put(Heard("flag")).event == "flagged"


def test_the_talk_key_lets_one_command_through(player):
    player.press("F2")
    assert player.put(Heard("flag")).event == "flagged"
    assert player.put(Heard("flag")) is None
