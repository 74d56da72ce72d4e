"""What players have reported of other games. The rest need a terminal or a daemon:

- the terminal cursor, and colours: terminal/test_screen.py
- only the message is read: system/test_orca.py
- rate, interrupting, failing outputs and mono: system/test_speech.py
- every key answers, and winning from announcements: test_play.py
"""

from itertools import takewhile

from minespeak import Game
from minespeak.rules.grid import Square
from minespeak.terminal.views import BoardView
from tests.players import Player


def test_the_jump_reaches_every_unfinished_clue_and_then_tours_them():
    player = Player("expert", seed=2)
    player.type("reveal 8 15")
    unfinished = player.session.board.unfinished()
    replies = [player.press("j") for _ in range(200)]
    news = list(takewhile(lambda reply: not reply.speech.startswith("No clue"), replies))
    clue = player.session.board.clue
    assert {clue(Square(*reply.cursor)).covered for reply in news} == {
        clue(s).covered for s in unfinished
    }
    tour = replies[-len(unfinished) :]
    assert sorted(reply.cursor for reply in tour) == unfinished
    assert all(reply.speech.startswith("No clue has changed") for reply in tour)


def test_each_announcement_is_kept_in_the_history():
    game = Game("fixed")
    said = [game.press(key).speech for key in ("Space", "j", "s", "t")]
    assert game.press("a").speech == said[-1]
    assert [game.press("e").speech for _ in said] == [*said[-2::-1], game.greeting.speech]


def test_go_to_works_without_routing():
    game = Game("fixed")
    assert [game.press(key) for key in "g7 8\n"][-1].speech == "row 7 column 8, covered"


def test_reveal_never_chords_and_a_loss_by_finish_names_the_wrong_flag():
    player = Player("fixed")
    player.type("reveal", "flag 3 2", "go 2 1")
    assert player.press("Space").event == "refused"
    assert "Wrong flag at row 3 column 2" in player.press("d").speech


def test_no_fact_is_carried_by_sound_alone():
    by_words = {}
    for verbosity in ("full", "normal", "terse"):
        game = Game("fixed", verbosity=verbosity)
        for line in ("up", "flag", "reveal", "flag", "reveal", "reveal 3 2", "reveal 3 1"):
            reply = game.send(line)
            assert by_words.setdefault(reply.speech, reply.sounds) == reply.sounds
    assert len(by_words) > 12


def test_a_pause_hides_the_board():
    player = Player("fixed")

    def drawn():
        scene = player.conversation.scene()
        return [run.text for run in BoardView().picture(scene, 80, 24).runs]

    assert "#" in drawn()
    player.type("pause")
    assert "#" not in drawn()
