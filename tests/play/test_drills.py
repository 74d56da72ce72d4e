from collections import Counter
from itertools import product

import pytest

from minespeak.boards.drills import PATTERNS
from minespeak.boards.names import DrillName
from minespeak.events.inputs import Line
from minespeak.play.conversation import Conversation
from minespeak.play.state.start import Start
from minespeak.play.state.world import World
from minespeak.storage.desktop import open_store
from minespeak.storage.store import Store
from tests.boards.test_drills import risks


class Player:
    def __init__(self, store=None, seed=None):
        world = World(store or Store(), 0, lambda: "2026-03-02", lambda path, content: None)
        self.game = Conversation(Start(DrillName(seed=seed)), world)
        self.latest = self.game.greet(0)
        self.position = self.latest.event.introduction.position

    def send(self, line):
        self.latest = self.game.handle(Line(line), 0)
        event = self.latest.event
        event = getattr(event, "following", None) or getattr(event, "introduction", event)
        self.position = getattr(event, "position", self.position)
        return self.latest.reply

    def answer(self, right=True):
        risk = risks(self.position.board)
        square = next(square for square in risk if risk[square] in (0, 1))
        action = "flag" if risk[square] == right else "reveal"
        return self.send(f"{action} {square.row} {square.column}")


def test_only_proof_is_right_and_a_miss_changes_nothing():
    player, lucky = Player(), 0
    for _ in range(12):
        board, mines = player.position.board, player.game.session.round.layout.mines
        for square, risk in risks(board).items():
            for action, claim in (("reveal", 0), ("flag", 1)):
                if risk != claim:
                    lucky += (square in mines) == claim
                    assert player.send(f"{action} {square.row} {square.column}").event == "missed"
                    assert player.game.session.board == board
        assert player.answer().event == "right"
    assert lucky


def test_a_weak_pattern_comes_back_more_often():
    player, weak, dealt = Player(), PATTERNS[2], Counter()
    for _ in range(80):
        pattern = player.position.pattern
        dealt[pattern] += 1
        if pattern == weak:
            player.answer(right=False)
        player.answer()
    assert dealt.pop(weak) > 3 * max(dealt.values())


def test_weights_are_remembered_but_a_seed_ignores_them(home):
    store = open_store()
    player = Player(store)
    player.answer(right=False)
    player.send("quit")
    store.close()
    store = open_store()
    assert store.recall(f"drill {player.position.pattern.name}") == "8"
    assert not store.slots() and not store.records().games
    for pattern in PATTERNS[1:]:
        store.remember(f"drill {pattern.name}", "1")
    assert Player(store, seed=5).position == Player(seed=5).position
    store.close()


def test_a_spoilt_weight_is_taken_as_untried():
    store = Store()
    for pattern, text in zip(PATTERNS, ["x", "", "-5", "0", "9" * 5000], strict=False):
        store.remember(f"drill {pattern.name}", text)
    assert Player(store).answer().event == "right"


@pytest.mark.parametrize("aid", ["hint", "odds", "share"])
def test_an_answer_after_help_does_not_count_as_right(aid):
    player = Player()
    player.send("covered")
    player.send(aid)
    player.answer()
    player.send("quit")
    assert (player.latest.event.right, player.latest.event.tried) == (0, 1)


def test_the_odds_take_the_flags_as_right():
    player = Player()
    while not player.position.board.flags:
        player.send("new")
    for square, risk in risks(player.position.board).items():
        player.send(f"go {square.row} {square.column}")
        player.send("odds")
        assert player.latest.event.chance == risk


def test_a_move_on_several_letters_is_one_answer_judged_by_all_its_squares():
    verdicts = Counter()
    for seed, action in product(range(8), ("reveal", "flag")):
        player = Player(seed=seed)
        risk, letters = risks(player.position.board), player.game.session.worksheet.letters
        chosen = sorted(risk, key=risk.get, reverse=action == "flag")[:2]
        proven = all(risk[square] == (action == "flag") for square in chosen)
        verdict = player.send(f"{action} {' '.join(map(letters.get, chosen))}").event
        assert verdict == ("right" if proven else "missed")
        verdicts[verdict] += 1
    assert verdicts["right"] and verdicts["missed"]


def test_a_first_miss_sounds_the_same_whatever_the_square_hides():
    position, replies = Player(seed=19).position, set()
    for square, risk in risks(position.board).items():
        if risk:
            player = Player(seed=19)
            replies.add(player.send(f"reveal {square.row} {square.column}").speech)
            assert not player.latest.marks
            assert "So th" in player.send("reveal").speech
    assert len(replies) == 1


@pytest.mark.parametrize("name", ["1-2-1", "121", "1 2 1", "one two one"])
def test_a_chosen_pattern_is_the_only_one_dealt(name):
    player = Player()
    player.send(f"drill {name}")
    for _ in range(8):
        assert player.position.pattern.idea == "1-2-1"
        player.answer()
