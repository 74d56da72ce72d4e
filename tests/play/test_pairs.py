from itertools import takewhile

import pytest

from minespeak import Game
from minespeak.rules.board import Board
from minespeak.rules.modes import INTERMEDIATE
from minespeak.rules.pairs import Pair, all_pairs
from tests.players import Player, play_by_ear, positions
from tests.rigs import ROOT


def stalled(seed=3):
    """A player who has heard every clue, with the first pair just said."""
    player = Player("expert", luck=seed, undo=True)
    player.type("reveal 8 15")
    while not player.press("j").other:
        pass
    return player


def on_a_pair():
    player = Player(board=str(ROOT / "tests/scripts/pairs.grid"))
    player.type("reveal 1 1", "go 2 1", "compare")
    return player


def test_each_pair_is_said_once_in_order_of_shape_and_then_the_jump_says_so():
    player = stalled()
    assert player.latest.reply.speech.startswith("No clue has changed. Letters stand for")
    events = [player.latest.event]
    while (reply := player.press("j")).other:
        assert (reply.event, reply.speech[1:5]) == ("jumped", " of ")
        events.append(player.latest.event)
        assert (reply.cursor, reply.other) == (events[-1].sheet.clues[0].square, events[-1].other())
    shapes = [Pair(*event.sheet.clues).shape for event in events]
    assert shapes == sorted(shapes) and len(set(shapes)) > 1
    said = [frozenset(clue.covered for clue in e.sheet.clues) for e in events]
    every = {
        frozenset((p.first.covered, p.second.covered)) for p in all_pairs(player.session.board)
    }
    assert len(said) == len(every) and set(said) == every
    for offer in ("Every pair has been heard", "99 mines left", "H for a hint", "P for a square's"):
        assert offer in reply.speech
    assert not player.session.round.assisted


def test_the_order_of_pairs_does_not_depend_on_the_numbers():
    for _, board in takewhile(lambda p: len(p[1].numbers) < 120, positions(INTERMEDIATE, 1)):
        ones = Board(board.size, board.mine_count, dict.fromkeys(board.numbers, 1))
        real, blind = (
            sorted((p.shape, p.first.square, p.second.square) for p in all_pairs(b))
            for b in (board, ones)
        )
        assert real == blind and real


def test_pairs_that_were_heard_stay_heard_in_a_resumed_game():
    player = stalled()
    first = player.latest.reply
    resumed = Player("expert", store=player.store).press("j")
    assert resumed.other and (resumed.cursor, resumed.other) != (first.cursor, first.other)


def test_the_game_does_as_told_right_or_wrong():
    player = on_a_pair()
    assert player.press(" ", "c").event == "lost"
    assert "row 3 column 3" in player.type("review").speech


def test_a_pair_is_a_list_of_two_clues():
    player = on_a_pair()
    assert [player.type("down").speech[:12] for _ in range(2)] == ["2 of A, B, C", "3 mines left"]
    assert player.type("escape", "down").event == "moved"


@pytest.mark.parametrize("away", ["go 3 1", "go a", "jump", "restart"])
def test_space_takes_no_letter_once_the_player_has_left_the_pair(away):
    player = on_a_pair()
    player.type(away)
    assert player.press(" ").event != "question"


def test_a_key_that_is_no_letter_changes_nothing():
    player = on_a_pair()
    assert player.press("f", "Down").speech.startswith("Cancelled")
    assert player.press("f", "c").event == "flagged"


@pytest.mark.parametrize("verbosity", ["full", "normal", "terse"])
@pytest.mark.parametrize("sense", ["speech", "braille"])
def test_a_no_guess_expert_board_is_won_from_announcements_with_no_hint(verbosity, sense):
    game, pairs = Game("expert", seed=1, no_guess=True, verbosity=verbosity), []

    def press(key):
        reply = game.press(key)
        pairs.extend([reply.braille] if reply.other else [])
        return getattr(reply, sense)

    game.send("reveal 8 15")
    assert play_by_ear(press)
    assert pairs and all(len(line) <= 20 for pair in pairs for line in pair.split(". "))
