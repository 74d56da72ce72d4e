"""100,000 seeded random keys, clicks, resizes and pastes in each view, in a real pty."""

import tempfile
from pathlib import Path

from tests.rigs import clean_environment
from tests.rigs.stress import stress

if __name__ == "__main__":
    for view in ("board", "quiet", "lines"):
        # In ten games, so that each recording stays under the limit on a script.
        with tempfile.TemporaryDirectory() as folder:
            environment = clean_environment(folder)
            sent = sum(stress(view, 10_000, environment, Path(folder), seed) for seed in range(10))
        print(f"{view}: {sent:,} inputs, each answered once and the same on replay")
