"""Kill Chromium in the middle of a move, and count the announced moves that were lost."""

import argparse
import random
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.rigs.browser import Host, build_site
from tests.web.kills import kill_in_play


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    kills, chooser = parser.parse_args().kills, random.Random(0)
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Host(build_site(Path(scratch, "site")))) as host,
        sync_playwright() as playwright,
    ):
        profile = Path(scratch, "profile")
        outcomes = [kill_in_play(playwright, host, profile, chooser) for _ in range(kills)]
    wrong = [(heard, found) for heard, found in outcomes if found not in (heard, heard + 1)]
    announced = sum(heard for heard, _ in outcomes)
    print(f"{kills} kills, {announced} flags announced, {len(wrong)} stores that disagree", *wrong)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
