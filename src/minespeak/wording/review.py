"""The review of a loss."""

from collections.abc import Mapping

from minespeak.base.messages import Text, msg, msg_in, plural, sentences
from minespeak.events import Event, Mark, Words
from minespeak.events.context import Context
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.solver import advice as solver
from minespeak.solver.advice import Advice, Cause, Verdict
from minespeak.wording import hints, phrases
from minespeak.wording.hints import reason_marks, safe_cells
from minespeak.wording.letters import Names
from minespeak.wording.phrases import labelled, place, short_place
from minespeak.wording.reason_steps import ReasonStep, in_turn, lines
from minespeak.wording.reasons import reason_for, told_grounds

_MOST_FLAGS_NAMED = 10
_VERDICTS = {
    # Translators: this and the next two judge the move that lost the game.
    Cause.PROVABLE_MINE: ReasonStep(
        msg("that mine was provable"), msg_in("braille", "provable mine")
    ),
    Cause.NEEDLESS_RISK: ReasonStep(
        msg("that was a needless risk"), msg_in("braille", "needless risk")
    ),
    Cause.FORCED_GUESS: ReasonStep(
        msg("that was a forced guess"), msg_in("braille", "forced guess")
    ),
}


def verdict_in_brief(verdict: Verdict) -> Text:
    return _VERDICTS[verdict.fault].speech


class Review(Event):
    kind = "review"
    exploded: Square
    verdict: Verdict | None
    wrong_flags: tuple[Square, ...]
    witness: Spot | None  # a clue that proved the mine by itself
    safe: Advice | None = None  # why the verdict's best square was safe, if it was
    proof: solver.Proof | None = None  # of the mine, by several clues; then `safe` is not told
    letters: Mapping[Square, str] = {}

    def marks(self) -> Mapping[Square, Mark]:
        told = self.proof or self.safe
        marks = reason_marks(told) if told else {}
        if self.witness:
            marks[self.witness.square] = Mark.CLUE
        named = [self.exploded, *self.wrong_flags]
        if self.verdict and self.verdict.best_chance < self.verdict.chance and not self.proof:
            named.append(self.verdict.best)
        return marks | dict.fromkeys(named, Mark.NAMED)

    def words(self, context: Context) -> Words:
        verdict, flags = self.verdict, _wrong_flags(self.wrong_flags)
        if verdict is None:
            speech = msg("The fatal move is past the solver's work limit")
            cells = lines(msg("past the work limit"), flags.cells)
            return Words(sentences(speech, flags.speech), braille=cells)
        names, (brief, felt) = Names(self.letters, context), _VERDICTS[verdict.fault]
        if self.proof:
            why = reason_for(self.proof, names)
        else:
            why = in_turn([_risk(self, verdict), _better(self, verdict, names)])
        told = self.proof or self.safe
        if told and self.exploded in told.lettered:
            said, letter = names.of([self.exploded])
            key = msg("letters stand for covered squares, and that mine is {letter}", letter=said)
            why = in_turn(
                [ReasonStep(key, phrases.labelled(letter, short_place(self.exploded))), why]
            )
        return Words(
            sentences(labelled(place(self.exploded), brief), why.speech, flags.speech),
            sentences(brief, why.speech, flags.speech if self.wrong_flags else None),
            braille=lines(phrases.spaced(felt, short_place(self.exploded)), why.cells, flags.cells),
        )


class FlagReview(Event):
    """The player chose no mine. A sweep did, because it trusted this flag."""

    kind = "review"
    flag: Square
    proof: solver.Proof | None  # that its square was safe, or else that another was
    letters: Mapping[Square, str]

    def marks(self) -> Mapping[Square, Mark]:
        named = [self.flag, self.proof.square] if self.proof else [self.flag]
        return (reason_marks(self.proof) if self.proof else {}) | dict.fromkeys(named, Mark.NAMED)

    def words(self, context: Context) -> Words:
        names = Names(self.letters, context)
        said, felt = names.of([self.flag])
        steps = [
            ReasonStep(
                msg("The sweep trusted a wrong flag: {square}", square=said),
                phrases.spaced(msg_in("braille square", "wrong flag"), felt),
            )
        ]
        if not self.proof or self.proof.square != self.flag:
            unproven = msg("Nothing proved it")
            if self.proof:
                unproven = msg("Nothing proved it, but another square could be worked out")
            steps.append(ReasonStep(unproven, msg_in("braille", "not proven")))
        if self.proof:
            steps.append(reason_for(self.proof, names))
            if not isinstance(self.proof, solver.Reasoning | solver.Refutation):
                steps.append(_was_safe(self.proof.square))
        speech, cells = in_turn(steps)
        return Words(speech, braille=cells)


def _risk(event: Review, verdict: Verdict) -> ReasonStep:
    if verdict.chance < 1:
        speech = msg("its chance of a mine was {risk}", risk=phrases.chance(verdict.chance))
        return ReasonStep(speech, hints.short_risk(verdict.chance))
    if not event.witness:
        speech = msg("it takes several clues to show it")
        return ReasonStep(speech, msg_in("braille", "by several clues"))
    return told_grounds([event.witness])


def _without_witness(proof: solver.Proof, witness: Spot | None) -> solver.Proof:
    """The reason for the mine has just been given, and is not given twice."""
    if isinstance(proof, solver.OneClue):
        return proof._replace(grounds=tuple(clue for clue in proof.grounds if clue != witness))
    return proof


def _was_safe(square: Square) -> ReasonStep:
    return ReasonStep(msg("{place} was provably safe", place=place(square)), safe_cells(square))


def _better(event: Review, verdict: Verdict, names: Names) -> ReasonStep:
    if isinstance(event.safe, solver.Proof):
        why = reason_for(_without_witness(event.safe, event.witness), names)
        return in_turn([_was_safe(verdict.best), why])
    if event.safe:
        return in_turn([_was_safe(verdict.best), hints.STARTS_THERE])
    if verdict.best_chance == verdict.chance:
        return ReasonStep(msg("no square was safer"), msg_in("braille", "none was safer"))
    risk = phrases.chance(verdict.best_chance)
    guess = msg_in("braille", "best guess {place}", place=short_place(verdict.best))
    return ReasonStep(
        msg("the safest was {place}, at {risk}", place=place(verdict.best), risk=risk),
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
