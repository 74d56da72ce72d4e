import re
import subprocess
from itertools import islice, pairwise

import pytest

from minespeak import Game
from minespeak.boards.puzzles import Level, Puzzle, deal_puzzle
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.rules.groups import groups
from minespeak.rules.modes import EXPERT, INTERMEDIATE
from minespeak.rules.moves import Action, Move, apply, obstacle, swept
from minespeak.rules.pairs import all_pairs
from minespeak.wording.letters import pronounceable
from tests.players import Player, positions
from tests.puzzles.listener import heard_clues
from tests.rigs import require


def big_boards():
    return [board for seed in range(3) for _, board in islice(positions(EXPERT, seed), 0, 150, 15)]


def wide_edge():
    """One group of more than 26 squares."""
    player = Player("expert", luck=3)
    player.type("reveal 8 15")
    layout = player.session.round.layout
    while len({s for group in groups(player.session.board) for s in group.covered}) < 70:
        edge = (
            s
            for clue in player.session.board.unfinished()
            for s in player.session.board.clue(clue).covered
        )
        player.type("reveal {} {}".format(*next(s for s in edge if s not in layout.mines)))
    return player


def test_every_clue_and_every_pair_is_whole_in_some_group_of_at_most_26():
    sizes = []
    for board in big_boards():
        found = groups(board)
        said = [{(clue.covered, clue.needs) for clue in group.clues} for group in found]
        clues = map(board.clue, board.unfinished())
        assert set().union(*said) == {(clue.covered, clue.needs) for clue in clues}
        for pair in all_pairs(board):
            both = {(clue.covered, clue.needs) for clue in (pair.first, pair.second)}
            assert any(both <= some for some in said)
        assert all(set(group.squares) == group.covered for group in found)
        sizes += [len(group.squares) for group in found]
    assert max(sizes) == 26


def test_neighbouring_letters_are_neighbouring_squares():
    gaps = []
    for number in range(1, 101):
        layout = deal_puzzle(Puzzle(Level.HARD, number))
        board = Board(layout.size, len(layout.mines), {})
        board = swept(apply(board, layout, Move(Action.REVEAL, layout.start)), layout)
        gaps += [a.distance(b) for group in groups(board) for a, b in pairwise(group.squares)]
    assert gaps.count(1) > 0.9 * len(gaps)


def test_the_order_does_not_depend_on_the_numbers():
    for board in big_boards():
        ones = board._replace(numbers=dict.fromkeys(board.numbers, 1))
        real, blind = (
            [(g.squares, [c.square for c in g.clues]) for g in groups(b)] for b in (board, ones)
        )
        assert real == blind


def test_each_line_is_true_of_the_squares_that_its_letters_go_to_and_the_groups_come_round():
    player = wide_edge()
    board, first = player.session.board, player.type("clues")
    true = {(frozenset(c.covered), c.needs) for c in map(board.clue, board.unfinished())}
    heard, reply = set(), first
    for _ in groups(board):
        said = heard_clues(reply.speech) + heard_clues(player.type("clues more").speech)
        square_of = {letter: s for s, letter in player.session.worksheet.letters.items()}
        heard |= {(frozenset(map(square_of.get, letters)), needs) for letters, needs in said}
        assert all(len(line) <= 20 for line in reply.braille.split(". "))
        reply = player.type("clues next")
    assert heard == true and first.speech[:12] in reply.speech and len(groups(board)) > 2


def test_arrows_walk_the_list_and_escape_gives_them_back():
    player = wide_edge()
    whole, board = player.press(";"), player.session.board
    steps = [player.press("Up")] + [player.press("Down") for _ in heard_clues(whole.speech)[1:]]
    assert [heard_clues(step.speech)[0] for step in steps] == heard_clues(whole.speech)
    for step in steps:
        clue = board.clue(Square(*step.cursor))
        assert (clue.needs, len(clue.covered)) == (int(step.speech[0]), step.speech.count(",") + 1)
    assert "mines left" in player.press("End").speech
    assert player.press("Escape").event == "closed" and player.press("Down").event == "moved"


def test_a_pair_has_the_letters_of_the_list():
    game = Game()
    game.send("puzzle hard 2")
    listed = heard_clues(game.send("clues").speech)
    for _ in range(5):
        assert set(heard_clues(game.press("/").speech)) <= set(listed)


def test_supposing_changes_nothing_and_helps_nobody():
    player = Player()
    player.type("puzzle easy 5")
    plain, board = player.type("clues").speech, player.session.board
    assert "cannot be met" not in player.type("suppose safe c").speech  # it takes one more step
    assert "1 of A, B. 2 of A, B. 1 of B, D." in player.type("clues").speech
    assert player.session.board is board and not player.session.round.assisted
    assert player.type("rub out", "clues").speech == plain


@pytest.mark.parametrize("key", [";", "ö", "ñ", "ж"])
def test_the_key_for_clues_is_unshifted_on_every_layout(key):
    game = Game()
    game.send("puzzle")
    assert game.press(key).event == "clues"


def test_the_next_pair_comes_at_once_on_a_board_with_unheard_clues():
    player = Player()
    player.type("daily")
    assert player.press("/").other and not player.session.round.assisted


def test_a_sweep_is_every_finish_as_one_assisted_move():
    for seed in range(20):
        layout, board = next(positions(INTERMEDIATE, seed))
        slow = board
        while moves := [
            m for s in slow.unfinished() if not obstacle(slow, m := Move(Action.FINISH, s))
        ]:
            slow = apply(slow, layout, moves[0])
        fast = swept(board, layout)
        assert fast.numbers == slow.numbers and (fast.ended or fast.flags == slow.flags)
    player = Player("expert", luck=4)
    player.type("reveal 8 15")
    assert re.fullmatch(
        r"Swept: revealed \d+, flagged \d+\. This game is now assisted", player.press("'").speech
    )
    assert len(player.session.round.moves) == 2 and player.session.round.assisted
    assert Player("expert", store=player.store).session.board == player.session.board


def test_espeak_says_the_letter_a_and_never_the_article():
    require("espeak-ng")
    player, said = Player(), []
    for lines in (["learn 12", "clues"], ["learn 13", "clues", "suppose mine b", "suppose safe a"]):
        said += [player.type(line).speech for line in lines]
    player.type("puzzle medium 3")
    said += [player.type(line).speech for line in ["hint", "hint", "hint", "reveal"] * 3]
    phrases = {
        found for speech in said for found in re.findall(r"(?:\w+:? )A\b(?:[.,]| \w+)?", speech)
    }
    assert len(phrases) > 3
    for phrase in phrases:
        command = ["espeak-ng", "-q", "-x", "-v", "en-us", pronounceable(phrase)]
        assert "'eI" in subprocess.run(command, capture_output=True, text=True).stdout, phrase


def test_after_the_last_pair_the_first_comes_again_and_says_so():
    game = Game()
    game.send("puzzle easy 6")
    said = [game.send("pair").speech for _ in range(15)]
    again = [speech.startswith("Every pair has been heard") for speech in said].index(True)
    assert len(set(said[:again])) == again > 3


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["suppose a mine"], "Suppose this is a mine: A."),
        (["Suppose C is a mine."], "Suppose this is a mine: C."),
        (["suppose bravo is safe"], "Suppose this is safe: B."),
        (["suppose safe", "d"], "Suppose this is safe: D."),
        (["suppose safe \N{CYRILLIC SMALL LETTER ES}"], "Suppose this is safe: C."),
        (["suppose safe A and B"], "Suppose these are safe: A, B."),
        (["go A and B"], "Give one letter at a time"),
    ],
)
def test_letters_are_taken_as_people_type_them(lines, said):
    assert Player().type("puzzle easy 6", "clues", *lines).speech.startswith(said)


def test_after_a_loss_the_review_names_the_mine_and_the_list_can_be_heard():
    player = Player(board="3x2:u14")
    listed = player.type("reveal 1 1", "reveal 1 2", "reveal 1 3", "clues").speech
    assert "that mine is C." in player.type("reveal c", "review").speech
    assert player.type("clues").speech == listed


def test_in_a_puzzle_the_keys_take_a_letter_that_a_pair_or_a_hint_has_named():
    player = Player()
    player.type("puzzle easy 5")
    assert player.press("f").event == "refused"  # no square has a letter yet
    assert "2 of A, B, C" in player.press("j").speech
    assert player.press("f", "c").speech.startswith("row 5 column 3, covered, flagged")
    safe = re.search(r"safe: ([A-Z])", player.press("h", "h").speech)[1]
    assert player.press(" ", safe).event in ("revealed", "won")


def test_a_jump_in_a_puzzle_reads_each_group_after_the_pairs():
    game = Game("puzzle easy 1")
    while (reply := game.press("j")).other:
        pass
    assert {reply.speech[:12], game.press("j").speech[:12]} == {"Group 1 of 2", "Group 2 of 2"}


def test_a_list_leaves_out_what_is_supposed_in_another_group():
    player = Player()
    player.type("puzzle easy 1", "clues", "suppose safe b")
    assert "Suppose this is safe: B" in player.type("clues").speech
    assert "Suppose" not in player.type("clues next").speech


def test_a_reason_says_a_lone_clue_where_it_is_used():
    reasons = []
    for number in range(5, 51, 5):
        player = Player()
        player.type(f"puzzle hard {number}")
        while not player.session.board.ended:
            reasons.append(player.type("hint", "hint").speech)
            player.type("hint", "reveal")
    assert any(
        re.search(r"So at \w+ [^.]*\. \d of [^.]*\. \d of [^.]*\. So th", r) for r in reasons
    )
