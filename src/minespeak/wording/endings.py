"""Winning and losing."""

from minespeak.base.messages import clauses, msg, plural, sentences
from minespeak.events import endings as events
from minespeak.rules.modes import DRILL, LESSON
from minespeak.wording import phrases
from minespeak.wording.phrases import braille, phrase, spaced
from minespeak.wording.say import Context, Say, words


@words(events.Won)
def won(event: events.Won, context: Context) -> Say:
    from minespeak.wording.records import result_words

    now, you_won = event.standing, msg("You won")
    if now.mode.name in (LESSON, DRILL):
        line = clauses(you_won, braille(event.spot))
        return Say(
            sentences(phrase(event.spot), you_won), you_won, None, line, "win", False, you_won
        )
    score, rank = (
        msg("score {score}", score=now.board.score),
        result_words(event.result, now) or Say(""),
    )
    if now.seconds is None:
        result = scored = clauses(you_won, score)
        time = None
    else:
        result = msg("You won in {time}", time=phrases.duration(now.seconds))
        scored, time = clauses(result, score), phrases.short_duration(now.seconds)
    new = msg("{New} for a new game", new=context.how("new"))
    return Say(
        sentences(phrase(event.spot), scored, rank.full, new),
        sentences(result, rank.at("normal")),
        sentences(result, rank.at("terse")),
        sentences(clauses(spaced(you_won, time), rank.cells, score), new, braille(event.spot)),
        "win",
        terse_braille=clauses(spaced(you_won, time), rank.cells_at("terse")),
    )


@words(events.Lost)
def lost(event: events.Lost, context: Context) -> Say:
    from minespeak.wording.coach import verdict_in_brief

    wrong, you_lost = event.wrong_flags, msg("You lost")
    verdict = verdict_in_brief(event.verdict) if event.verdict else None
    named = cells = None
    if wrong:
        places = phrases.places(wrong, 3)
        named = plural(
            "wrong flag at {places}", "wrong flags at {places}", len(wrong), places=places
        )
        short = " ".join(map(phrases.short_place, wrong))
        cells = plural("wrong flag {places}", "wrong flags {places}", len(wrong), places=short)
    if context.typing:
        restart = msg("{restart} to try again", restart=context.how("restart"))
    else:
        restart = msg("{restart} to restart", restart=context.how("restart"))
    if context.key_for is None or not context.key_for("hint"):
        why = msg("{Review} to hear why", review=context.how("review"))
    else:  # the review has no key, but after a loss the hint gives it
        why = msg("{Hint} for the review", hint=context.how("hint"))
    way_on = restart
    if event.can_undo:
        way_on = msg("{undo} to take it back, or {other}", undo=context.how("undo"), other=restart)
    where = phrases.short_place(event.spot.square)
    return Say(
        sentences(phrase(event.spot), you_lost, verdict, named, why, way_on),
        sentences(you_lost, verdict, named, why, restart),
        sentences(you_lost, named, why, restart),
        sentences(spaced(you_lost, where), verdict, cells, why, way_on),
        "loss",
        terse_braille=sentences(spaced(you_lost, where), cells, why, restart),
    )
