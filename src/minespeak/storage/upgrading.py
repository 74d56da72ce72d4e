"""Bringing what earlier releases stored up to today's form, wherever it was kept.

`upgrade` takes the rows of format 2. `upgraded_save` and `upgraded_record` take format 1, from a
store or a recording, and leave what a recording holds today unchanged.
"""

import hashlib
import re
from collections import Counter
from contextlib import suppress
from datetime import date
from typing import Any

from minespeak.base.errors import MinespeakError
from minespeak.boards.names import board_of
from minespeak.boards.sizes import checked_size
from minespeak.rules.bbbv import bbbv
from minespeak.rules.grid import Square
from minespeak.rules.layout import Layout
from minespeak.rules.modes import DAILY
from minespeak.rules.records import Finished, Played
from minespeak.storage import history, saved_games
from minespeak.storage.saved_games import Saved
from minespeak.storage.shelf import Rows, encode

FORMAT_VERSION = 3
DAY = 86_400_000_000  # microseconds
_FORMAT = "format"
# A game from format 1 was named by a digest of its whole store, a letter for its kind of row, and
# a number. So two copies of a store that differed in anything had no game in common.
_FROM_FORMAT_1 = re.compile(r"([0-9a-f]{10})-([pns]?)(\d+)(-\d+-\d+)?")
_SHORT_NAMES = {"row": "r", "column": "c"}


def upgrade(rows: Rows) -> None:
    if rows.get(_FORMAT):
        return
    _upgrade_counts(rows, firsts := _upgrade_endings(rows))
    for copy, saved in saved_games.claims(rows):
        if saved.game and not saved.ended:
            upgraded = _from_format_2(copy.slot, saved)
            saved_games.put(rows, copy, upgraded, saved)
            saved_games.note_facts(rows, copy.slot, upgraded, copy.progress)
            if alias := _alias_of_save(copy.slot, saved, firsts):
                history.merge(rows, history.Facts(board_of(copy.slot), upgraded.id, alias=alias))
    history.follow_aliases(rows, ())
    history.settle(rows)
    rows.put(_FORMAT, encode(FORMAT_VERSION))


def _upgrade_endings(rows: Rows) -> dict[str, str]:
    """Gives the ID of each old store's first game, by which its copies know each other."""
    firsts: dict[str, str] = {}
    twins = Counter[tuple[str, str]]()
    for game in history.parse_all(Finished, rows.under(history.ENDED).values()):
        upgraded = game._replace(at=_on_its_date(game))
        if (old := _FROM_FORMAT_1.fullmatch(game.id)) and not old[2]:
            digest = _digest(game[: Finished._fields.index("id")])
            twins[old[1], digest] += 1
            upgraded = upgraded._replace(id=f"{digest}-{twins[old[1], digest]}")
            firsts.setdefault(old[1], digest)
        elif old:
            alias = _alias(firsts.get(old[1]), game.mode, game.board, game.bbbv)
            upgraded = upgraded._replace(id=alias)
        if upgraded != game:
            rows.put(history.key_of(game), None)
            history.merge(rows, upgraded)
    return firsts


def _alias(store: str | None, mode: str, board: str | None, whole_bbbv: int | None) -> str:
    """For a save from format 1 that release 3 ended, which kept neither its seed nor its mines.

    An old store had about one save in each mode, so these are enough to tell which it was.
    """
    return _digest([store, mode, board, whole_bbbv])


def _alias_of_save(slot: str, saved: Saved, firsts: dict[str, str]) -> str | None:
    """None unless the save is from format 1, and has been dealt."""
    if old := _FROM_FORMAT_1.fullmatch(saved.id):
        with suppress(LookupError, TypeError, MinespeakError):
            mines = frozenset(Square(*mine) for mine in saved.game["mines"])
            whole, _ = bbbv(Layout(checked_size(*saved.game["size"]), mines), ())
            return _alias(firsts.get(old[1]), saved.game["mode"], board_of(slot), whole)
    return None


def _on_its_date(game: Finished) -> int:
    """Release 3 never let its times go back, so they stayed ahead once a clock had been."""
    day_ends = (date.fromisoformat(game.date) - date(1970, 1, 1)).days * DAY + DAY
    if game.at < day_ends + DAY or day_ends <= 0:
        return game.at
    return day_ends - 10**9 + game.at % 10**9  # which keeps their order within the day


def _upgrade_counts(rows: Rows, firsts: dict[str, str]) -> None:
    for played in history.parse_all(Played, rows.under(history.PLAYED).values()):
        if old := _FROM_FORMAT_1.fullmatch(played.id):
            rows.put(history.key_of(played), None)
            digest = _digest([firsts.get(old[1]), played.mode, played.no_guess])
            begun_since = f"-s{old[4] or ''}" if old[2] == "s" else ""
            history.merge(rows, played._replace(id=digest + begun_since))


def _from_format_2(slot: str, saved: Saved) -> Saved:
    game, place = saved.game, saved.place
    if _FROM_FORMAT_1.fullmatch(saved.id):
        # The seed was drawn afresh for each game, and a board that came whole has its mines.
        seed, start = game.get("seed"), game.get("start")
        dealt = "-{}-{}".format(*start) if isinstance(start, tuple) and len(start) == 2 else ""
        game_id = _digest([slot, game.get("size"), seed or game.get("mines")]) + dealt
        game = game | {"id": game_id}
    if isinstance(bookmarks := place.get("bookmarks"), dict):
        # "bookmark c" was stored as "column". Which was typed is unknown, so both now lead there.
        short = {
            " ".join(_SHORT_NAMES.get(word, word) for word in name.split()): square
            for name, square in bookmarks.items()
        }
        place = place | {"bookmarks": short | bookmarks}
    return saved._replace(game=game, place=place)


def _digest(values: object) -> str:
    return hashlib.sha256(encode(values).encode()).hexdigest()[:12]


def upgraded_save(slot: str, game: Any, place: Any, game_id: str) -> tuple[str, Saved]:
    """Raises LookupError, TypeError or ValueError for what is not a save."""
    game = {"id": game_id} | dict(saved_games.frozen(game))
    moves = tuple((*move, None) if len(move) == 2 else move for move in game.pop("moves"))
    if day := game.pop("day", None):
        game["on_the_day"], slot = slot == DAILY, f"{DAILY} {day}"
    return slot, Saved(game, moves, saved_games.frozen(place))


def upgraded_record(fields: dict[str, Any]) -> Finished:
    """Its values are not checked."""
    if day := fields.pop("day", None):
        fields["board"] = f"{DAILY} {day}"
    return Finished(**{"on_the_day": fields.pop("first_try", False)} | fields)
