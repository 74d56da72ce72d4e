"""A win, and which one is the best."""

from collections.abc import Iterable
from typing import NamedTuple


class Win(NamedTuple):
    mode: str
    date: str  # as 2026-12-25
    milliseconds: int | None  # None where there is no timer
    score: int
    assisted: bool


def best_win(wins: Iterable[Win]) -> Win | None:
    """Of one mode: the fastest unassisted win, or the first top score where there is no timer."""
    eligible = (win for win in wins if win.milliseconds is None or not win.assisted)
    return min(eligible, key=lambda win: (win.milliseconds or 0, -win.score), default=None)
