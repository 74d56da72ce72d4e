"""The end of a game: won, lost or given up."""

from enum import StrEnum, auto

from minespeak.base.data import Data
from minespeak.base.messages import Text, clauses, msg, plural, sentences
from minespeak.events import Event, Words
from minespeak.events.context import Context, Via
from minespeak.events.standing import Standing
from minespeak.rules.board import Spot
from minespeak.rules.records import Finished, Outcome
from minespeak.solver.advice import Verdict
from minespeak.wording import phrases
from minespeak.wording.levels import PERFECT, mistakes_made
from minespeak.wording.phrases import braille, phrase, spaced
from minespeak.wording.records import result_words
from minespeak.wording.review import verdict_in_brief
from minespeak.wording.standing import Restarted
from minespeak.wording.units import instruction


class Ending(StrEnum):
    WON = auto()
    LOST = auto()
    RESTARTED = auto()  # where the first attempt counts, a restart gives it up


class Upshot(Data):
    """What an ending means to its activity. This one says only how the game ended."""

    def words(self, ended: "Ended", context: Context) -> Words:
        won, spot = ended.ending is Ending.WON, ended.spot
        result = msg("You won") if won else msg("You lost")
        return Words(
            sentences(phrase(spot), result),
            result,
            braille=clauses(result, braille(spot)),
            sound="win" if won else "loss",
            terse_braille=result if won else None,
        )


class Ended(Event):
    ending: Ending
    spot: Spot
    standing: Standing
    verdict: Verdict | None = None  # on the move that lost
    upshot: Upshot = Upshot()

    def reported_as(self) -> str:
        return self.ending.value

    def words(self, context: Context) -> Words:
        words = self.upshot.words(self, context)
        return words._replace(sound="perfect") if self.standing.perfect else words

    def last_move(self, context: Context, with_time: bool = False) -> Words:
        """The words of the move that ended the game, for an upshot to add to."""
        if self.ending is not Ending.WON:
            lost = self.ending is Ending.LOST
            return self._loss(context) if lost else Restarted(self.spot).words(context)
        won = msg("You won")
        if with_time and self.standing.seconds is not None:
            won = msg("You won in {time}", time=phrases.duration(self.standing.seconds))
        felt = sentences(won, braille(self.spot))
        return Words(sentences(phrase(self.spot), won), won, braille=felt, sound="win")

    def _loss(self, context: Context) -> Words:
        wrong, you_lost = self.standing.board.wrong_flags, msg("You lost")
        verdict = verdict_in_brief(self.verdict) if self.verdict else None
        named = cells = None
        if wrong:
            places = phrases.places(wrong, 3)
            named = plural(
                "wrong flag at {places}", "wrong flags at {places}", len(wrong), places=places
            )
            short = " ".join(map(phrases.short_place, wrong))
            cells = plural("wrong flag {places}", "wrong flags {places}", len(wrong), places=short)
        if context.via is not Via.KEY:
            restart = msg("{restart} to try again", restart=context.how("restart"))
        else:
            restart = msg("{restart} to restart", restart=context.how("restart"))
        if not context.key_for("hint"):
            why = msg("{Review} to hear why", review=context.how("review"))
        else:  # the review has no key, but after a loss the hint gives it
            why = msg("{Hint} for the review", hint=context.how("hint"))
        way_on = restart
        if context.settings.undo:
            way_on = msg(
                "{undo} to take it back, or {other}", undo=context.how("undo"), other=restart
            )
        where = phrases.short_place(self.spot.square)
        return Words(
            sentences(phrase(self.spot), you_lost, verdict, named, why, way_on),
            sentences(you_lost, verdict, named, why, restart),
            sentences(you_lost, named, why, restart),
            sentences(spaced(you_lost, where), verdict, cells, *map(instruction, (why, way_on))),
            "loss",
            terse_braille=sentences(
                spaced(you_lost, where), cells, *map(instruction, (why, restart))
            ),
        )


class Ranking(Upshot):
    """How a game of free play stands among the others."""

    game: Finished | None  # None if it was not recorded
    is_best: bool
    earlier_best: Finished | None

    def words(self, ended: Ended, context: Context) -> Words:
        if ended.ending is not Ending.WON:
            return ended.last_move(context)
        now, you_won = ended.standing, msg("You won")
        score = phrases.score(now.board.score)
        rank = result_words(self.game, self.is_best, self.earlier_best) or Words("")
        if now.seconds is None:
            result = scored = clauses(you_won, score)
            time = None
        else:
            result = msg("You won in {time}", time=phrases.duration(now.seconds))
            scored, time = clauses(result, score), phrases.short_duration(now.seconds)
        new = instruction(msg("{New} for a new game", new=context.how("new")))
        return Words(
            sentences(phrase(ended.spot), scored, rank.full, new),
            sentences(result, rank.at("normal")),
            sentences(result, rank.at("terse")),
            sentences(clauses(spaced(you_won, time), rank.cells, score), new, braille(ended.spot)),
            "win",
            terse_braille=clauses(spaced(you_won, time), rank.cells_at("terse")),
        )


def outcome_words(outcome: Outcome) -> Text:
    if outcome.percent < 100:
        # Translators: the game was lost or given up, with this much of the board cleared.
        result = plural("stopped at {count} percent", "stopped at {count} percent", outcome.percent)
    elif outcome.seconds is None:
        result = msg("won, with no timer")
    else:
        result = msg("won in {time}", time=phrases.duration(outcome.seconds))
    if outcome.percent == 100 and outcome.mistakes == 0 and not outcome.assisted:
        return clauses(result, PERFECT)
    return clauses(
        result, mistakes_made(outcome.mistakes), msg("assisted") if outcome.assisted else None
    )


def short_outcome(outcome: Outcome) -> str:
    if outcome.percent < 100 or outcome.seconds is None:
        return f"{outcome.percent}%"
    return phrases.short_duration(outcome.seconds)
