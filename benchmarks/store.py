"""How the store's work grows with its input, and how soon a move reaches the disk."""

import os
import re
import resource
import shutil
import subprocess
import tempfile
import time
from bisect import bisect
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from minespeak.rules.records import Finished
from minespeak.storage.desktop import open_store
from minespeak.storage.saved_games import NOTHING
from tests.players import winning_reveals
from tests.rigs import COMMAND, clean_environment

WINNING = ["reveal {} {}".format(*square) for square in winning_reveals()]
PLAY = ("fixed", "--save")


def cpu_seconds(arguments, lines=(), records=0):
    """The lesser of two runs of the installed command, each on a new store."""
    runs = []
    for _ in range(2):
        with tempfile.TemporaryDirectory() as home:
            add_records(home, records)
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            subprocess.run(
                [COMMAND, *arguments],
                input="".join(f"{line}\n" for line in lines).encode(),
                stdout=subprocess.DEVNULL,
                env=clean_environment(home),
                check=True,
            )
            runs.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return min(runs)


def add_records(home, count):
    with patch.dict(os.environ, MINESPEAK_HOME=home), closing(open_store()) as store:
        for number in range(count):
            store.count_game(str(number), "classic", no_guess=False)
            values = "classic", "2026-12-25", 9000 + number, 710, False, number % 3 > 0, False
            store.add_finished(Finished(*values, 15, 15, 20, id=str(number)))
        store.save("classic", NOTHING._replace(ended=True))


def growth():
    """Without the launch, which would flatter the ratio."""
    works = {
        "moves with no store": (500, lambda n: cpu_seconds(["fixed"], ["flag 3 1"] * n)),
        "saved moves": (500, lambda n: cpu_seconds(PLAY, ["flag 3 1"] * n)),
        "games won in one run": (10, lambda n: cpu_seconds(PLAY, [*WINNING, "new"] * n)),
        "records behind a win": (2000, lambda n: cpu_seconds(PLAY, WINNING, records=n)),
        "records read out": (2000, lambda n: cpu_seconds(["records"], records=n)),
        "records as CSV": (2000, lambda n: cpu_seconds(["records", "--csv"], records=n)),
    }
    for name, (usual, cost) in works.items():
        launch = cost(0)
        few, many = cost(usual) - launch, cost(10 * usual) - launch
        print(f"{name}: {usual} take {few:.3f} s of CPU, ten times as many {many:.3f} s", end="")
        print(f", {many / few:.1f} times as long", flush=True)


def flushing(moves=100):
    """From the system calls of a game that gets a move every 50 ms, with a pause now and then."""
    with tempfile.TemporaryDirectory() as home:
        add_records(home, 0)
        trace = Path(home, "trace")
        command = ["strace", "-fyqttt", "-T", "-o", trace, "-e", "write,fsync,fdatasync", COMMAND]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([*command, *PLAY], env=clean_environment(home), **pipes) as game:
            game.stdout.readline()
            for move in range(moves):
                time.sleep(0.05 if move % 25 else 1.5)
                print("flag 3 1", file=game.stdin, flush=True)
                game.stdout.readline()
            time.sleep(1.5)
        calls = re.findall(r"(?m)^(\d+) +([\d.]+) (.*)", trace.read_text())
    said = [(thread, float(at)) for thread, at, call in calls if '"row 3 column 1' in call]
    syncs = [(thread, float(at), call) for thread, at, call in calls if "sync" in call]
    starts = [at for _, at, call in syncs if "-wal>" in call]
    ends = [at for _, at, _ in syncs]
    waits = []
    for _, at in said:
        start = starts[bisect(starts, at)]
        _, _, call = syncs[ends.index(start)]
        if took := re.search(r"<([\d.]+)>$", call):
            waits.append(start + float(took[1]) - at)
        else:  # strace gives the end of an interrupted call a line of its own
            waits.append(ends[ends.index(start) + 1] - at)
    (keys, first), (_, last) = said[0], said[-1]
    waited = sum(thread == keys and first - 1 < at < last for thread, at, _ in syncs)
    print(f"{len(said)} moves: each on the disk within {max(waits):.2f} s of its announcement")
    print(f"flushes on the thread that answers keys: {waited}")


if __name__ == "__main__":
    growth()
    if shutil.which("strace"):
        flushing()
    else:
        print("strace is not installed, so flushing is not measured")
