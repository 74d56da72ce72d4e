"""Challenging a friend."""

from minespeak.base.messages import Text, clauses, joined, msg, plural, sentence, sentences
from minespeak.events import Event, Words
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.rules.records import Outcome
from minespeak.wording import phrases
from minespeak.wording.beginnings import Introduction, where_it_stands
from minespeak.wording.endings import Ended, Ending, Upshot, outcome_words
from minespeak.wording.records import verdict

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


class ChallengeIntroduction(Introduction):
    """Begins a friend's board that is neither a day's nor a puzzle."""

    resumed: bool
    guessing: bool | None  # None if that was too hard to tell

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        if self.resumed:
            return where_it_stands(now, aside)
        board, spot = now.board, now.board.spot(now.cursor)
        guess = {
            False: msg("no guessing"),
            True: msg("needs a guess"),
            None: msg("may need a guess"),
        }[self.guessing]
        game = clauses(phrases.a_board(board.size, board.mine_count), guess)
        title = phrases.labelled(msg("Challenge"), game)
        shown = plural("{count} square is revealed", "{count} squares are revealed",
                       len(board.numbers))  # fmt: skip
        return Words(
            sentences(joined(". ", [sentences(title, shown), phrases.phrase(spot)]), aside),
            sentences(title, phrases.short_phrase(spot), aside),
            braille=joined("; ", [phrases.braille(spot), title, shown, aside]),
        )


class Comparison(Upshot):
    """The player's result beside the friend's, in place of a day's or a puzzle's own upshot."""

    mine: Outcome
    theirs: Outcome
    beat: bool | None  # None unless it was a first, unaided try

    def words(self, ended: Ended, context: Context) -> Words:
        move, square = ended.last_move(context), None
        if ended.ending is Ending.WON:
            move, square = move._replace(braille=None), phrases.braille(ended.spot)
        words = move.followed_by(self._verdict(), _both(self.mine, self.theirs))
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


class Judged(Event):
    """A code came for a board that the player has finished, so there is nothing to play."""

    kind = "challenge"
    mine: Outcome
    theirs: Outcome
    won: bool

    def words(self, context: Context) -> Words:
        result, why = verdict(self.won), None
        winner, loser = (self.mine, self.theirs) if self.won else (self.theirs, self.mine)
        if not winner.beats(loser):
            why = _UNCOUNTED if loser.beats(winner) else msg("a tie goes to the challenger")
        return Words(
            sentences(sentence(result), why, _both(self.mine, self.theirs)),
            sound="win" if self.won else None,
        )


class OwnCode(Event):
    kind = "challenge"
    mine: Outcome

    def words(self, context: Context) -> Words:
        result = outcome_words(self.mine)
        return Words(msg("That code holds your own result: {result}", result=result))


def _mine(outcome: Outcome) -> Text:
    # Translators: {result} is such as "won in 42 seconds" or "stopped at 60 percent".
    return msg("your result: {result}", result=outcome_words(outcome))


def _both(mine: Outcome, theirs: Outcome) -> Text:
    return sentences(_mine(mine), msg("your friend's: {result}", result=outcome_words(theirs)))
