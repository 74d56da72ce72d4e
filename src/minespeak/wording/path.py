"""The path through the puzzles: where the player is, and each level's worked example."""

from minespeak.base.messages import Text, msg, plural
from minespeak.boards.puzzles import Level
from minespeak.boards.puzzles.path import PATH, PERFECT_TO_MOVE_UP, Path
from minespeak.wording.levels import LEVEL_TITLES

# They use the last letters of the alphabet, which a puzzle's own squares seldom reach.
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
        "{Level}, level {number} of {levels}: {perfect} of {wanted} perfect",
        level=LEVEL_TITLES[level],
        number=PATH.index(level) + 1,
        levels=len(PATH),
        perfect=perfect,
        wanted=PERFECT_TO_MOVE_UP,
    )
