"""Beginning a puzzle, the game's own or an imported one, and solving it."""

from minespeak.base.messages import Message, Text, clauses, msg, plural, sentences
from minespeak.boards.puzzles import Level, Puzzle
from minespeak.events import Words
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.wording import phrases
from minespeak.wording.beginnings import Introduction
from minespeak.wording.endings import Ended, Upshot
from minespeak.wording.levels import PERFECT, mistakes_made, puzzle_title
from minespeak.wording.records import imported_title
from minespeak.wording.units import instruction

_DEMANDS = {
    Level.EASY: msg("Each step takes two clues together"),
    Level.MEDIUM: msg("Some steps take three clues together"),
    Level.HARD: msg("A step or more takes four clues together"),
    Level.SUBSET: msg("Look for a clue whose letters are all in another"),
    Level.OVERLAP: msg("Look for two clues that share some of their letters"),
    Level.COUNTING: msg("A step or more needs the count of mines left"),
    Level.CHAIN: msg("Some steps take three clues together"),
    Level.TOTALS: msg("Some clues count the mines in a whole row or column"),
    Level.MASTER: msg("A step or more takes four clues together"),
}
NO_LONGER_SAVED = msg("That puzzle is no longer saved; give its file or address again")
NO_CHALLENGE = msg("A challenge cannot hold this puzzle; send its file or address")


def how_to_solve(context: Context) -> Text:
    return msg(
        "{Clues} for the list of clues. Then reveal or flag a letter that they prove",
        clues=context.how("clues"),
    )


def played_by_name(name: str) -> Text:
    return msg("This puzzle has no ID. A friend can play it by its name: {name}", name=name)


def _with_square(title: Message, now: Standing) -> Message:
    """On a covered square Space acts at once, and takes no letter, so the square is said."""
    if now.cursor not in now.board.covered():
        return title
    return sentences(title, phrases.phrase(now.board.spot(now.cursor)))


class PuzzleIntroduction(Introduction):
    puzzle: Puzzle
    resumed: bool
    returning: bool  # it was solved with a mistake, some days ago
    solved_before: bool
    first_ever: bool
    example: Text | None

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        board = now.board
        # Translators: each follows the name of a puzzle.
        news = (
            msg("resumed") if self.resumed else msg("solved before") if self.solved_before else None
        )
        if self.returning and not self.resumed:
            news = msg("back for another try")
        title = _with_square(clauses(puzzle_title(self.puzzle), news), now)
        size = msg("the board is {size}", size=phrases.dimensions(board.size))
        left = phrases.mines_left(board) if self.resumed else None
        advice = way_on = None
        if self.first_ever:
            rule = msg(
                "A move that the clues do not prove is refused, and counts as a mistake. "
                "What one clue settles is done for you"
            )
            advice = sentences(rule, how_to_solve(context))
            way_on = instruction(msg("{Clues} for the list", clues=context.how("clues")))
        return Words(
            sentences(
                title, left, size, self.example or _DEMANDS[self.puzzle.level], advice, aside
            ),
            sentences(title, left, self.example, way_on, aside),
            sentences(title, self.example, aside),
            sentences(title, left, phrases.dimensions(board.size), self.example, way_on, aside),
            terse_braille=sentences(title, self.example),
        )


class PuzzleUpshot(Upshot):
    progress: Text | None  # through the level or along the path, with this puzzle
    repeat: bool = False  # so even a perfect solve adds nothing to the level's count
    moved_up: bool = False
    leads_on: bool = True  # to another puzzle

    def words(self, ended: Ended, context: Context) -> Words:
        spot, now = ended.spot, ended.standing
        you_won = msg("You won in {time}", time=phrases.duration(now.seconds or 0))
        hints = plural("{count} hint", "{count} hints", now.hints) if now.hints else None
        grade = PERFECT if now.perfect else clauses(mistakes_made(now.mistakes), hints)
        up = msg("you move up") if self.moved_up else None
        if now.perfect and self.repeat:
            # Translators: follows "perfect", of a puzzle that had been solved before.
            up = msg("a repeat does not count")
        way_on = None
        if self.leads_on:
            way_on = instruction(msg("{New} for the next puzzle", new=context.how("new")))
        time = phrases.short_duration(now.seconds or 0)
        cells = clauses(phrases.spaced(msg("You won"), time), grade)
        return Words(
            sentences(phrases.phrase(spot), clauses(you_won, grade), up, self.progress, way_on),
            sentences(clauses(you_won, grade), up, self.progress),
            sentences(clauses(you_won, grade), up),
            sentences(cells, up, self.progress, way_on, phrases.braille(spot)),
            "win",
            terse_braille=sentences(phrases.spaced(msg("You won"), time, grade), up),
        )


class ImportedIntroduction(Introduction):
    name: str
    resumed: bool
    first_ever: bool

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        name = clauses(imported_title(self.name), msg("resumed") if self.resumed else None)
        name = _with_square(name, now)
        size, left = phrases.dimensions(now.board.size), phrases.mines_left(now.board)
        advice = None
        if self.first_ever and not self.resumed:
            rule = msg("A move that the clues do not prove is refused, and counts as a mistake")
            advice = sentences(rule, how_to_solve(context))
        return Words(
            sentences(name, left, msg("the board is {size}", size=size), advice, aside),
            sentences(name, left, aside),
            sentences(name, aside),
            sentences(name, left, size, aside),
            terse_braille=name,
        )
