"""A key handled, saved and drawn, timed from outside a pty, beside cat echoing a key."""

import os
import select
import tempfile
import time
from contextlib import closing
from itertools import pairwise

from benchmarks import milliseconds
from minespeak import Game
from tests.players import play_by_ear
from tests.rigs import SILENT, clean_environment
from tests.rigs.terminal import Terminal

QUIET_SECONDS = 0.006
JUMPS_PER_HINT = 20


def time_key(terminal, key):
    """Until the last byte of the redraw, or None if nothing was drawn."""
    descriptor, start = terminal.child.child_fd, time.perf_counter()
    os.write(descriptor, key.encode())
    if not select.select([descriptor], [], [], 5)[0]:
        return None
    while select.select([descriptor], [], [], QUIET_SECONDS)[0]:
        last = time.perf_counter()
        os.read(descriptor, 65536)
    return last - start


def time_keys(arguments, keys, **options):
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Terminal(arguments, clean_environment(home), (100, 30), **options)) as terminal,
    ):
        if arguments:  # the game, which draws a greeting
            select.select([terminal.child.child_fd], [], [], 60)
        time.sleep(0.5)
        terminal.read()
        return [time_key(terminal, key) for key in keys]


def expert_game(seed):
    """The keys of a whole game of arrows, jump, finish, pairs and hints."""
    game, keys = Game("expert", seed=seed, no_guess=True), []

    def press(key):
        # Pairs leave a good player little need of hints, so some are taken regardless.
        if key == "j" and keys.count("j") % JUMPS_PER_HINT == 0:
            for step in "hhh":
                press(step)
        keys.append(key)
        return game.press(key).speech

    def take_hint():
        return [press(key) for key in "hhh "][-1]

    for key in "333333366666 ":
        press(key)
    assert play_by_ear(press, take_hint)
    return keys


def main():
    view = ["--view", "board", *SILENT]
    print(f"cat: {milliseconds(time_keys([], 'x' * 300, command='cat'))}")
    timed = []
    for seed in range(3):
        keys = expert_game(seed)
        timed += zip(
            keys, time_keys(["expert", "--seed", seed, "--no-guess", *view], keys), strict=True
        )
    print(f"Keys that drew nothing, and are left out: {[key for key, t in timed if t is None]}")
    timed = [(key, t) for key, t in timed if t is not None]
    print(f"Expert, all {len(timed)} keys of 3 games: {milliseconds([t for _, t in timed])}")
    # A terminal sends a held key as presses, so a second press may wait for a third.
    fresh = [t for (before, _), (key, t) in pairwise(timed) if key != before]
    print(f"Expert, the {len(fresh)} that differ from the key before: {milliseconds(fresh)}")
    floods = [time_keys(["99x99/1", "--seed", seed, *view], " ")[0] for seed in range(20)]
    print(f"The flood of 9,800 squares on 99x99, dealing included: {milliseconds(floods)}")


if __name__ == "__main__":
    main()
