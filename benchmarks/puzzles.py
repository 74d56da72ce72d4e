"""What a puzzle costs a simulated player who hears every announcement out, and takes no hint."""

import random
import statistics
import time
from functools import partial

from benchmarks.by_ear import seconds_to_say
from minespeak import Game
from minespeak.boards.puzzles import Level
from tests.puzzles.listener import guess, solve_by_ear

PUZZLES = 100
SPOKEN_EVERY = 10  # puzzles; synthesis takes far longer than play
MOVES = ("revealed", "flagged", "mistake", "won")


def play(level, number, strategy):
    """Whether it was won with no mistake, and each reply with its milliseconds of CPU."""
    game, replies = Game(f"puzzle {level} {number}", verbosity="terse"), []

    def press(key):
        began = time.process_time()
        reply = game.press(key)
        replies.append((reply, 1000 * (time.process_time() - began)))
        return reply.speech

    return strategy(press), replies


def steps(replies):
    """All that is said from one move to the next: the lists, the question and the move itself."""
    said = []
    for reply, _ in replies:
        said.append(reply.speech)
        if reply.event in MOVES:
            yield ". ".join(said)
            said = []


def p99(games, events):
    times = sorted(ms for replies in games for reply, ms in replies if reply.event in events)
    return times[len(times) * 99 // 100]


def report(level):
    numbers, guesser = range(1, PUZZLES + 1), partial(guess, chance=random.Random(1))
    wins, games = zip(*(play(level, n, solve_by_ear) for n in numbers), strict=True)
    lucky, guessed = zip(*(play(level, n, guesser) for n in numbers), strict=True)
    spoken = games[SPOKEN_EVERY - 1 :: SPOKEN_EVERY]
    seconds = statistics.median(seconds_to_say(step) for game in spoken for step in steps(game))
    moves = statistics.median(len(list(steps(game))) for game in games)
    print(
        f"{level}: {sum(wins)} of {PUZZLES} with no mistake, in a median of {moves:g} steps "
        f"of {seconds:.1f} seconds. The guesser solved {sum(lucky)} perfectly. At p99, a move took "
        f"{p99(games, MOVES):.1f} ms, and a mistake {p99(guessed, ['mistake']):.1f} ms.",
        flush=True,
    )


if __name__ == "__main__":
    for level in Level:
        report(level)
