"""Challenging a friend."""

from collections.abc import Mapping

from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentences
from minespeak.events import Event, Mark
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.events.words import Words
from minespeak.rules.grid import Square
from minespeak.rules.records import Outcome
from minespeak.wording import phrases
from minespeak.wording.daily import DailyEnded, followed_by, outcome_words, preceded_by
from minespeak.wording.endings import Won
from minespeak.wording.puzzles import PuzzleSolved
from minespeak.wording.records import verdict
from minespeak.wording.standing import Greeting, view_notice

NOT_ENDED = msg("Finish a game first, and then challenge a friend to its board")
_UNCOUNTED = msg("only a first, unaided try counts")
NOTHING_TO_PLAY = msg("One reveal wins that board, so it is no challenge")


class ChallengeMade(Event):
    kind = "challenge"
    code: str
    outcome: Outcome
    outcome_is_news: bool  # it is an earlier attempt's, or a later try that counts as assisted
    link: str | None
    copied: bool
    offers_spelling: bool
    spelt: bool

    def clipboard(self) -> Text:
        if not self.link:
            return self.code
        title = msg("Minespeak challenge, {result}", result=outcome_words(self.outcome))
        return phrases.labelled(title, self.link)

    def words(self, context: Context) -> Words:
        """The code comes last, where a program can find it, and first in braille."""
        if self.spelt:  # a voice would read a group as a word or a number
            groups = (" ".join(group) for group in self.code.split("-"))
            return Words(joined(", ", [*groups]))
        spell = msg("{Challenge} again to spell it", challenge=context.how("challenge"))
        code = msg("Code: {code}", code=self.code)
        copied = msg("Copied") if self.copied else None
        about = msg("A friend can play this board from its code")
        if self.link:
            about = msg("A friend can play this board from its link or its code")
        result = _mine(self.outcome) if self.outcome_is_news else None
        return Words(
            sentences(about, result, spell if self.offers_spelling else None, copied, code),
            sentences(result, copied, code),
            braille=sentences(self.code, result) if result else self.code,
        )


class ChallengeBegan(Event):
    """On a board that is neither a day's nor a puzzle."""

    kind = "started"
    standing: Standing
    resumed: bool
    guessing: bool | None  # None if that was too hard to tell
    view: str | None = None  # named on a first run

    def words(self, context: Context) -> Words:
        if self.resumed:
            return Greeting(self.standing).words(context)
        board = self.standing.board
        spot = board.spot(self.standing.cursor)
        guess = {
            False: msg("no guessing"),
            True: msg("needs a guess"),
            None: msg("may need a guess"),
        }[self.guessing]
        game = clauses(phrases.a_board(board.size, board.mine_count), guess)
        title = phrases.labelled(msg("Challenge"), game)
        shown = plural("{count} square is revealed", "{count} squares are revealed",
                       len(board.numbers))  # fmt: skip
        view = view_notice(self.view, context)
        return Words(
            sentences(joined(". ", [sentences(title, shown), phrases.phrase(spot)]), view),
            sentences(title, phrases.short_phrase(spot), view),
            braille=joined("; ", [phrases.braille(spot), title, shown, view]),
        )


class ToBeat(Event):
    """The start of any board that came as a challenge."""

    began: Event
    theirs: Outcome
    mine: Outcome | None  # so the player has seen this board
    view: str | None = None

    def reported_as(self) -> str:
        return self.began.reported_as()

    def words(self, context: Context) -> Words:
        goal = msg("to beat: {result}", result=outcome_words(self.theirs))
        began = self.began._replace(view=self.view).words(context)
        if self.mine:
            played = msg("you have played this board before")
            return preceded_by(sentences(_both(self.mine, self.theirs), played), began)
        # Translators: {result} is a time such as 1:05, or a share of the board such as 60%.
        short = msg_in("braille", "beat {result}", result=_in_cells(self.theirs))
        return preceded_by(goal, began)._replace(braille=sentences(short, began.cells, goal))


class Compared(Event):
    """A win, a loss or a restart, and how it stands against the friend's."""

    event: Event
    mine: Outcome
    theirs: Outcome
    beat: bool | None  # None unless it was a first, unaided try

    def reported_as(self) -> str:
        return self.event.reported_as()

    def marks(self) -> Mapping[Square, Mark]:
        return self.event.marks()

    def words(self, context: Context) -> Words:
        # A day's or a puzzle's own ending would give the result twice, and delay the verdict.
        event = self.event.event if isinstance(self.event, DailyEnded) else self.event
        event = event.won if isinstance(event, PuzzleSolved) else event
        move, square = event.words(context), None
        if isinstance(event, Won):  # whose time is about to be said
            won = msg("You won")
            full = sentences(phrases.phrase(event.spot), won)
            move = move._replace(full=full, normal=won, terse=won, braille=won)
            square = phrases.braille(event.spot)
        words = followed_by(
            move,
            self._verdict(),
            _both(self.mine, self.theirs),
        )
        reply = msg("{Challenge} to send your result back", challenge=context.how("challenge"))
        return words._replace(
            full=sentences(words.full, reply), braille=sentences(words.cells, square)
        )

    def _verdict(self) -> Text:
        if self.beat is None:
            return _UNCOUNTED
        if self.beat or self.theirs.beats(self.mine):
            return verdict(self.beat)
        return msg("a tie, so your friend keeps the challenge")


def _in_cells(outcome: Outcome) -> str:
    if outcome.percent < 100 or outcome.seconds is None:
        return f"{outcome.percent}%"
    return phrases.short_duration(outcome.seconds)


def _mine(outcome: Outcome) -> Text:
    # Translators: {result} is such as "won in 42 seconds" or "stopped at 60 percent".
    return msg("your result: {result}", result=outcome_words(outcome))


def _both(mine: Outcome, theirs: Outcome) -> Text:
    return sentences(_mine(mine), msg("your friend's: {result}", result=outcome_words(theirs)))
