"""The path through the puzzles. It is worked out from the records, so it merges as they do."""

from collections.abc import Mapping, Sequence
from datetime import date

from minespeak.boards.naming import puzzle_named
from minespeak.boards.puzzles import Level, Puzzle
from minespeak.rules.records import Finished

PATH = (Level.SUBSET, Level.OVERLAP, Level.COUNTING, Level.CHAIN, Level.TOTALS, Level.MASTER)
PERFECT_TO_MOVE_UP = 3
_POOR_IN_A_ROW = 2  # solves that are not perfect, after which the example is given again
_DAYS_UNTIL_RETURN = 3


class Path:
    def __init__(self, attempts: Mapping[str, Sequence[Finished]]) -> None:
        """`attempts` are by the name of the board, earliest first."""
        named = ((puzzle_named(name), games) for name, games in attempts.items())
        self._attempts = {puzzle: games for puzzle, games in named if puzzle}
        solves = ((p, game) for p, games in self._attempts.items() for game in games if game.won)
        self._solves = sorted(solves, key=lambda solve: solve[1].at)

    @property
    def level(self) -> Level:
        """The one after the highest that has been passed, since nothing is locked."""
        passed = [n for n, level in enumerate(PATH, 1) if self.has_passed(level)]
        return PATH[min(max(passed, default=0), len(PATH) - 1)]

    def has_passed(self, level: Level) -> bool:
        return self.perfect(level) >= PERFECT_TO_MOVE_UP

    def solved(self, level: Level) -> set[int]:
        return {puzzle.number for puzzle, _ in self._solves if puzzle.level is level}

    def perfect(self, level: Level) -> int:
        """How many puzzles."""
        return sum(1 for each in self._attempts if each.level is level and self.counted(each))

    def counted(self, puzzle: Puzzle) -> Finished | None:
        """Its first perfect solve. One that is played again on the same day is only remembered."""
        games = self._attempts.get(puzzle, ())
        return next((game for game in games if game.perfect and self._is_fresh(puzzle, game)), None)

    def needs_example(self, level: Level) -> bool:
        games = [game for puzzle, game in self._solves if puzzle.level is level]
        poor = next((n for n, game in enumerate(reversed(games)) if game.perfect), len(games))
        return not games or (poor > 0 and poor % _POOR_IN_A_ROW == 0)

    def returning(self, today: date) -> list[Puzzle]:
        """Those whose latest solve had a mistake, and was some days ago. The oldest is first."""
        latest = dict(self._solves)
        return [
            puzzle
            for puzzle, game in sorted(latest.items(), key=lambda solve: solve[1].at)
            if game.mistakes and (today - date.fromisoformat(game.date)).days >= _DAYS_UNTIL_RETURN
        ]

    def next_puzzle(self, today: date, leaving: Puzzle | None = None) -> Puzzle:
        """Returning puzzles take turns with new ones, so that they never hold the path up."""
        just_returned = self._solves and len(self._attempts[self._solves[-1][0]]) > 1
        due = [puzzle for puzzle in self.returning(today) if puzzle != leaving]
        if due and not just_returned:
            return due[0]
        levels = PATH[PATH.index(self.level) :: -1]
        level = next((each for each in levels if len(self.solved(each)) < each.puzzles), self.level)
        return self.unsolved(level, leaving.number if leaving and leaving.level is level else 0)

    def unsolved(self, level: Level, after: int = 0) -> Puzzle:
        """Once all are solved, simply the next."""
        done, numbers = (
            self.solved(level),
            [*range(after + 1, level.puzzles + 1), *range(1, after + 1)],
        )
        return Puzzle(level, next((n for n in numbers if n not in done), numbers[0]))

    def _is_fresh(self, puzzle: Puzzle, game: Finished) -> bool:
        return game is next(each for each in self._attempts[puzzle] if each.date == game.date)
