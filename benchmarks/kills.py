"""Kill the game at random moments, and count the announced moves that were lost.

The kills are shared between the terminal, the window, the migration of an old store and an import.
"""

import argparse
import random
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.storage import kills
from tests.window.desk import desk_rig


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=90, help="how many; a full run is 1000")
    total, chooser, unsafe = parser.parse_args().kills, random.Random(0), 0
    with tempfile.TemporaryDirectory() as folder, desk_rig() as desk:
        ways = {
            "terminal": kills.in_terminal,
            "window": partial(kills.in_window, desk=desk),
            "migration": kills.in_upgrade,
            "import": kills.in_import,
        }
        for index, (name, kill) in enumerate(ways.items()):
            outcomes = [kill(Path(folder, name), chooser) for _ in range(index, total, len(ways))]
            wrong = [outcome for outcome in outcomes if not outcome.safe]
            unsafe += len(wrong)
            print(
                f"{name}: {len(outcomes)} kills, {sum(o.midway for o in outcomes)} of them midway, "
                f"{sum(o.announced for o in outcomes)} moves announced, "
                f"{len(wrong)} stores that disagree",
                *wrong,
                flush=True,
            )
    return 1 if unsafe else 0


if __name__ == "__main__":
    sys.exit(main())
