"""Finished games, and what they add up to."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from math import inf
from typing import NamedTuple

from minespeak.rules.modes import DAILY, is_dealt

VERDICT = "verdict "  # begins the name under which the store remembers who won a challenge
_MODE_NAME = r"[a-z][a-z0-9 _-]{0,40}|[0-9]{1,2}x[0-9]{1,2}/[0-9]{1,4}"
_NAME = r"[A-Za-z0-9 -]{1,80}"
_LARGEST = 2**62  # so that whatever is read can be stored, and added to


class Played(NamedTuple):
    """A game that was begun. Releases 1 and 2 kept only a count for each mode."""

    id: str
    mode: str
    no_guess: bool
    games: int
    at: int

    def checked(self) -> "Played":
        if not (
            is_tally(self.mode, self.games)
            and is_count(self.at)
            and is_name(self.id)
            and isinstance(self.no_guess, bool)
        ):
            raise ValueError("a count has a wrong value")
        return self


class Finished(NamedTuple):
    """The defaults describe a win from release 1, which kept only the first five fields."""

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
    board: str | None = None  # its name, such as "daily 2026-12-25"
    on_the_day: bool = False  # a daily board, begun on its own day
    id: str = ""
    at: int = 0  # when it ended, in microseconds since 1970
    beat_rival: bool | None = None  # for a first, unaided try at a challenge
    hints: int | None = None  # None, like mistakes, in records from before release 4
    mistakes: int | None = None
    after: str | None = None  # the ID of the game that ended before it on its device

    @property
    def day(self) -> str | None:
        return day_of(self.board)

    @property
    def category(self) -> "Category":
        return Category(self.mode, bool(self.no_guess) and not self.board)

    @property
    def competes(self) -> bool:
        """Named boards differ too much for a best time to mean anything."""
        unaided = self.milliseconds is None or not self.assisted
        return self.won and unaided and not self.board

    @property
    def perfect(self) -> bool:
        """Of a puzzle. Release 3 counted neither hints nor mistakes, so none of its solves is."""
        return self.won and self.hints == self.mistakes == 0

    @property
    def rank(self) -> tuple[int, int, int]:
        """The lowest is the best."""
        return self.milliseconds or 0, -self.score, self.at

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
        counts = [self.milliseconds, self.bbbv, self.bbbv_solved, self.actions]
        counts += [self.hints, self.mistakes]
        flags = (self.assisted, self.won, self.on_the_day)
        if not (
            is_tally(self.mode, self.score)
            and all(count is None or is_count(count) for count in counts)
            and _is_date(self.date)
            and is_name(self.id)
            and (self.after is None or is_name(self.after))
            and (self.board is None or (is_name(self.board) and self.board.startswith(self.mode)))
            and (self.day is None or _is_date(self.day))
            and is_count(self.at)
            and all(flag in (0, 1) for flag in flags)
            and all(flag in (0, 1, None) for flag in (self.no_guess, self.beat_rival))
        ):
            raise ValueError("a record has a wrong value")
        return self._replace(
            assisted=bool(self.assisted),
            won=bool(self.won),
            no_guess=None if self.no_guess is None else bool(self.no_guess),
            on_the_day=bool(self.on_the_day),
        )


class Outcome(NamedTuple):
    """How a game ended, as a challenge tells it."""

    percent: int  # of the safe squares that the opening left; 100 is a win
    seconds: int | None  # None where there is no timer
    assisted: bool
    mistakes: int | None = None  # None unless it was a puzzle

    def beats(self, other: "Outcome") -> bool:
        """By getting further, or else by a better win. A tie does not."""
        if self.percent != other.percent or self.percent < 100:
            return self.percent > other.percent
        return self._rank < other._rank

    def takes(self, challenge: "Outcome") -> bool:
        """Whether, as an answer, this wins the challenge. Only a puzzle allows for help."""
        return (self.mistakes is not None or not self.assisted) and self.beats(challenge)

    @property
    def _rank(self) -> tuple[bool, int, float]:
        """Of a win: with no help or mistake first, then by mistakes, then by time."""
        flawed = self.assisted or bool(self.mistakes)
        return flawed, self.mistakes or 0, inf if self.seconds is None else self.seconds


class Category(NamedTuple):
    """Games that compete with each other."""

    mode: str
    no_guess: bool


class Records:
    """All of it is derived from games, which come earliest first."""

    def __init__(
        self, begun: Iterable[Played], games: list[Finished], verdicts: Iterable[bool] = ()
    ) -> None:
        self.played: Counter[str] = Counter()  # games begun in each mode, finished or not
        self.played_no_guess: Counter[str] = Counter()  # those among them on no-guess boards
        for played in begun:
            self.played[played.mode] += played.games
            if played.no_guess and is_dealt(played.mode):
                self.played_no_guess[played.mode] += played.games
        self.attempts = by_board(games)
        # Two devices may each have recorded a day.
        firsts = {attempts[0] for attempts in self.attempts.values()}
        self.games = [game for game in _as_played(games) if not game.day or game in firsts]
        # Of challenges: those played, then those judged when their code came.
        self.verdicts = [*(g.beat_rival for g in self.games if g.beat_rival is not None), *verdicts]
        wins = sorted((game for game in games if game.competes), key=lambda game: game.rank)
        self.best = {game.category: game for game in reversed(wins)}


def _as_played(games: list[Finished]) -> list[Finished]:
    """By time, but never ahead of an earlier game on its own device, whose clock may have erred."""
    waiting: dict[str | None, Finished] = {game.id: game for game in games}
    ordered: list[Finished] = []
    for game in games:
        chain = [game]
        while waiting.pop(chain[-1].id, None) and (earlier := waiting.get(chain[-1].after)):
            chain.append(earlier)
        ordered += reversed(chain)
    return list(dict.fromkeys(ordered))


def by_board(games: Iterable[Finished]) -> dict[str, list[Finished]]:
    attempts: dict[str, list[Finished]] = {}
    for game in games:
        if game.board:
            attempts.setdefault(game.board, []).append(game)
    return attempts


def day_of(board: str | None) -> str | None:
    """The date in the name of a daily board."""
    kind, _, day = (board or "").partition(" ")
    return day if kind == DAILY and day else None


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
    """Days in a row won unassisted at the first try. It stands until today's is tried or missed.

    `games` holds first attempts only.
    """
    tried = {
        date.fromisoformat(game.day).toordinal(): game.won and not game.assisted
        for game in games
        if game.day and game.on_the_day
    }
    runs: dict[int, int] = {}
    for day in sorted(tried):
        runs[day] = runs.get(day - 1, 0) + 1 if tried[day] else 0
    now = date.fromisoformat(today).toordinal()
    return Streak(runs.get(now, runs.get(now - 1, 0)), max(runs.values(), default=0))


def is_tally(mode: object, count: object) -> bool:
    """A mode that only a later release knows is allowed."""
    return isinstance(mode, str) and bool(re.fullmatch(_MODE_NAME, mode)) and is_count(count)


def is_name(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(_NAME, value))


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < _LARGEST


def _is_date(value: object) -> bool:
    return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
