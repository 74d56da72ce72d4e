"""minespeak records."""

import argparse
import csv
import os
import sys
import time
from collections.abc import Iterable
from contextlib import closing

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg
from minespeak.cli.language import language_of
from minespeak.cli.parser import Parser
from minespeak.rules.records import Finished
from minespeak.storage.desktop import open_store
from minespeak.storage.desktop.folders import store_and_settings_paths
from minespeak.storage.store import Store
from minespeak.wording.records import latest_first, summaries
from minespeak.wording.storage import CannotRead, NewerStore, SettingsMistakes, UnreadableSettings

_COLUMNS = (
    *("date", "mode", "no_guess", "result", "seconds", "bbbv", "actions", "assisted"),
    *("score", "milliseconds", "bbbv_solved", "bbbv_per_second", "efficiency", "daily_date"),
    *("board", "challenge"),
)


def declare(parser: Parser) -> None:
    parser.add_argument(
        "--csv", action="store_true", help=msg("write every game for a spreadsheet")
    )


def run(options: argparse.Namespace) -> int:
    say = language_of(options.given).say
    has_played = os.path.exists(store_and_settings_paths()[0])
    with closing(open_store() if has_played else Store()) as store:
        records = store.records()
    for notice in store.notices:
        if options.csv and isinstance(notice, CannotRead | NewerStore):  # not an empty table
            raise MinespeakError(notice.words())
        if not isinstance(notice, SettingsMistakes | UnreadableSettings):
            print(f"{say(notice.words())}.", file=sys.stderr if options.csv else None)
    if options.csv:
        _write_csv(records.games)
    else:
        for line in (*summaries(records, time.strftime("%Y-%m-%d")), *latest_first(records.games)):
            print(f"{say(line)}.")
    return 0


def _write_csv(games: Iterable[Finished]) -> None:
    table = csv.DictWriter(sys.stdout, _COLUMNS, extrasaction="ignore", lineterminator="\n")
    table.writeheader()
    for game in games:
        pace = game.bbbv_per_second
        row = game._asdict() | {
            "result": "won" if game.won else "lost",
            "seconds": None if game.milliseconds is None else game.milliseconds // 1000,
            "bbbv_per_second": None if pace is None else f"{pace:.3f}",
            "efficiency": game.efficiency,
            "daily_date": game.day,
            "challenge": {True: "won", False: "lost", None: None}[game.beat_rival],
        }
        table.writerow({k: str(v).lower() if isinstance(v, bool) else v for k, v in row.items()})
