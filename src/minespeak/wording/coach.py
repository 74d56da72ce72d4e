"""Hints, odds, and the review of a loss."""

from minespeak.base.messages import (
    Message,
    Text,
    clauses,
    msg,
    msg_in,
    plural,
    sentence,
    sentences,
)
from minespeak.events import coach as events
from minespeak.events.coach import Step
from minespeak.rules.board import Face, Spot
from minespeak.rules.grid import Square
from minespeak.rules.pairs import Pair
from minespeak.solver import advice as solver
from minespeak.solver.advice import Fault, Verdict
from minespeak.wording import hints, phrases
from minespeak.wording.phrases import labelled, place, short_place
from minespeak.wording.reasons import reason_for, told_grounds
from minespeak.wording.say import Context, Say, words
from minespeak.wording.told import Told, lines, name

_MOST_FLAGS_NAMED = 10
_VERDICTS = {
    # Translators: this and the next two judge the move that lost the game.
    Fault.PROVABLE_MINE: Told(msg("that mine was provable"), msg_in("braille", "provable mine")),
    Fault.NEEDLESS_RISK: Told(msg("that was a needless risk"), msg_in("braille", "needless risk")),
    Fault.FORCED_GUESS: Told(msg("that was a forced guess"), msg_in("braille", "forced guess")),
}


@words(events.Hint)
def hint(event: events.Hint, context: Context) -> Say:
    advice, flagged = event.advice, event.advice.square in context.board.flags
    if not isinstance(advice, solver.Proof):
        say = hints.single_step(advice)
    elif event.step is Step.WHERE:
        say = hints.first_step(advice, flagged, context)
    elif event.step is Step.REASON:
        say = Say(reason(advice), braille=reason_for(advice).cells)
    else:
        say = hints.answer(advice.square, flagged)
    if event.simpler:
        return hints.with_mine(event.simpler, say, event.step)
    return say._replace(full=sentence(say.full)) if event.step is Step.WHERE else say


def reason(proof: solver.Proof) -> Text:
    return sentence(sentences(*(step.speech for step in reason_for(proof).steps)))


def whole_hint(advice: solver.Advice) -> Text:
    if isinstance(advice, solver.Proof):
        return sentences(sentence(hints.is_safe(advice.square)), reason(advice))
    return hints.single_step(advice).full


@words(events.Chance)
def chance(event: events.Chance, context: Context) -> Say:
    risk, square = event.chance, event.spot.square
    if risk == 0:
        return Say(hints.is_safe(square), msg("safe"), braille=_safe_cells(square))
    if risk == 1:
        full = msg("{place} is certainly a mine", place=place(square))
        cells = msg_in("braille", "certain mine {place}", place=short_place(square))
        return Say(full, msg("certain mine"), braille=cells)
    brief, exactly, fraction = phrases.chance(risk), None, None
    if risk.denominator < 100:
        exactly = msg("exactly {part} in {whole}", part=risk.numerator, whole=risk.denominator)
        fraction = exactly
    # Translators: {Risk} is such as "about 9 percent".
    full = clauses(msg("{Risk} chance of a mine", risk=brief), exactly)
    return Say(full, brief, braille=clauses(hints.short_risk(risk), fraction))


def _safe_cells(square: Square) -> Message:
    return msg_in("braille", "safe {place}", place=short_place(square))


def verdict_in_brief(verdict: Verdict) -> Text:
    return _VERDICTS[verdict.fault].speech


@words(events.Review)
def review(event: events.Review, context: Context) -> Say:
    verdict, flags = event.verdict, _wrong_flags(event.wrong_flags)
    if verdict is None:
        speech = msg("The fatal move is past the solver's work limit")
        cells = lines(msg("past the work limit"), flags.cells)
        return Say(sentences(speech, flags.speech), braille=cells)
    brief, risk, better = verdict_in_brief(verdict), _risk(event, verdict), _better(event, verdict)
    return Say(
        sentences(labelled(place(event.exploded), brief), risk.speech, better.speech, flags.speech),
        sentences(brief, risk.speech, better.speech, flags.speech if event.wrong_flags else None),
        braille=lines(
            phrases.spaced(_VERDICTS[verdict.fault].cells, short_place(event.exploded)),
            risk.cells,
            better.cells,
            flags.cells,
        ),
    )


def _risk(event: events.Review, verdict: Verdict) -> Told:
    if verdict.chance < 1:
        speech = msg("its chance of a mine was {risk}", risk=phrases.chance(verdict.chance))
        return Told(speech, hints.short_risk(verdict.chance))
    if event.pair and not event.witness:
        return _by_pair(event.pair)
    if not event.witness:
        speech = msg("it takes several clues to show it")
        return Told(speech, msg_in("braille", "by several clues"))
    return next(told_grounds(solver.Grounds((event.witness,), each_alone=True)))


def _by_pair(pair: Pair) -> Told:
    """The second clue's own squares were all mines."""
    clue, other = (Spot(c.square, Face.OPEN, c.number) for c in (pair.second, pair.first))
    counts = {"needs": pair.second.needs, "shared": pair.second.needs - len(pair.only_second)}
    return Told(
        msg(
            "{clue} needed {needs}, and could share only {shared} with {other}. "
            "So its own squares were mines",
            clue=name(clue),
            other=name(other),
            **counts,
        ),
        msg_in(
            "braille",
            "{clue} needed {needs}. shares {shared} with {other}",
            clue=phrases.braille(clue),
            other=phrases.braille(other),
            **counts,
        ),
    )


def _without_witness(proof: solver.Proof, witness: Spot | None) -> solver.Proof:
    """The reason for the mine has just been given, and is not given twice."""
    if isinstance(proof, solver.OneClue | solver.TwoClues) and proof.grounds.each_alone:
        others = tuple(clue for clue in proof.grounds.clues if clue != witness)
        return proof._replace(grounds=proof.grounds._replace(clues=others))
    return proof


def _better(event: events.Review, verdict: Verdict) -> Told:
    where = place(verdict.best)
    if event.safe:
        why = hints.STARTS_THERE
        if isinstance(event.safe, solver.Proof):
            proof = _without_witness(event.safe, event.witness)
            why = Told(reason(proof), reason_for(proof).cells)
        speech = sentences(msg("{place} was provably safe", place=where), why.speech)
        return Told(speech, lines(_safe_cells(verdict.best), why.cells))
    if verdict.best_chance == verdict.chance:
        return Told(msg("no square was safer"), msg_in("braille", "none was safer"))
    risk = phrases.chance(verdict.best_chance)
    guess = msg_in("braille", "best guess {place}", place=short_place(verdict.best))
    return Told(
        msg("the safest was {place}, at {risk}", place=where, risk=risk),
        lines(guess, hints.short_risk(verdict.best_chance)),
    )


def _wrong_flags(wrong: tuple[Square, ...]) -> Told:
    if not wrong:
        return Told(msg("no flag was wrong"), msg("no flag was wrong"))
    how_many = plural("{count} wrong flag", "{count} wrong flags", len(wrong))
    return Told(
        labelled(how_many, phrases.places(wrong, _MOST_FLAGS_NAMED)),
        labelled(how_many, " ".join(map(short_place, wrong))),
    )
