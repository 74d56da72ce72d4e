"""In a puzzle, a move stands only if the clues prove it."""

import random
import re
from itertools import combinations

import pytest

from minespeak import Game
from minespeak.boards.puzzles import Level
from minespeak.events.inputs import Heard
from minespeak.rules.moves import Action, Move
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds
from tests.players import Player
from tests.puzzles.solving import open_question, slip, solve


def test_a_move_that_is_not_proved_is_counted_and_changes_no_square():
    game = Game("puzzle subset 1")
    board = game.board
    for count, line in enumerate(["reveal a", "flag a", "reveal c", "flag c a"], 1):
        reply = game.send(line)
        assert (reply.event, reply.mistakes, reply.sounds) == ("mistake", count, ("mistake",))
        assert (game.board, reply.phase) == (board, "playing")
    assert "4 mistakes" in game.send("status").speech
    assert Game("classic").send("status").mistakes is None


def test_a_move_that_the_clues_forbid_is_told_why():
    said = Game("puzzle subset 1").send("reveal c").speech
    assert "this is a mine: C" in said and "1 of A, B" in said and "2 of A, B, C" in said


@pytest.mark.parametrize("verb", ["reveal", "flag"])
def test_the_reply_is_the_same_whether_or_not_a_mine_is_there(verb):
    player, twin = Player("puzzle subset 1"), Player("puzzle subset 1")
    round_ = twin.session.round
    either = {square for square, letter in twin.session.worksheet.letters.items() if letter in "AB"}
    round_.layout = round_.layout._replace(mines=round_.layout.mines ^ either)
    for line in f"{verb} a", "hint", "reveal c", "where":
        assert player.type(line) == twin.type(line)


@pytest.mark.parametrize("level", [Level.SUBSET, Level.COUNTING, Level.TOTALS])
@pytest.mark.parametrize("verb", ["reveal", "flag"])
def test_the_hint_then_gives_an_arrangement_that_fits_and_goes_against_the_move(level, verb):
    for number in range(1, 6):
        player = Player(f"puzzle {level} {number}")
        board, square = player.session.board, open_question(player)
        player.type("{} {} {}".format(verb, *square))
        heard = re.search(r"at just ([A-Z, ]+)\.", player.type("hint").speech)[1]
        mines = {s for s, letter in player.session.worksheet.letters.items() if letter in heard}
        assert (square in mines) == (verb == "reveal") and len(mines) == board.flags_left
        assert all(len(mines.intersection(c.covered)) == c.needs for c in board.clues())
        assert not player.session.round.hints
        assert "at just" not in player.type("hint").speech


@pytest.mark.parametrize("level", Level)
def test_no_moves_lose_a_puzzle(level):
    player, chooser = Player(f"puzzle {level} 2", undo=True), random.Random(level)
    for _ in range(60):
        verb = chooser.choice(["reveal", "flag", "reveal", "flag", "unflag", "finish"])
        squares = player.session.board.covered() + sorted(player.session.board.flags)
        player.type("{} {} {}".format(verb, *chooser.choice(squares)))
        assert player.type(chooser.choice(["where"] * 8 + ["undo", "sweep"])).phase != "lost"


@pytest.mark.parametrize(
    ("first", "grade"),
    [("where", "perfect"), ("reveal a", "1 mistake"), ("hint", "1 hint"), ("odds", "1 hint")],
)
def test_only_a_solve_with_no_mistake_and_no_hint_is_perfect(first, grade):
    player = Player("puzzle subset 1")
    player.type("go a", first, "flag c", "restart")
    won = solve(Player(store=player.store))
    assert f"You won in 0 seconds, {grade}" in won.speech
    assert won.sounds == (("perfect",) if grade == "perfect" else ("win",))
    assert [game.perfect for game in player.store.records().games] == [grade == "perfect"]


def test_a_misheard_move_is_no_mistake_until_it_is_agreed_to():
    player = Player("puzzle subset 1")
    assert player.put(Heard("flag alpha")).mistakes == 0
    assert player.put(Heard("yes")).mistakes == 1


def test_a_wrong_flag_that_release_3_saved_cannot_lose():
    player = Player("puzzle easy 5")
    round_, known = player.session.round, odds(player.session.board, Budget())
    for square in sorted(set(round_.board.covered()) - round_.layout.mines - known.safe):
        round_.make(Move(Action.FLAG, square))
        if not round_.board.ended:
            break
        round_.undo()
    flags = player.type("status").flags
    later = Player(store=player.store)
    assert later.greeting.flags == flags
    assert later.type("reveal {} {}".format(*min(later.session.board.covered()))).event == "undone"
    assert solve(later).phase == "won" and later.session.round.mistakes == 0


def result(mistakes, hinted, seconds, code=None):
    player = Player(code or "puzzle subset 1")
    for _ in range(mistakes):
        slip(player)
    player.type("hint" if hinted else "where")
    player.wait(seconds)
    return player, solve(player)


def test_challenges_rank_by_perfect_then_mistakes_then_time():
    best_first = [(0, False, 50), (0, False, 60), (0, True, 9), (1, False, 5), (2, False, 1)]
    for better, worse in combinations(best_first, 2):
        for sent, answer, verdict in (better, worse, "lost"), (worse, better, "won"):
            code = result(*sent)[0].type("challenge").speech.split()[-1]
            assert f"Challenge {verdict}" in result(*answer, code)[1].speech


def test_the_records_give_each_level_with_its_best_solve():
    player = Player()
    for number, mistakes, seconds in (1, 1, 5), (2, 0, 30), (3, 0, 40):
        player.type(f"puzzle subset {number}", "where")
        slip(player) if mistakes else None
        player.wait(seconds)
        solve(player)
    assert "3 solved, 2 perfect. Best: 30 seconds, perfect" in player.type("records").speech
