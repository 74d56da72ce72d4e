"""minespeak records."""

import os
from contextlib import closing

from minespeak.cli.arguments import Parser
from minespeak.storage.disk import DiskStore
from minespeak.storage.folders import store_and_settings_paths
from minespeak.storage.store import Store
from minespeak.wording.records import latest_first, summaries


def run(arguments: list[str]) -> int:
    Parser("records", "Read out your wins and best times.").parse_args(arguments)
    has_played = os.path.exists(store_and_settings_paths()[0])
    with closing(DiskStore() if has_played else Store()) as store:
        played, wins = store.records().played, store.records().wins
    for line in (*store.notices, *summaries(played, wins), *latest_first(wins)):
        print(f"{line}.")
    return 0
