"""The levels of puzzle: their names and worked examples, and how far the player has come."""

from collections.abc import Mapping, Sequence

from minespeak.base.data import Data
from minespeak.base.messages import Text, clauses, msg, plural, sentences
from minespeak.boards.naming import puzzle_named
from minespeak.boards.puzzles import Level, Puzzle
from minespeak.boards.puzzles.path import PATH, PERFECT_TO_MOVE_UP, Path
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
# The examples use the last letters of the alphabet, which a puzzle's own squares seldom reach.
EXAMPLES = {
    # Translators: a worked example, here and in the next five. Say each clue as in the list.
    Level.SUBSET: msg(
        "For example, take 1 of X, Y, and 2 of X, Y, Z. "
        "X and Y hold just one mine, so the second clue's other mine is Z"
    ),
    Level.OVERLAP: msg(
        "For example, take 1 of W, X, Y, and 2 of X, Y, Z. "
        "X and Y can hold only one mine, so Z is the other. "
        "Then X and Y do hold one, so W is safe"
    ),
    Level.COUNTING: msg(
        "For example, take 1 of V, W, and 1 of X, Y, with 2 mines left. "
        "Those clues use up both mines, so Z, and every other square, is safe"
    ),
    Level.CHAIN: msg(
        "For example, take 1 of W, X, then 1 of X, Y, then 1 of W, Y, Z. "
        "If X were safe, W and Y would both be mines, which the third clue forbids. So X is a mine"
    ),
    Level.TOTALS: msg(
        "A total counts the mines in a whole row or column, and works like any clue. "
        "For example, if a row has 1 of X, Y, Z, and a number has 1 of X, Y, then Z is safe"
    ),
    Level.MASTER: msg(
        "For example, take 1 of V, W, then 1 of W, X, then 1 of X, Y, then 1 of V, Y, Z. "
        "Along the first three, mine and safe take turns, so just one of V and Y is a mine. "
        "That meets the fourth, so Z is safe"
    ),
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


def where_you_are(path: Path) -> Text:
    level, perfect = path.level, path.perfect(path.level)
    if path.has_passed(level):
        return plural(
            "Path complete, with {count} perfect master puzzle",
            "Path complete, with {count} perfect master puzzles",
            perfect,
        )
    # Translators: {level} is such as "Overlap puzzles". Three perfect solves lead to the next.
    return msg(
        "{Level}, level {number} of {levels}, with {perfect} of {wanted} perfect",
        level=LEVEL_TITLES[level],
        number=PATH.index(level) + 1,
        levels=len(PATH),
        perfect=perfect,
        wanted=PERFECT_TO_MOVE_UP,
    )
