"""How long a daily board takes to deal, and whether jump and finish alone ever win one."""

import statistics
import time
from datetime import date, timedelta

from minespeak.boards.daily import deal_daily
from minespeak.rules.board import Board
from minespeak.rules.layout import Layout
from minespeak.rules.moves import Action, Move, apply, obstacle

FIRST, DAYS = date(2026, 1, 1), 3652


def won_by_finishing(layout: Layout) -> bool:
    assert layout.start
    covered = Board(layout.size, len(layout.mines), {})
    board, before = apply(covered, layout, Move(Action.REVEAL, layout.start)), covered
    while board is not before:
        before = board
        for square in board.unfinished():
            if not obstacle(board, move := Move(Action.FINISH, square)):
                board = apply(board, layout, move)
    return board.ended


def main() -> None:
    times, won = [], 0
    for number in range(DAYS):
        began = time.process_time()
        layout = deal_daily(FIRST + timedelta(days=number))
        times.append(1000 * (time.process_time() - began))
        won += won_by_finishing(layout)
    print(f"{DAYS} days from {FIRST}: jump and finish alone win {won}")
    print(f"CPU time to deal: median {statistics.median(times):.1f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
