"""Winning and losing."""

from minespeak.base.messages import clauses, msg, plural, sentences
from minespeak.events import Event
from minespeak.events.context import Context, Method
from minespeak.events.standing import Standing
from minespeak.events.words import Words
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.rules.modes import DRILL, LESSON
from minespeak.solver.advice import Verdict
from minespeak.wording import phrases
from minespeak.wording.phrases import braille, phrase, spaced
from minespeak.wording.records import Result, result_words
from minespeak.wording.review import verdict_in_brief


class Won(Event):
    kind = "won"
    spot: Spot
    standing: Standing
    result: Result

    def words(self, context: Context) -> Words:
        now, you_won = self.standing, msg("You won")
        if now.mode.name in (LESSON, DRILL):
            line = clauses(you_won, braille(self.spot))
            return Words(
                sentences(phrase(self.spot), you_won), you_won, None, line, "win", False, you_won
            )
        score, rank = (
            msg("score {score}", score=now.board.score),
            result_words(self.result, now) or Words(""),
        )
        if now.seconds is None:
            result = scored = clauses(you_won, score)
            time = None
        else:
            result = msg("You won in {time}", time=phrases.duration(now.seconds))
            scored, time = clauses(result, score), phrases.short_duration(now.seconds)
        new = msg("{New} for a new game", new=context.how("new"))
        return Words(
            sentences(phrase(self.spot), scored, rank.full, new),
            sentences(result, rank.at("normal")),
            sentences(result, rank.at("terse")),
            sentences(clauses(spaced(you_won, time), rank.cells, score), new, braille(self.spot)),
            "win",
            terse_braille=clauses(spaced(you_won, time), rank.cells_at("terse")),
        )


class Lost(Event):
    kind = "lost"
    spot: Spot
    wrong_flags: tuple[Square, ...]
    verdict: Verdict | None
    can_undo: bool

    def words(self, context: Context) -> Words:
        wrong, you_lost = self.wrong_flags, msg("You lost")
        verdict = verdict_in_brief(self.verdict) if self.verdict else None
        named = cells = None
        if wrong:
            places = phrases.places(wrong, 3)
            named = plural(
                "wrong flag at {places}", "wrong flags at {places}", len(wrong), places=places
            )
            short = " ".join(map(phrases.short_place, wrong))
            cells = plural("wrong flag {places}", "wrong flags {places}", len(wrong), places=short)
        if context.method is not Method.KEYS:
            restart = msg("{restart} to try again", restart=context.how("restart"))
        else:
            restart = msg("{restart} to restart", restart=context.how("restart"))
        if not context.key_for("hint"):
            why = msg("{Review} to hear why", review=context.how("review"))
        else:  # the review has no key, but after a loss the hint gives it
            why = msg("{Hint} for the review", hint=context.how("hint"))
        way_on = restart
        if self.can_undo:
            way_on = msg(
                "{undo} to take it back, or {other}", undo=context.how("undo"), other=restart
            )
        where = phrases.short_place(self.spot.square)
        return Words(
            sentences(phrase(self.spot), you_lost, verdict, named, why, way_on),
            sentences(you_lost, verdict, named, why, restart),
            sentences(you_lost, named, why, restart),
            sentences(spaced(you_lost, where), verdict, cells, why, way_on),
            "loss",
            terse_braille=sentences(spaced(you_lost, where), cells, why, restart),
        )
