"""Hints, odds, and the review of a loss."""

from collections.abc import Mapping
from fractions import Fraction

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
from minespeak.events import Event, Mark
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.board import Face, Spot
from minespeak.rules.grid import Square
from minespeak.rules.pairs import Pair
from minespeak.solver import advice as solver
from minespeak.solver.advice import Advice, Fault, PlainMine, Verdict
from minespeak.wording import hints, phrases
from minespeak.wording.hints import Step
from minespeak.wording.phrases import labelled, place, short_place
from minespeak.wording.reason_steps import ReasonStep, lines, name
from minespeak.wording.reasons import reason_for, told_grounds

_MOST_FLAGS_NAMED = 10
_VERDICTS = {
    # Translators: this and the next two judge the move that lost the game.
    Fault.PROVABLE_MINE: ReasonStep(
        msg("that mine was provable"), msg_in("braille", "provable mine")
    ),
    Fault.NEEDLESS_RISK: ReasonStep(
        msg("that was a needless risk"), msg_in("braille", "needless risk")
    ),
    Fault.FORCED_GUESS: ReasonStep(
        msg("that was a forced guess"), msg_in("braille", "forced guess")
    ),
}


class Hint(Event):
    kind = "hint"
    step: Step
    advice: Advice
    simpler: PlainMine | None = None  # told before anything else

    def marks(self) -> Mapping[Square, Mark]:
        advice = self.advice
        if isinstance(advice, solver.TooManyFlags):
            return {advice.square: Mark.CLUE}
        if self.step is Step.REASON:
            return _reason_marks(advice)
        if self.step is Step.WHERE:
            marks = {clue.square: Mark.CLUE for clue in solver.clues_to_look_at(advice)}
        else:
            marks = {advice.square: Mark.NAMED}
        if self.simpler:
            marks |= {self.simpler.clue.square: Mark.CLUE, self.simpler.square: Mark.NAMED}
        return marks

    def words(self, context: Context) -> Words:
        advice, flagged = self.advice, self.advice.square in context.board.flags
        if not isinstance(advice, solver.Proof):
            words = hints.single_step(advice)
        elif self.step is Step.WHERE:
            words = hints.first_step(advice, flagged, context)
        elif self.step is Step.REASON:
            words = Words(reason(advice), braille=reason_for(advice).cells)
        else:
            words = hints.answer(advice.square, flagged)
        if self.simpler:
            return hints.with_mine(self.simpler, words, self.step)
        return words._replace(full=sentence(words.full)) if self.step is Step.WHERE else words


def reason(proof: solver.Proof) -> Text:
    return sentence(sentences(*(step.speech for step in reason_for(proof).steps)))


def whole_hint(advice: solver.Advice) -> Text:
    if isinstance(advice, solver.Proof):
        return sentences(sentence(hints.is_safe(advice.square)), reason(advice))
    return hints.single_step(advice).full


class Chance(Event):
    kind = "odds"
    spot: Spot
    chance: Fraction

    def words(self, context: Context) -> Words:
        risk, square = self.chance, self.spot.square
        if risk == 0:
            return Words(hints.is_safe(square), msg("safe"), braille=_safe_cells(square))
        if risk == 1:
            full = msg("{place} is certainly a mine", place=place(square))
            cells = msg_in("braille", "certain mine {place}", place=short_place(square))
            return Words(full, msg("certain mine"), braille=cells)
        brief, exactly, fraction = phrases.chance(risk), None, None
        if risk.denominator < 100:
            exactly = msg("exactly {part} in {whole}", part=risk.numerator, whole=risk.denominator)
            fraction = exactly
        # Translators: {Risk} is such as "about 9 percent".
        full = clauses(msg("{Risk} chance of a mine", risk=brief), exactly)
        return Words(full, brief, braille=clauses(hints.short_risk(risk), fraction))


def _safe_cells(square: Square) -> Message:
    return msg_in("braille", "safe {place}", place=short_place(square))


def verdict_in_brief(verdict: Verdict) -> Text:
    return _VERDICTS[verdict.fault].speech


class Review(Event):
    kind = "review"
    exploded: Square
    verdict: Verdict | None
    wrong_flags: tuple[Square, ...]
    witness: Spot | None  # a clue that proved the mine by itself
    safe: Advice | None = None  # why the verdict's best square was safe, if it was
    pair: Pair | None = None  # two clues that proved the mine, which only the second touches

    def marks(self) -> Mapping[Square, Mark]:
        marks = _reason_marks(self.safe) if self.safe else {}
        if self.witness:
            marks[self.witness.square] = Mark.CLUE
        elif self.pair:
            marks |= dict.fromkeys((self.pair.first.square, self.pair.second.square), Mark.CLUE)
        named = [self.exploded, *self.wrong_flags]
        if self.verdict and self.verdict.best_chance < self.verdict.chance:
            named.append(self.verdict.best)
        return marks | dict.fromkeys(named, Mark.NAMED)

    def words(self, context: Context) -> Words:
        verdict, flags = self.verdict, _wrong_flags(self.wrong_flags)
        if verdict is None:
            speech = msg("The fatal move is past the solver's work limit")
            cells = lines(msg("past the work limit"), flags.cells)
            return Words(sentences(speech, flags.speech), braille=cells)
        brief, risk, better = (
            verdict_in_brief(verdict),
            _risk(self, verdict),
            _better(self, verdict),
        )
        return Words(
            sentences(
                labelled(place(self.exploded), brief), risk.speech, better.speech, flags.speech
            ),
            sentences(
                brief, risk.speech, better.speech, flags.speech if self.wrong_flags else None
            ),
            braille=lines(
                phrases.spaced(_VERDICTS[verdict.fault].cells, short_place(self.exploded)),
                risk.cells,
                better.cells,
                flags.cells,
            ),
        )


def _risk(event: Review, verdict: Verdict) -> ReasonStep:
    if verdict.chance < 1:
        speech = msg("its chance of a mine was {risk}", risk=phrases.chance(verdict.chance))
        return ReasonStep(speech, hints.short_risk(verdict.chance))
    if event.pair and not event.witness:
        return _by_pair(event.pair)
    if not event.witness:
        speech = msg("it takes several clues to show it")
        return ReasonStep(speech, msg_in("braille", "by several clues"))
    return next(told_grounds(solver.Grounds((event.witness,), each_alone=True)))


def _by_pair(pair: Pair) -> ReasonStep:
    """The second clue's own squares were all mines."""
    clue, other = (Spot(c.square, Face.OPEN, c.number) for c in (pair.second, pair.first))
    counts = {"needs": pair.second.needs, "shared": pair.second.needs - len(pair.only_second)}
    return ReasonStep(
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


def _better(event: Review, verdict: Verdict) -> ReasonStep:
    where = place(verdict.best)
    if event.safe:
        why = hints.STARTS_THERE
        if isinstance(event.safe, solver.Proof):
            proof = _without_witness(event.safe, event.witness)
            why = ReasonStep(reason(proof), reason_for(proof).cells)
        speech = sentences(msg("{place} was provably safe", place=where), why.speech)
        return ReasonStep(speech, lines(_safe_cells(verdict.best), why.cells))
    if verdict.best_chance == verdict.chance:
        return ReasonStep(msg("no square was safer"), msg_in("braille", "none was safer"))
    risk = phrases.chance(verdict.best_chance)
    guess = msg_in("braille", "best guess {place}", place=short_place(verdict.best))
    return ReasonStep(
        msg("the safest was {place}, at {risk}", place=where, risk=risk),
        lines(guess, hints.short_risk(verdict.best_chance)),
    )


def _wrong_flags(wrong: tuple[Square, ...]) -> ReasonStep:
    if not wrong:
        return ReasonStep(msg("no flag was wrong"), msg("no flag was wrong"))
    how_many = plural("{count} wrong flag", "{count} wrong flags", len(wrong))
    return ReasonStep(
        labelled(how_many, phrases.places(wrong, _MOST_FLAGS_NAMED)),
        labelled(how_many, " ".join(map(short_place, wrong))),
    )


def _reason_marks(advice: Advice) -> dict[Square, Mark]:
    """The answer is left for the player to work out."""
    clues, mines, shared = (
        solver.clues_to_look_at(advice),
        tuple[Square, ...](),
        tuple[Square, ...](),
    )
    match advice:
        case solver.OneClue():
            clues, mines = clues + advice.grounds.clues, advice.completed.mines
        case solver.TwoClues():
            clues, shared = clues + advice.grounds.clues, advice.shared
            mines = advice.completed.mines + advice.source.mines
        case solver.SeveralClues():
            mines = advice.flags
    marks = dict.fromkeys(shared, Mark.SHARED) | dict.fromkeys(mines, Mark.NAMED)
    return marks | {clue.square: Mark.CLUE for clue in clues}
