"""Beginning a puzzle, and solving it."""

from minespeak.base.messages import Text, clauses, msg, plural, sentence, sentences
from minespeak.boards.puzzles import Level, Puzzle
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.events.words import Words
from minespeak.wording import phrases
from minespeak.wording.beginnings import Introduction
from minespeak.wording.endings import Ended, Ending, Upshot
from minespeak.wording.levels import LEVEL_TITLES, puzzle_title, solved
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


def how_to_solve(context: Context) -> Text:
    return msg(
        "{Clues} for the list of clues. Then reveal or flag a letter that they prove",
        clues=context.how("clues"),
    )


class PuzzleIntroduction(Introduction):
    puzzle: Puzzle
    resumed: bool
    solved_before: bool
    first_ever: bool

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        board = now.board
        # Translators: each follows the name of a puzzle.
        news = (
            msg("resumed") if self.resumed else msg("solved before") if self.solved_before else None
        )
        title = clauses(puzzle_title(self.puzzle), news)
        size = msg("the board is {size}", size=phrases.dimensions(board.size))
        left = phrases.mines_left(board) if self.resumed else None
        advice = way_on = None
        if self.first_ever:
            rule = msg(
                "After each move, all that single clues settle is swept, trusting your flags"
            )
            advice = sentences(rule, how_to_solve(context))
            way_on = instruction(msg("{Clues} for the list", clues=context.how("clues")))
        return Words(
            sentences(title, left, size, _DEMANDS[self.puzzle.level], advice, aside),
            sentences(title, left, way_on, aside),
            sentences(title, aside),
            sentences(title, left, phrases.dimensions(board.size), way_on, aside),
            terse_braille=title,
        )


class PuzzleUpshot(Upshot):
    puzzle: Puzzle
    tries: int
    solved: int  # of its level, with this one

    def words(self, ended: Ended, context: Context) -> Words:
        if ended.ending is not Ending.WON:
            return ended.last_move(context)
        spot, seconds = ended.spot, ended.standing.seconds or 0
        you_won = msg("You won in {time}", time=phrases.duration(seconds))
        tries = msg("first try")
        if self.tries > 1:
            tries = plural("in {count} try", "in {count} tries", self.tries)
        tally = phrases.labelled(LEVEL_TITLES[self.puzzle.level], solved(self.solved))
        way_on = instruction(msg("{New} for the next puzzle", new=context.how("new")))
        cells = phrases.spaced(msg("You won"), phrases.short_duration(seconds))
        return Words(
            sentences(phrases.phrase(spot), clauses(you_won, tries), tally, way_on),
            sentences(clauses(you_won, tries), tally),
            you_won,
            sentences(cells, sentence(tries), tally, way_on, phrases.braille(spot)),
            "win",
            terse_braille=cells,
        )
