"""What stalls cost on no-guess Expert boards, for a player who knows only what it has heard.

It jumps, finishes, and acts on what a pair proves. It takes no hint. A stall is a run of jumps
that found no changed clue, and its cost is those jumps.
"""

import statistics
import sys
from itertools import groupby

from benchmarks.by_ear import seconds_to_say
from minespeak import Game
from tests.players import play_by_ear
from tests.puzzles.listener import solve_by_ear


def play(seed, mode="expert", centre="8 15", player=play_by_ear):
    """Whether the game was won, and its replies."""
    game, replies = Game(mode, seed=seed, verbosity="terse", no_guess=True), []

    def press(key):
        replies.append(game.press(key))
        return replies[-1].speech

    game.send(f"go {centre}")
    return "You won" in press(" ") or player(press), replies


def new_letters(games):
    heard = (reply.speech.startswith("New letters") for _, replies in games for reply in replies)
    return f"{sum(heard) / len(games):.2f} a game"


def main(boards):
    games = [play(seed) for seed in range(boards)]
    won = [replies for finished, replies in games if finished]
    replies = [reply for game in won for reply in game]
    runs = groupby(replies, lambda reply: bool(reply.other))
    stalls = [len(list(run)) for is_pair, run in runs if is_pair]
    pairs = [reply for reply in replies if reply.other]
    keys = list(map(len, won))
    speech = statistics.median(sum(seconds_to_say(r.speech) for r in game) for game in won)
    print(f"Won without a hint: {len(won)} of {boards}")
    print(f"Keys a board: median {statistics.median(keys):g}, mean {statistics.mean(keys):.0f}")
    print(f"Terse speech a board: median {speech:.0f} seconds")
    print(f"Stalls a board: {len(stalls) / len(won):.1f}")
    print(f"Keys a stall: mean {statistics.mean(stalls):.2f}, worst {max(stalls)}")
    print(f"Longest pair: {max(seconds_to_say(reply.speech) for reply in pairs):.2f} seconds")
    print(f"Widest pair: {max(len(reply.braille) for reply in pairs)} cells")
    fit = sum(len(reply.braille) <= 20 for reply in replies) / len(replies)
    print(f"Replies that fit 20 cells: {100 * fit:.1f} in 100")
    print(f"New letters on Expert: {new_letters(games)}")
    for way, player in (("pairs", play_by_ear), ("the list before every move", solve_by_ear)):
        classic = [play(seed, "classic", "5 5", player) for seed in range(boards)]
        print(f"New letters on Classic, by {way}: {new_letters(classic)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
