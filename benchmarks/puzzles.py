"""What a puzzle costs a simulated player who hears every announcement out, and takes no hint."""

import statistics
import time

from benchmarks.by_ear import seconds_to_say
from minespeak import Game
from minespeak.boards.puzzles import LEVELS
from tests.puzzles.listener import mash, solve_by_ear

PUZZLES = 100


def play(level, number, strategy):
    """Whether it was won, the seconds that it took to start, and every reply from the first."""
    game, began = Game(verbosity="terse"), time.perf_counter()
    replies = [game.send(f"puzzle {level} {number}")]
    starting = time.perf_counter() - began

    def press(key):
        replies.append(game.press(key))
        return replies[-1].speech

    return strategy(press), starting, replies


def report(level):
    numbers = range(1, PUZZLES + 1)
    wins, starts, games = zip(*(play(level, n, solve_by_ear) for n in numbers), strict=True)
    keys = statistics.median(len(replies) - 1 for replies in games)
    seconds = statistics.median(sum(seconds_to_say(r.speech) for r in game) for game in games)
    lists = [seconds_to_say(r.speech) for game in games for r in game if r.event == "clues"]
    print(
        f"{level}: won {sum(wins)} of {PUZZLES}, in a median of {keys:g} keys and {seconds:.0f} "
        f"seconds of terse speech. A list takes {statistics.median(lists):.1f} seconds, "
        f"and {sum(s < 15 for s in lists) / len(lists):.0%} take under 15. "
        f"The slowest start took {1000 * max(starts):.0f} ms. "
        f"J and D alone won {sum(play(level, n, mash)[0] for n in numbers)}."
    )


if __name__ == "__main__":
    for level in LEVELS:
        report(level)
