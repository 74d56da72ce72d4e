"""Time and memory of `check` as a script grows tenfold. Each should grow no more than that."""

import tempfile
import time
import tracemalloc
from pathlib import Path

from minespeak.cli.check import load
from minespeak.scripts import checker

USUAL = 400
# A name, the lines before, the lines that repeat, and the lines after.
SHAPES = [
    ("moves", "start expert --seed 1\n", "press Right\nevent moved\npress Left\nphase ready\n", ""),
    ("flags", "start expert --seed 1\n", "type flag 1 1\ncontains row 1\n", ""),
    ("games", "", "start fixed\ntype reveal\nevent revealed\nscore 0\n", ""),
    ("records", "", "given win classic 2026-01-31 9000 710\n", "start\ntype records\nscore 0\n"),
]


def check(path):
    steps = load(str(path))
    tracemalloc.reset_peak()  # reading briefly reserves the largest size that a script may have
    for _ in checker.run(steps):
        pass


def measure(path):
    began = time.process_time()
    check(path)
    seconds = time.process_time() - began
    tracemalloc.start()
    check(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "script.txt")
        for name, before, repeated, after in SHAPES:
            figures = []
            for lines in (USUAL // 10, USUAL, 10 * USUAL):  # the first only loads the modules
                path.write_text(before + repeated * (lines // repeated.count("\n")) + after)
                figures.append(measure(path))
            _, (seconds, peak), (more_seconds, more_peak) = figures
            print(
                f"{name}: {USUAL} lines take {seconds:.2f} s of CPU. Ten times as many take "
                f"{more_seconds / seconds:.1f} times that, and {more_peak / peak:.1f} times the "
                "memory",
                flush=True,
            )


if __name__ == "__main__":
    main()
