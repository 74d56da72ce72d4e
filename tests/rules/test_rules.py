import pytest
from hypothesis import given
from hypothesis import strategies as st

from minespeak.boards.deal import FIXED_LAYOUT, chance_from, deal
from minespeak.boards.formats import read_layout
from minespeak.rules.board import Board, Face, Phase
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.modes import custom
from minespeak.rules.moves import Action, Move, Obstacle, apply, obstacle
from tests.players import safe_squares

REVEAL, FLAG, FINISH = Action.REVEAL, Action.FLAG, Action.FINISH


def play(layout, *moves):
    board = Board(layout.size, len(layout.mines), {})
    for action, row, column in moves:
        move = Move(action, Square(row, column))
        assert obstacle(board, move) is None
        board = apply(board, layout, move)
    return board


def grid(*rows):
    return read_layout("\n".join(rows).encode())


def test_the_fixed_board_has_81_squares_and_10_mines():
    assert len(neighbours(FIXED_LAYOUT.size)) == 81
    assert len(FIXED_LAYOUT.mines) == 10
    assert len(safe_squares(FIXED_LAYOUT)) == 71


@pytest.mark.parametrize(
    ("row", "column", "count"),
    [(1, 1, 3), (1, 4, 3), (3, 1, 3), (3, 4, 3), (1, 2, 5), (2, 4, 5), (3, 3, 5), (2, 2, 8)],
)
def test_a_number_counts_every_neighbour_at_corners_and_edges(row, column, count):
    rows = [["*"] * 4 for _ in range(3)]
    rows[row - 1][column - 1] = "."
    board = play(grid(*map("".join, rows)), (REVEAL, row, column))
    assert board.numbers == {(row, column): count}


def test_a_flood_opens_connected_zeros_and_their_border():
    board = play(grid("..*..", "..*..", "..*.."), (REVEAL, 1, 1))
    assert board.numbers == {(1, 1): 0, (2, 1): 0, (3, 1): 0, (1, 2): 2, (2, 2): 3, (3, 2): 2}


def test_the_largest_flood_needs_no_recursion():
    layout = grid(*["." * 99] * 98, "." * 98 + "*")
    assert play(layout, (REVEAL, 1, 1)).phase is Phase.WON


def test_a_flag_stops_a_reveal_and_a_flood_until_it_is_removed():
    layout = grid(".....*")
    board = play(layout, (FLAG, 1, 3), (REVEAL, 1, 1))
    assert set(board.numbers) == {(1, 1), (1, 2)}
    assert obstacle(board, Move(REVEAL, Square(1, 3))) is Obstacle.FLAGGED
    assert play(layout, (FLAG, 1, 3), (REVEAL, 1, 1), (FLAG, 1, 3), (REVEAL, 1, 3)).ended


def test_a_loss_names_every_kind_of_square_and_freezes_the_board():
    board = play(grid("***.."), (FLAG, 1, 1), (FLAG, 1, 4), (REVEAL, 1, 2))
    faces = [Face.FLAGGED_MINE, Face.EXPLODED, Face.MINE, Face.WRONG_FLAG, Face.COVERED]
    assert [board.face(square) for square in board.size.row(1)] == faces
    assert board.phase is Phase.LOST
    assert {obstacle(board, Move(action, Square(1, 5))) for action in Action} == {Obstacle.ENDED}


def test_finish_trusts_the_flags():
    layout = grid("*..", "...")
    assert play(layout, (REVEAL, 1, 2), (FLAG, 1, 1), (FINISH, 1, 2)).phase is Phase.WON
    assert play(layout, (REVEAL, 1, 2), (FLAG, 2, 1), (FINISH, 1, 2)).exploded == (1, 1)


@st.composite
def games(draw):
    size = Size(draw(st.integers(2, 8)), draw(st.integers(5, 8)))
    mode = custom(size, draw(st.integers(1, size.area - 9)))
    squares = st.sampled_from(list(neighbours(size)))
    layout = deal(mode, draw(squares), chance_from(draw(st.integers(0, 999))))
    return layout, draw(
        st.lists(st.builds(Move, st.sampled_from(Action), squares, st.none()), max_size=60)
    )


@given(games())
def test_every_game_keeps_the_rules(game):
    layout, moves = game
    board = Board(layout.size, len(layout.mines), {})
    for move in [Move(REVEAL, layout.start), *moves]:
        if obstacle(board, move):
            continue
        before, board = board, apply(board, layout, move)
        assert before.numbers.items() <= board.numbers.items()
        assert not board.numbers.keys() & (layout.mines | board.flags)
        assert len(board.flags) <= len(layout.mines)
        assert board.score == 10 * len(board.numbers)
        assert (board.phase is Phase.WON) == (len(board.numbers) == len(safe_squares(layout)))
        assert board.exposed == (layout.mines if board.phase in ("won", "lost") else set())
        for square in board.numbers.keys() - before.numbers.keys():
            assert board.numbers[square] == sum(square.distance(m) == 1 for m in layout.mines)
            assert board.numbers[square] or not board.clue(square).covered
    assert board.numbers[layout.start] == 0
