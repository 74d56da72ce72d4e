"""Finished games, and what they add up to."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from minespeak.rules.modes import DAILY

_MODE_NAME = r"[a-z][a-z0-9 _-]{0,40}|[0-9]{1,2}x[0-9]{1,2}/[0-9]{1,4}"
_LARGEST = 2**62  # so that whatever is read can be stored, and added to


class Finished(NamedTuple):
    """The defaults describe a win from release 1, which kept only the first five."""

    mode: str
    date: str  # as 2026-12-25
    milliseconds: int | None  # None where there is no timer
    score: int
    assisted: bool
    won: bool = True
    no_guess: bool | None = None
    bbbv: int | None = None  # of the whole board
    bbbv_solved: int | None = None
    actions: int | None = None
    day: str | None = None  # the date of a daily board
    first_try: bool = False  # the first attempt at a daily board, begun on its own day

    @property
    def category(self) -> "Category":
        return Category(self.mode, bool(self.no_guess) and self.mode != DAILY)

    @property
    def bbbv_per_second(self) -> float | None:
        if self.bbbv_solved is None or not self.milliseconds:
            return None
        return 1000 * self.bbbv_solved / self.milliseconds

    @property
    def efficiency(self) -> int | None:
        """In percent. A finish can clear several squares at once, so it can pass 100."""
        if self.bbbv_solved is None or not self.actions:
            return None
        return round(100 * self.bbbv_solved / self.actions)

    def checked(self) -> "Finished":
        """For values that were read from a file. Raises ValueError if any is wrong."""
        counts = (self.milliseconds, self.bbbv, self.bbbv_solved, self.actions)
        if not (
            is_tally(self.mode, self.score)
            and all(count is None or _is_count(count) for count in counts)
            and _is_date(self.date)
            and (self.day is None or _is_date(self.day))
            and all(flag in (0, 1) for flag in (self.assisted, self.won, self.first_try))
            and self.no_guess in (0, 1, None)
        ):
            raise ValueError("a record has a wrong value")
        return self._replace(
            assisted=bool(self.assisted),
            won=bool(self.won),
            no_guess=None if self.no_guess is None else bool(self.no_guess),
            first_try=bool(self.first_try),
        )


class Category(NamedTuple):
    """Games that compete with each other."""

    mode: str
    no_guess: bool


class Records:
    def __init__(self) -> None:
        self.played: Counter[str] = Counter()  # games begun in each mode, finished or not
        self.played_no_guess: Counter[str] = Counter()  # those among them on no-guess boards
        self.games: list[Finished] = []
        self.best: dict[Category, Finished] = {}

    @property
    def wins(self) -> list[Finished]:
        return [game for game in self.games if game.won]

    def count(self, mode: str, no_guess: bool) -> None:
        self.played[mode] += 1
        if no_guess:
            self.played_no_guess[mode] += 1

    def add(self, game: Finished) -> None:
        self.games.append(game)
        best = self.best.get(game.category)
        if _competes(game) and (best is None or _rank(game) < _rank(best)):
            self.best[game.category] = game

    def extend(self, later: "Records") -> None:
        self.played += later.played
        self.played_no_guess += later.played_no_guess
        for game in later.games:
            self.add(game)


def _competes(game: Finished) -> bool:
    """Daily boards differ too much in size for a best time to mean anything."""
    return game.won and game.mode != DAILY and (game.milliseconds is None or not game.assisted)


def _rank(game: Finished) -> tuple[int, int]:
    return game.milliseconds or 0, -game.score


class Streak(NamedTuple):
    current: int
    longest: int


def winning_streak(games: Iterable[Finished]) -> Streak:
    """Unassisted wins since the last loss. Release 1 kept no losses, so its wins prove none."""
    current = longest = 0
    for game in games:
        if not game.won:
            current = 0
        elif game.bbbv is not None and not game.assisted:
            current += 1
            longest = max(longest, current)
    return Streak(current, longest)


def daily_streak(games: Iterable[Finished], today: str) -> Streak:
    """Days in a row won unassisted at the first try. It stands until today's is tried or missed."""
    tried = {
        date.fromisoformat(game.day).toordinal(): game.won and not game.assisted
        for game in games
        if game.day and game.first_try
    }
    runs: dict[int, int] = {}
    for day in sorted(tried):
        runs[day] = runs.get(day - 1, 0) + 1 if tried[day] else 0
    now = date.fromisoformat(today).toordinal()
    return Streak(runs.get(now, runs.get(now - 1, 0)), max(runs.values(), default=0))


def is_tally(mode: object, count: object) -> bool:
    """A mode that only a later release knows is allowed."""
    return isinstance(mode, str) and bool(re.fullmatch(_MODE_NAME, mode)) and _is_count(count)


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < _LARGEST


def _is_date(value: object) -> bool:
    return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
