"""What braille costs: cells for each reply, and pans for a simulated player at real BRLTTY."""

import statistics
import sys

from minespeak import Game
from minespeak.boards.puzzles import LEVELS
from tests.players import Player, play_by_ear
from tests.puzzles.listener import solve_by_ear
from tests.rigs.braille import braille_rig
from tests.rigs.fingers import SIZES, fingers_on, win_classic, win_puzzle

GAMES = 50


def replies(name, strategy, first_keys="", **options):
    game, given = Game(name, verbosity="terse", **options), []

    def press(key):
        given.append(game.press(key))
        return given[-1].speech

    for key in first_keys:
        press(key)
    strategy(press)
    return given


def fitting(lines):
    return f"{sum(len(line) <= 20 for line in lines) / len(lines):.1%} of {len(lines)}"


def report_cells():
    for mode, count in (("classic", GAMES), ("expert", GAMES // 10)):
        games = (replies(mode, play_by_ear, " ", seed=seed, no_guess=True) for seed in range(count))
        print(
            f"{mode}: {fitting([r.braille for game in games for r in game])} replies fit 20 cells"
        )
    for level in ("easy", "medium", "hard"):
        games = (replies(f"puzzle {level} {n}", solve_by_ear) for n in range(1, GAMES + 1))
        given = [reply for game in games for reply in game]
        lists = [len(reply.braille) for reply in given if reply.event == "clues"]
        others = [reply.braille for reply in given if reply.event != "clues"]
        print(
            f"{level}: the median list takes {statistics.median(lists):g} cells. "
            f"{fitting(others)} other replies fit 20, and "
            f"{fitting([line.partition('. ')[0] for line in others])} less the changed clues"
        )


def report_pans(size, count):
    numbers = range(1, count + 1)
    kinds = {"classic": (win_classic, [f"classic --seed {number}" for number in numbers])}
    kinds |= {level: (win_puzzle, [f"puzzle {level} {n}" for n in numbers]) for level in LEVELS}
    with braille_rig(*size) as display:
        for kind, (strategy, names) in kinds.items():
            won = pans = steps = 0
            for name in names:
                player = Player(name, no_guess=True, verbosity="terse")
                with fingers_on(display, player) as fingers:
                    won += strategy(fingers) and player.latest.reply.phase == "won"
                pans, steps = pans + fingers.pans, steps + fingers.steps
            where = "{} by {}".format(*size)
            print(
                f"{where}, {kind}: won {won} of {count}, {pans / steps:.1f} pans a step", flush=True
            )


if __name__ == "__main__":
    report_cells()
    for size in SIZES:
        report_pans(size, int(sys.argv[1]) if sys.argv[1:] else 3)
