from collections import Counter

import pytest

from minespeak import Game, MinespeakError
from minespeak.boards.deal import FIXED_LAYOUT, chance_from, deal
from minespeak.boards.no_guess import deal_no_guess
from minespeak.boards.sizes import parse_mode
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.rules.modes import PRACTICE
from minespeak.rules.moves import Action, Move, apply
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds


def won_without_guessing(layout):
    board, safe = Board(layout.size, len(layout.mines), {}), {layout.start}
    while safe and not board.ended:
        for square in safe:
            if square not in board.numbers:
                board = apply(board, layout, Move(Action.REVEAL, square))
        safe = odds(board, Budget()).safe
    return board.phase == "won"


@pytest.mark.parametrize(
    ("mode", "seed", "no_guess", "first", "game_id"),
    [
        ("classic", 1, False, "3 4", "9x9:3,2,mbe28e2fb8c69b6efc0548"),
        ("practice", 2**70, False, "3 4", "6x6:3,2,m13a62dd6e"),
        ("classic", 3, True, "3 4", "9x9:3,2,ma2f659da087103a836eb0"),
        ("12x12/40", 4, True, "3 4", "12x12:3,2,md87ce41e16e4987462f3edb1bea0f4e325d3"),
        ("practice", 7, False, "3 3", "6x6:2,2,mfc49e41c3"),
        ("classic", 7, False, "3 3", "9x9:2,2,m877123f4114c0e1ae8720"),
        ("classic", 7, True, "3 3", "9x9:2,2,mb21a42eb7f1dc0f184568"),
        ("12x7/9", 7, False, "3 3", "12x7:2,2,m1834c4001d4968176716a"),
        (
            *("intermediate", 7, True, "3 3"),
            "16x16:2,2,m3660bd4fe750192517287c63d055608fb754697008ef34f58c594f3edffaaee2",
        ),
    ],
)
def test_a_seed_deals_the_same_board_in_every_release(mode, seed, no_guess, first, game_id):
    game = Game(mode, seed=seed, no_guess=no_guess)
    game.send(f"reveal {first}")
    assert game.send("share").speech == f"Board ID: {game_id}"


def test_mines_fall_evenly_outside_the_opening():
    deals = (deal(PRACTICE, Square(1, 1), chance_from(seed)) for seed in range(3200))
    hits = Counter(mine for layout in deals for mine in layout.mines)
    assert len(hits) == 32
    assert all(420 < count < 580 for count in hits.values())


def test_the_fixed_board_is_the_same_in_every_release():
    rows = {3: (1, 3, 5, 9), 4: (9,), 5: (4, 7), 7: (5, 8), 8: (8,)}
    assert FIXED_LAYOUT.mines == {(row, column) for row in rows for column in rows[row]}


def test_the_fixed_board_starts_with_a_flood_and_needs_no_guess():
    reply = Game("fixed").send("reveal")
    assert (reply.sounds, reply.phase) == (("opening",), "playing")
    assert won_without_guessing(FIXED_LAYOUT)


@pytest.mark.parametrize(
    "name", ["practice", "classic", "intermediate", "expert", "9x9/35", "1x30/6", "30x3/15"]
)
def test_no_guess_boards_are_won_by_deduction_from_any_first_square(name):
    mode = parse_mode(name)
    for seed in range(15):
        first = Square(1 + seed * 7 % mode.size.rows, 1 + seed * 5 % mode.size.columns)
        layout = deal_no_guess(mode, first, chance_from(seed))
        assert (len(layout.mines), layout.start, layout.counts[first]) == (mode.mines, first, 0)
        assert won_without_guessing(layout)


def test_a_no_guess_board_that_cannot_be_dealt_is_refused_and_play_can_go_on():
    game = Game("2x5/1", no_guess=True)
    assert (game.send("reveal").event, game.send("status").revealed) == ("refused", 0)
    game.send("set no guess off")
    assert game.send("reveal").revealed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("100x9/10", "1 to 99 columns"),
        ("0x9/1", "1 to 99 columns"),
        ("9x9/73", "1 to 72 mines"),
        ("9x9/0", "1 to 72 mines"),
        ("3x3/1", "at least 10 squares"),
        ("hard", "no mode"),
    ],
)
def test_an_impossible_size_names_its_cause(text, cause):
    with pytest.raises(MinespeakError, match=cause):
        Game(text)
