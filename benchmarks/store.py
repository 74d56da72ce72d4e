"""How the store's work grows with its input, and how soon a move reaches the disk."""

import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from bisect import bisect
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from minespeak.storage.desktop import open_store
from minespeak.storage.saved_games import NOTHING
from tests.players import Player, winning_reveals
from tests.rigs import COMMAND, clean_environment
from tests.storage.stores import add_games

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
        add_games(store, count)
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


def large_stores():
    for count in 10_000, 100_000:
        with tempfile.TemporaryDirectory() as folder:
            home, other, path = (str(Path(folder, name)) for name in ("a", "b", "games.json"))
            add_records(home, count)
            print(f"{count} games: the winning key takes {winning_key(home):.1f} ms of CPU")
            for label, where, *arguments in (
                ("a launch", home, *PLAY),
                ("export", home, "export", path),
                ("import", other, "import", path),
                ("import again", other, "import", path),
            ):
                seconds, megabytes = cost_of(arguments, where)
                print(f"{count} games: {label} takes {seconds:.2f} s of CPU and {megabytes} MB")
            print(f"{count} games: the file is {os.path.getsize(path) / 2**20:.1f} MB", flush=True)


def winning_key(home):
    with patch.dict(os.environ, MINESPEAK_HOME=home), closing(open_store()) as store:
        player = Player("classic", store)
        player.type("reveal 5 5")
        round_, reply = player.session.round, None
        while not round_.board.ended:
            square = next(s for s in round_.board.covered() if s not in round_.layout.mines)
            start = time.thread_time()
            reply = player.type("reveal {} {}".format(*square))
        assert reply.event == "won"
        return 1000 * (time.thread_time() - start)


def cost_of(arguments, home):
    """Through a small process, since a child's peak memory starts at its parent's size."""
    measure = (
        "import resource, subprocess, sys\n"
        "subprocess.run(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,"
        " check=True)\n"
        "user, system, peak, *_ = resource.getrusage(resource.RUSAGE_CHILDREN)\n"
        "print(user + system, peak // 1024)"
    )
    command = [sys.executable, "-c", measure, COMMAND, *arguments]
    seconds, megabytes = subprocess.check_output(command, env=clean_environment(home)).split()
    return float(seconds), int(megabytes)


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
    large_stores()
    if shutil.which("strace"):
        flushing()
    else:
        print("strace is not installed, so flushing is not measured")
