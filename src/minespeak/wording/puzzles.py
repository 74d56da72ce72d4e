"""Beginning a puzzle, and solving it."""

from minespeak.base.messages import Text, clauses, msg, plural, sentence, sentences
from minespeak.boards.puzzles import Level, Puzzle
from minespeak.events import Event
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.wording import phrases
from minespeak.wording.endings import Won
from minespeak.wording.levels import LEVEL_TITLES, puzzle_title, solved
from minespeak.wording.standing import Waiting, view_notice

_DEMANDS = {
    Level.EASY: msg("Each step takes two clues together"),
    Level.MEDIUM: msg("Some steps take three clues together"),
    Level.HARD: msg("A step or more takes four clues together"),
}


def how_to_solve(context: Context) -> Text:
    return msg(
        "{Clues} for the list of clues, and again for any other group. "
        "Then reveal or flag a letter that they prove",
        clues=context.how("clues"),
    )


class PuzzleBegan(Event):
    kind = "started"
    puzzle: Puzzle
    resumed: bool
    solved_before: bool
    first_ever: bool
    view: str | None = None  # named on a first run
    waiting: Waiting = Waiting()  # when it is the greeting, and no puzzle was asked for

    def words(self, context: Context) -> Words:
        board, aside = context.board, view_notice(self.view, context) or self.waiting.words(context)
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
            way_on = msg("{Clues} for the list", clues=context.how("clues"))
        return Words(
            sentences(title, left, size, _DEMANDS[self.puzzle.level], advice, aside),
            sentences(title, left, way_on, aside),
            sentences(title, aside),
            sentences(title, left, phrases.dimensions(board.size), way_on, aside),
            terse_braille=title,
        )


class PuzzleSolved(Event):
    kind = "won"
    won: Won
    puzzle: Puzzle
    tries: int
    solved: int  # of its level, with this one

    def words(self, context: Context) -> Words:
        spot, seconds = self.won.spot, self.won.standing.seconds or 0
        you_won = msg("You won in {time}", time=phrases.duration(seconds))
        tries = msg("first try")
        if self.tries > 1:
            tries = plural("in {count} try", "in {count} tries", self.tries)
        tally = phrases.labelled(LEVEL_TITLES[self.puzzle.level], solved(self.solved))
        way_on = msg("{New} for the next puzzle", new=context.how("new"))
        cells = phrases.spaced(msg("You won"), phrases.short_duration(seconds))
        return Words(
            sentences(phrases.phrase(spot), clauses(you_won, tries), tally, way_on),
            sentences(clauses(you_won, tries), tally),
            you_won,
            sentences(cells, sentence(tries), tally, way_on, phrases.braille(spot)),
            "win",
            terse_braille=cells,
        )
