import re
import subprocess
from itertools import islice, pairwise, takewhile
from operator import ne
from random import Random

import pytest

from minespeak import Game
from minespeak.boards.puzzles import Level, Puzzle, deal_puzzle
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS, groups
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
        for letters, needs in heard_clues(reply.speech):
            heard.add((frozenset(player.type(f"go {x}").cursor for x in letters), needs))
        assert all(len(line) <= 20 for line in reply.braille.split(". "))
        reply = player.type("clues")
    assert heard == true and reply.speech == first.speech and len(groups(board)) > 2


def test_arrows_walk_the_list_and_escape_gives_them_back():
    player = wide_edge()
    whole, board = player.press(";"), player.session.board
    steps = [player.press("Up")] + [player.press("Down") for _ in heard_clues(whole.speech)[1:]]
    assert [heard_clues(step.speech)[0] for step in steps] == heard_clues(whole.speech)
    for step in steps:
        clue = board.clue(Square(*step.cursor))
        assert (clue.needs, len(clue.covered)) == (int(step.speech[0]), step.speech.count(",") + 1)
    assert "mines left" in player.press("Down").speech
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


def test_the_list_counts_the_other_groups_whichever_is_read():
    game = Game()
    game.send("puzzle easy 1")
    first, second = (game.send("clues").speech for _ in range(2))
    assert first != second and all("1 other group" in speech for speech in (first, second))


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["suppose a mine"], "Suppose this is a mine: A."),
        (["Suppose C is a mine."], "Suppose this is a mine: C."),
        (["suppose bravo is safe"], "Suppose this is safe: B."),
        (["suppose safe", "d"], "Suppose this is safe: D."),
        (["suppose safe \N{CYRILLIC SMALL LETTER ES}"], "Suppose this is safe: C."),
        (["flag A and B"], "Give one letter at a time"),
    ],
)
def test_letters_are_taken_as_people_type_them(lines, said):
    assert Player().type("puzzle easy 6", "clues", *lines).speech.startswith(said)


def test_after_a_loss_the_review_names_the_mine_and_the_list_can_be_heard():
    player = Player()
    listed = player.type("puzzle medium 102", "clues", "flag e", "clues").speech
    assert "that mine is F." in player.type("reveal f", "review").speech
    assert player.type("clues").speech == listed


def test_in_a_puzzle_the_keys_take_a_letter_that_a_pair_or_a_hint_has_named():
    player = Player()
    player.type("puzzle easy 5")
    assert player.press("f").event == "refused"  # no square has a letter yet
    assert "2 of A, B, C" in player.press("j").speech
    assert player.press("f", "c").speech.startswith("row 5 column 3, covered, flagged")
    safe = re.search(r"safe: ([A-Z])", player.press("h", "h").speech)[1]
    assert player.press(" ", safe).event in ("revealed", "won")


def test_a_jump_in_a_puzzle_finishes_one_groups_pairs_before_the_next():
    for number in range(1, 21):
        player = Player()
        player.type(f"puzzle easy {number}")
        said = takewhile(lambda reply: reply.other, map(player.press, "j" * 50))
        changes = sum("New letters" in reply.speech for reply in said)
        assert changes < len(groups(player.session.board))


def test_a_list_leaves_out_what_is_supposed_in_another_group():
    player = Player()
    player.type("puzzle easy 1", "clues", "suppose safe b")
    assert player.type("clues").speech.startswith("Suppose this is safe: B")
    assert "Suppose" not in player.type("clues").speech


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


@pytest.mark.parametrize("verbosity", ["full", "normal", "terse"])
def test_a_letter_never_passes_to_another_square_unannounced(verbosity):
    chance, changes = Random(1), 0
    for number in range(1, 31):
        player = Player()
        player.type(
            f"set verbosity {verbosity}", f"puzzle {('easy', 'medium')[number % 2]} {number}"
        )
        round_ = player.session.round
        for _ in range(20):
            before = round_.memory.worksheet.group.squares
            safe = [
                f"reveal {letter}"
                for letter, square in zip(LETTERS, before, strict=False)
                if square not in round_.layout.mines
            ]
            asking = ["clues", "jump", "hint", "compare", "pair", "flag first", "reveal second"]
            reply = player.type(chance.choice(asking + safe[:2]))
            after = round_.memory.worksheet.group.squares
            if round_.board.ended:
                break
            if reply.event != "clues" and any(map(ne, before, after)):
                changes += 1
                assert "new letters" in reply.speech.lower(), (number, reply.speech)
                assert "new letters" in reply.braille.lower()
    assert changes > 10
