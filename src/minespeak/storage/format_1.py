"""Saves and records as releases 1 and 2 wrote them, in their stores and their recordings.

What a recording holds today passes through unchanged.
"""

from typing import Any

from minespeak.rules.modes import DAILY
from minespeak.rules.records import Finished
from minespeak.storage.saved_games import Saved, frozen


def upgraded_save(slot: str, game: Any, place: Any, game_id: str) -> tuple[str, Saved]:
    """Raises LookupError, TypeError or ValueError for what is not a save."""
    game = {"id": game_id} | dict(frozen(game))
    moves = tuple((*move, None) if len(move) == 2 else move for move in game.pop("moves"))
    if day := game.pop("day", None):
        game["on_the_day"], slot = slot == DAILY, f"{DAILY} {day}"
    return slot, Saved(game, moves, frozen(place))


def upgraded_record(fields: dict[str, Any]) -> Finished:
    """Unchecked."""
    if day := fields.pop("day", None):
        fields["board"] = f"{DAILY} {day}"
    return Finished(**{"on_the_day": fields.pop("first_try", False)} | fields)
