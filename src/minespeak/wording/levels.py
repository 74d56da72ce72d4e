"""The names of puzzles, and how many of each level have been solved."""

from collections.abc import Mapping, Sequence

from minespeak.base.messages import Text, clauses, msg, plural
from minespeak.boards.puzzles import Level, Puzzle, puzzle_named
from minespeak.rules.records import Finished
from minespeak.wording.phrases import labelled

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


def solved(count: int) -> Text:
    # Translators: a number of puzzles.
    return plural("{count} solved", "{count} solved", count)


def level_summaries(attempts: Mapping[str, Sequence[Finished]]) -> list[Text]:
    """A line for each level that has been tried. Each board's attempts come earliest first."""
    tried: dict[Level, list[Sequence[Finished]]] = {level: [] for level in Level}
    for name, games in attempts.items():
        if puzzle := puzzle_named(name):
            tried[puzzle.level].append(games)
    return [labelled(LEVEL_TITLES[level], _tally(each)) for level, each in tried.items() if each]


def _tally(puzzles: list[Sequence[Finished]]) -> Text:
    firsts = [games[0] for games in puzzles if games[0].won]
    assisted = sum(game.assisted for game in firsts)
    return clauses(
        solved(sum(any(game.won for game in games) for games in puzzles)),
        plural("{count} at the first try", "{count} at the first try", len(firsts)),
        plural("{count} of those assisted", "{count} of those assisted", assisted)
        if assisted
        else None,
    )
