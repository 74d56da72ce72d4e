"""Hints and odds."""

from collections.abc import Mapping
from fractions import Fraction

from minespeak.base.messages import (
    Message,
    Text,
    clauses,
    msg,
    msg_in,
    sentence,
    sentences,
)
from minespeak.events import Event, Mark
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS
from minespeak.solver import advice as solver
from minespeak.solver.advice import Advice, PlainMine
from minespeak.wording import hints, phrases
from minespeak.wording.hints import HintStep
from minespeak.wording.letters import Names
from minespeak.wording.phrases import place, short_place
from minespeak.wording.reasons import reason_for


class Hint(Event):
    kind = "hint"
    step: HintStep
    advice: Advice
    simpler: PlainMine | None = None  # told before anything else
    letters: Mapping[Square, str] = {}
    flags: frozenset[Square] = frozenset()

    def marks(self) -> Mapping[Square, Mark]:
        advice = self.advice
        if isinstance(advice, solver.TooManyFlags):
            return {advice.square: Mark.CLUE}
        if self.step is HintStep.REASON:
            return self._by_place() | reason_marks(advice)
        if self.step is HintStep.WHERE:
            marks = self._by_place() | dict.fromkeys(solver.clues_to_look_at(advice), Mark.CLUE)
        else:
            marks = {advice.square: Mark.NAMED}
        if self.simpler:
            marks |= {self.simpler.clue.square: Mark.CLUE, self.simpler.square: Mark.NAMED}
        return marks

    def _by_place(self) -> dict[Square, Mark]:
        """Flags that the reason takes for covered squares. No letter is drawn on them."""
        rules = self.advice.rules if isinstance(self.advice, solver.InLetters) else []
        return {s: Mark.NAMED for rule in rules for s in rule.squares & self.flags}

    def words(self, context: Context) -> Words:
        advice, flagged = self.advice, self.advice.square in context.board.flags
        names = Names(self.letters, context)
        if not isinstance(advice, solver.Proof):
            words = hints.single_step(advice)
        elif self.step is HintStep.WHERE:
            words = hints.first_step(advice, flagged, names, context)
        elif self.step is HintStep.REASON:
            said, felt = reason_for(advice, names)
            words = Words(sentence(said), braille=felt)
        else:
            words = hints.answer(advice.square, flagged)
        if self.simpler:
            return hints.with_mine(self.simpler, words, self.step)
        return words._replace(full=sentence(words.full)) if self.step is HintStep.WHERE else words


def whole_hint(advice: solver.Advice) -> Text:
    """For a reader with no game to ask, so it says where each letter is."""
    if not isinstance(advice, solver.Proof):
        return hints.single_step(advice).full
    rules = advice.rules if isinstance(advice, solver.InLetters) else []
    squares = sorted({square for rule in rules for square in rule.squares})
    names = Names(dict(zip(squares, LETTERS, strict=False)))
    return sentences(sentence(hints.is_safe(advice.square)), reason_for(advice, names).speech)


class Chance(Event):
    kind = "odds"
    spot: Spot
    chance: Fraction

    def words(self, context: Context) -> Words:
        risk, square = self.chance, self.spot.square
        if risk == 0:
            return Words(hints.is_safe(square), msg("safe"), braille=safe_cells(square))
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


def safe_cells(square: Square) -> Message:
    return msg_in("braille", "safe {place}", place=short_place(square))


def reason_marks(advice: Advice) -> dict[Square, Mark]:
    """The answer is left for the player to work out."""
    if isinstance(advice, solver.InLetters):
        return {rule.clue: Mark.CLUE for rule in advice.rules if isinstance(rule.clue, Square)}
    if isinstance(advice, solver.OneClue):
        clues = {clue.square: Mark.CLUE for clue in (advice.clue, *advice.grounds)}
        return dict.fromkeys(advice.mines, Mark.NAMED) | clues
    return {}
