"""minespeak records: the player's own games, or those in other people's exports."""

import argparse
import csv
import os
import re
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import chain
from pathlib import Path

from minespeak.base import files
from minespeak.base.errors import MinespeakError, printable
from minespeak.base.messages import Language, msg
from minespeak.cli.parser import Parser, language_of
from minespeak.rules.records import Finished, Records
from minespeak.storage import export
from minespeak.storage.desktop import open_store
from minespeak.storage.desktop.folders import store_and_settings_paths
from minespeak.storage.store import Store
from minespeak.wording.records import latest_first, side_by_side, summaries
from minespeak.wording.storage import CannotRead, NewerStore, SettingsMistakes, UnreadableSettings

_COLUMNS = (
    *("date", "mode", "no_guess", "result", "seconds", "bbbv", "actions", "assisted"),
    *("score", "milliseconds", "bbbv_solved", "bbbv_per_second", "efficiency", "daily_date"),
    *("board", "challenge", "hints", "mistakes"),
)
# Where a spreadsheet would begin a formula. In many countries a semicolon starts a new cell.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+@-])")


def declare(parser: Parser) -> None:
    about = msg("compare the players of these exports, in place of your own games")
    parser.add_argument("exports", nargs="*", default=[], metavar="EXPORT", help=about)
    parser.add_argument(
        "--csv", action="store_true", help=msg("write every game for a spreadsheet")
    )


def run(options: argparse.Namespace) -> int:
    language = language_of(options.given)
    if options.exports:
        players = _games_by_player(options.exports)
        rows = (_row(game, name) for name, games in players.items() for game in games)
        lines = side_by_side(players)
    else:
        records = _own_records(language, options.csv)
        rows = (_row(game) for game in records.games)
        lines = chain(summaries(records, time.strftime("%Y-%m-%d")), latest_first(records.games))
    if options.csv:
        columns = ("player", *_COLUMNS) if options.exports else _COLUMNS
        table = csv.DictWriter(sys.stdout, columns, extrasaction="ignore", lineterminator="\n")
        table.writeheader()
        table.writerows(rows)
    else:
        for line in lines:
            print(f"{language.say(line)}.")
    return 0


def _own_records(language: Language, as_table: bool) -> Records:
    has_played = os.path.exists(store_and_settings_paths()[0])
    with closing(open_store() if has_played else Store()) as store:
        records = store.records()
    for notice in store.notices:
        if as_table and isinstance(notice, CannotRead | NewerStore):  # not an empty table
            raise MinespeakError(notice.words())
        if not isinstance(notice, SettingsMistakes | UnreadableSettings):
            print(f"{language.say(notice.words())}.", file=sys.stderr if as_table else None)
    return records


def _games_by_player(paths: list[str]) -> dict[str, list[Finished]]:
    """A player goes by their file's name, or by its whole path if another file has that name."""
    paths = list(dict.fromkeys(paths))
    stems = Counter(Path(path).stem for path in paths)
    players = {}
    for path in paths:
        content = files.read_bytes(os.path.expanduser(path), export.LIMIT_MB)
        contents = export.read(content, path, lambda slot, saved: True)  # no save will be played
        name = Path(path).stem if stems[Path(path).stem] == 1 else path
        players[name] = Records(contents.played, list(contents.games)).games
    return players


def _row(game: Finished, player: str = "") -> dict[str, object]:
    pace = game.bbbv_per_second
    row = game._asdict() | {
        "player": _FORMULA.sub("'", printable(player)),
        "result": "won" if game.won else "lost",
        "seconds": None if game.milliseconds is None else game.milliseconds // 1000,
        "bbbv_per_second": None if pace is None else f"{pace:.3f}",
        "efficiency": game.efficiency,
        "daily_date": game.day,
        "challenge": {True: "won", False: "lost", None: None}[game.beat_rival],
    }
    return {key: str(v).lower() if isinstance(v, bool) else v for key, v in row.items()}
