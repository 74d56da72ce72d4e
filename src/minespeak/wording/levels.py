"""The names of puzzles, and how many of each level have been solved."""

from collections.abc import Mapping, Sequence

from minespeak.base.data import Data
from minespeak.base.messages import Text, clauses, msg, plural, sentences
from minespeak.boards.puzzles import Level, Puzzle, puzzle_named
from minespeak.boards.puzzles.path import Path
from minespeak.rules.records import Finished
from minespeak.wording.phrases import duration, labelled

# Translators: a puzzle was solved with no mistake and no hint.
PERFECT = msg("perfect")
LEVEL_TITLES = {
    Level.EASY: msg("Easy puzzles"),
    Level.MEDIUM: msg("Medium puzzles"),
    Level.HARD: msg("Hard puzzles"),
    Level.SUBSET: msg("Subset puzzles"),
    Level.OVERLAP: msg("Overlap puzzles"),
    Level.COUNTING: msg("Counting puzzles"),
    Level.CHAIN: msg("Chain puzzles"),
    Level.TOTALS: msg("Totals puzzles"),
    Level.MASTER: msg("Master puzzles"),
}


def puzzle_title(puzzle: Puzzle) -> Text:
    return {
        Level.EASY: msg("Easy puzzle {number}", number=puzzle.number),
        Level.MEDIUM: msg("Medium puzzle {number}", number=puzzle.number),
        Level.HARD: msg("Hard puzzle {number}", number=puzzle.number),
        Level.SUBSET: msg("Subset puzzle {number}", number=puzzle.number),
        Level.OVERLAP: msg("Overlap puzzle {number}", number=puzzle.number),
        Level.COUNTING: msg("Counting puzzle {number}", number=puzzle.number),
        Level.CHAIN: msg("Chain puzzle {number}", number=puzzle.number),
        Level.TOTALS: msg("Totals puzzle {number}", number=puzzle.number),
        Level.MASTER: msg("Master puzzle {number}", number=puzzle.number),
    }[puzzle.level]


def mistakes_made(count: int | None) -> Text | None:
    return plural("{count} mistake", "{count} mistakes", count) if count else None


def grade(game: Finished) -> Text | None:
    return PERFECT if game.perfect else mistakes_made(game.mistakes)


def level_tally(level: Level, solved: int, *more: Text | None) -> Text:
    # Translators: a number of puzzles.
    count = plural("{count} solved", "{count} solved", solved)
    return labelled(LEVEL_TITLES[level], clauses(count, *more))


class LevelRecord(Data):
    level: Level
    solved: int
    perfect: int
    best: Finished | None  # among first solves, since a puzzle that is known is no test

    @property
    def best_words(self) -> Text | None:
        best = self.best
        return best and clauses(duration((best.milliseconds or 0) // 1000), grade(best))

    def words(self) -> Text:
        # Translators: a number of puzzles.
        perfect = plural("{count} perfect", "{count} perfect", self.perfect)
        # Translators: the best solve of a level. {result} is such as "42 seconds, perfect".
        best = self.best_words and msg("best: {result}", result=self.best_words)
        return sentences(level_tally(self.level, self.solved, perfect), best)


def level_records(attempts: Mapping[str, Sequence[Finished]]) -> list[LevelRecord]:
    """One for each level that has been tried. Each board's attempts come earliest first."""
    tried: dict[Level, list[Sequence[Finished]]] = {level: [] for level in Level}
    for name, games in attempts.items():
        if puzzle := puzzle_named(name):
            tried[puzzle.level].append(games)
    path = Path(attempts)
    return [_record(level, each, path.perfect(level)) for level, each in tried.items() if each]


def _record(level: Level, puzzles: list[Sequence[Finished]], perfect: int) -> LevelRecord:
    firsts = [win for games in puzzles if (win := next((g for g in games if g.won), None))]
    ranked = sorted(firsts, key=lambda g: (not g.perfect, g.mistakes or 0, g.milliseconds or 0))
    return LevelRecord(level, len(firsts), perfect, next(iter(ranked), None))
