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
from minespeak.storage.saved_games import Claim, Saved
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
    firsts = _name_old_endings(rows)
    _upgrade_counts(rows, firsts)
    endings = history.parse_all(Finished, rows.under(history.ENDED).values())
    in_play = [c for c in saved_games.claims(rows) if c.saved.game and not c.saved.ended]
    aliases = _aliases(endings, in_play, firsts)
    for game in endings:
        _replace(rows, game, game._replace(id=aliases.get(game.id, game.id), at=_on_its_date(game)))
    for copy, saved in in_play:
        upgraded = _from_format_2(copy.slot, saved)
        saved_games.put(rows, copy, upgraded, saved)
        saved_games.note_facts(rows, copy.slot, upgraded, copy.progress)
        if alias := aliases.get(saved.id):
            history.merge(rows, history.Facts(board_of(copy.slot), upgraded.id, alias=alias))
    history.follow_aliases(rows, ())
    history.settle(rows)
    rows.put(_FORMAT, encode(FORMAT_VERSION))


def _name_old_endings(rows: Rows) -> dict[str, str]:
    """Gives the ID of each old store's first game, by which its copies know each other."""
    firsts: dict[str, str] = {}
    twins = Counter[tuple[str, str]]()
    for game in history.parse_all(Finished, rows.under(history.ENDED).values()):
        if (old := _FROM_FORMAT_1.fullmatch(game.id)) and not old[2]:
            digest = _digest(game[: Finished._fields.index("id")])
            twins[old[1], digest] += 1
            _replace(rows, game, game._replace(id=f"{digest}-{twins[old[1], digest]}"))
            firsts.setdefault(old[1], digest)
    return firsts


def _replace(rows: Rows, game: Finished, upgraded: Finished) -> None:
    if upgraded != game:
        rows.put(history.key_of(game), None)
        history.merge(rows, upgraded)


def _aliases(endings: list[Finished], saves: list[Claim], firsts: dict[str, str]) -> dict[str, str]:
    """For each save from format 1, an ID that it shares with the copies of its store.

    Release 3 kept neither the seed nor the mines of a game that it ended, so this goes by mode,
    board and 3BV. Games of one store that match in those are numbered. A store that had finished
    no game cannot be told from a stranger's, so it has no copies.
    """
    traits = {game.id: (game.mode, game.board, game.bbbv) for game in endings}
    for copy, saved in saves:
        with suppress(LookupError, TypeError, MinespeakError):  # not dealt yet, or damaged
            mines = frozenset(Square(*mine) for mine in saved.game["mines"])
            whole, _ = bbbv(Layout(checked_size(*saved.game["size"]), mines), ())
            traits[saved.id] = saved.game["mode"], board_of(copy.slot), whole
    # Two windows may each have left a save of one game.
    games = {saved.id: _from_format_2(copy.slot, saved).id for copy, saved in saves}
    aliases: dict[str, str] = {}
    twins: dict[tuple[str, str], dict[str, int]] = {}
    for old in filter(None, map(_FROM_FORMAT_1.fullmatch, sorted(traits))):
        alias = _digest([firsts.get(old[1], old[1]), *traits[old[0]]]) + (old[4] or "")
        numbers = twins.setdefault((old[1], alias), {})
        number = numbers.setdefault(games.get(old[0], old[0]), len(numbers))
        aliases[old[0]] = f"{alias}-twin-{number}" if number else alias
    return aliases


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
