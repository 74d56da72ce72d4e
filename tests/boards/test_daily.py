from datetime import date, timedelta
from hashlib import sha256
from itertools import permutations

import pytest

from minespeak.boards.daily import WEEK, deal_daily
from minespeak.rules.board import Board, Phase
from minespeak.rules.moves import Action, Move, apply

MONDAY = date(2026, 3, 2)
PINS = "416abfe4 b66d16eb 7aea532c c8b4671d 4d5db641 04b609bb d942c2bb 60eb9f60 07356c9c"


def days(first, count):
    return [first + timedelta(days=number) for number in range(count)]


def stalls_to_win(layout):
    """By the game's own rules and the visible clues, with none of the dealer's code."""

    def make(action, square):
        nonlocal board
        if not board.ended and square not in board.numbers and square not in board.flags:
            board = apply(board, layout, Move(action, square))

    board, stalls = Board(layout.size, len(layout.mines), {}), 0
    make(Action.REVEAL, layout.start)
    while not board.ended:
        clues = [board.clue(square) for square in board.unfinished()]
        safe = {s for clue in clues if not clue.needs for s in clue.covered}
        mines = {s for clue in clues if clue.needs == len(clue.covered) for s in clue.covered}
        if not safe and not mines:
            stalls += 1
            for more, fewer in permutations(clues, 2):
                own = set(more.covered) - set(fewer.covered)
                if more.needs - fewer.needs == len(own):
                    mines |= own
                    safe |= set(fewer.covered) - set(more.covered)
        assert safe or mines, "a guess is needed"
        for square in mines:
            make(Action.FLAG, square)
        for square in safe:
            make(Action.REVEAL, square)
    assert board.phase is Phase.WON
    return stalls


@pytest.mark.parametrize("first", [MONDAY, date.min, date(2040, 2, 20)])
def test_a_board_needs_pairs_as_often_as_its_weekday_says(first):
    for day in days(first, 21):
        layout, level = deal_daily(day), WEEK[day.weekday()]
        assert (layout.size, len(layout.mines)) == (level.size, level.mines)
        assert layout.counts[layout.start] == 0
        assert stalls_to_win(layout) == day.weekday() + 1


def test_dates_deal_the_boards_they_always_dealt():
    def digest(day):
        layout = deal_daily(day)
        squares = [tuple(square) for square in (layout.start, *sorted(layout.mines))]
        return sha256(repr(squares).encode()).hexdigest()[:8]

    pinned = [*days(MONDAY, 7), date(2000, 1, 1), date(2028, 2, 29)]
    assert " ".join(map(digest, pinned)) == PINS
