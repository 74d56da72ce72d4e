"""Exact odds beside ms_toollib, no-guess dealing beside sgt-mines, and the work limits."""

import random
import resource
import subprocess
import time
from contextlib import suppress
from itertools import islice

import ms_toollib

from benchmarks import milliseconds, ratio
from minespeak.boards.deal import chance_from, deal
from minespeak.boards.no_guess import deal_no_guess
from minespeak.boards.sizes import parse_mode
from minespeak.rules.board import Board
from minespeak.rules.modes import EXPERT
from minespeak.rules.moves import Action, Move, apply
from minespeak.solver.coach import advise
from minespeak.solver.constraints import Budget, TooHard
from minespeak.solver.odds import odds
from minespeak.solver.solved import kept
from tests.players import safe_squares
from tests.rigs import require

GAMES, DEALS, TURNS = 30, 500, 5


def timed(work, *arguments):
    """In CPU time, which a busy machine disturbs less."""
    start = time.process_time()
    with suppress(TooHard):
        work(*arguments)
    return time.process_time() - start


def expert_positions(seed):
    """Each position of a game that opens one provably safe square at a time, and guesses well."""
    layout = deal(EXPERT, EXPERT.size.centre, chance_from(seed))
    board, square = Board(EXPERT.size, EXPERT.mines, {}), layout.start
    while not (board := apply(board, layout, Move(Action.REVEAL, square))).ended:
        yield board
        mined = odds(board, Budget()).mined
        square = min(mined.keys() - layout.mines, key=lambda s: (mined[s], square.distance(s), s))


def cold(work, *arguments):
    kept.clear()
    return timed(work, *arguments)


def compare_odds():
    in_order, afresh, theirs = [], [], []
    for seed in range(GAMES):
        boards = list(expert_positions(seed))
        kept.clear()
        in_order += [timed(odds, board, Budget()) for board in boards]
        afresh += [cold(odds, board, Budget()) for board in boards]
        for board in boards:
            cells = [[board.numbers.get(s, 10) for s in board.size.row(n)] for n in range(1, 17)]
            theirs.append(timed(ms_toollib.cal_probability_onboard, cells, board.mine_count))
    print(f"Odds on {len(theirs)} Expert positions, ms_toollib: {milliseconds(theirs)}")
    print(f"Minespeak, in order: {milliseconds(in_order)}; {ratio(in_order, theirs)}")
    print(f"Minespeak, cold: {milliseconds(afresh)}; {ratio(afresh, theirs)}")


def compare_dealing():
    """In turns, since the machine's speed drifts."""
    command = [require("sgt-mines"), "--generate", str(DEALS), "30x16n99"]
    squares = random.Random(0).choices(Board(EXPERT.size, 0, {}).covered(), k=DEALS)
    before, ours = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), 0
    for _ in range(TURNS):
        subprocess.check_output(command)
        ours += sum(timed(deal_no_guess, EXPERT, s, chance_from(n)) for n, s in enumerate(squares))
    theirs = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    ours, theirs = ours / (TURNS * DEALS), theirs / (TURNS * DEALS)
    print(f"No-guess Expert, sgt-mines: mean {1000 * theirs:.2f} ms")
    print(f"Minespeak: mean {1000 * ours:.2f} ms; {ratio([ours], [theirs])}")


def largest_positions(mines):
    """A game on 99 by 99 that opens all the provably safe squares between positions."""
    mode = parse_mode(f"99x99/{mines}")
    layout = deal(mode, mode.size.centre, chance_from(0))
    board, squares, chooser = Board(mode.size, mines, {}), [layout.start], random.Random(0)
    while True:
        board = board._replace(numbers={**board.numbers, **{s: layout.counts[s] for s in squares}})
        if len(board.numbers) == board.safe_count:
            return
        yield board
        known = odds(board, Budget())
        squares = known.safe or [chooser.choice(sorted(known.mined.keys() - layout.mines))]


def time_largest_board():
    boards = [b for mines in (1000, 2000) for b in islice(largest_positions(mines), 0, 200, 4)]
    chances = [cold(odds, board, Budget()) for board in boards]
    hints = [cold(advise, board, board.size.centre) for board in boards]
    print(f"Slowest of {len(boards)} positions played on 99x99, cold: {slowest(chances, hints)}")


def reach_limits():
    chances, hints, deals = [], [], []
    for name in ("30x16/200", "50x50/900", "99x99/2000", "99x99/4500", "2x99/60"):
        mode = parse_mode(name)
        layout = deal(mode, mode.size.centre, chance_from(0))
        deals.append(timed(deal_no_guess, mode, layout.start, chance_from(0)))
        for share in (0.05, 0.1, 0.2, 0.3, 0.5):
            safe = safe_squares(layout)
            opened = random.Random(0).sample(safe, int(share * len(safe)))
            board = Board(mode.size, mode.mines, {s: layout.counts[s] for s in opened})
            chances.append(cold(odds, board, Budget()))
            hints.append(cold(advise, board, layout.start))
    print(f"Slowest on dense and scattered boards: {slowest(chances, hints)}")
    print(f"Slowest no-guess deal on those: {1000 * max(deals):.0f} ms")


def slowest(chances, hints):
    return f"odds {1000 * max(chances):.0f} ms, hint {1000 * max(hints):.0f} ms"


if __name__ == "__main__":
    compare_odds()
    compare_dealing()
    time_largest_board()
    reach_limits()
