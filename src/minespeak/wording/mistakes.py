"""A move in a puzzle that the clues do not prove. Nothing here knows where the mines are."""

from collections.abc import Mapping

from minespeak.base.messages import msg, msg_in, plural, sentence, sentences
from minespeak.events import Event, Mark, Words
from minespeak.events.context import Context
from minespeak.rules.grid import Square
from minespeak.solver.advice import Proof, Reasoning, Refutation
from minespeak.wording import phrases
from minespeak.wording.hints import reason_marks
from minespeak.wording.letters import Names
from minespeak.wording.reason_steps import ReasonStep, in_turn, lines
from minespeak.wording.reasons import reason_for
from minespeak.wording.units import instruction


def _heading(count: int, verdict: ReasonStep) -> ReasonStep:
    # Translators: {number} counts this puzzle's mistakes. {verdict} is such as "not proved yet".
    said, felt = (msg("Mistake {number}: {verdict}", number=count, verdict=v) for v in verdict)
    return ReasonStep(said, felt)


class NotProved(Event):
    kind = "mistake"
    count: int
    square: Square

    def marks(self) -> Mapping[Square, Mark]:
        return {self.square: Mark.NAMED}

    def words(self, context: Context) -> Words:
        said, felt = _heading(self.count, ReasonStep(msg("not proved yet"), msg("unproved")))
        how = msg("{Hint} to hear how it could be wrong", hint=context.how("hint"))
        return Words(
            sentences(said, how), said, None, lines(felt, instruction(how)), "mistake",
            terse_braille=felt,
        )  # fmt: skip


class Forbidden(Event):
    kind = "mistake"
    count: int
    square: Square
    mined: bool  # as the clues prove it to be
    proof: Proof | None  # None if it cannot be told in steps
    letters: Mapping[Square, str]

    def marks(self) -> Mapping[Square, Mark]:
        return (reason_marks(self.proof) if self.proof else {}) | {self.square: Mark.NAMED}

    def words(self, context: Context) -> Words:
        verdict = ReasonStep(msg("that must be safe"), msg_in("braille", "is safe"))
        if self.mined:
            verdict = ReasonStep(msg("that must be a mine"), msg_in("braille", "is a mine"))
        if isinstance(self.proof, Reasoning | Refutation):  # which end by saying just that
            verdict = ReasonStep(msg("the clues forbid that"), msg_in("braille", "forbidden"))
        why = ReasonStep(
            msg("it takes several clues to show it"), msg_in("braille", "by several clues")
        )
        if self.proof:
            why = reason_for(self.proof, Names(self.letters, context))
        speech, cells = in_turn([_heading(self.count, verdict), why])
        return Words(speech, braille=cells, sound="mistake")


class Counterexample(Event):
    """An arrangement that fits the clues, and goes against the move that was just refused."""

    kind = "hint"
    square: Square
    mines: frozenset[Square]  # of those without a flag
    elsewhere: int  # mines that are too far off to matter
    letters: Mapping[Square, str]

    def marks(self) -> Mapping[Square, Mark]:
        return dict.fromkeys({*self.mines, self.square}, Mark.NAMED)

    def words(self, context: Context) -> Words:
        names = Names(self.letters, context)
        mines, square = names.of(self.mines), names.of([self.square])
        fits = msg("every clue is met with mines at just {letters}", letters=mines.speech)
        more = plural("and {count} further off", "and {count} further off", self.elsewhere)
        if self.square in self.mines:
            so = msg("so this could be a mine: {letter}", letter=square.speech)
        else:
            so = msg("so this could be safe: {letter}", letter=square.speech)
        # Translators: mines on these squares would fit the clues.
        cells = msg_in("braille", "fits {letters}", letters=mines.cells)
        return Words(
            sentences(sentence(fits), more if self.elsewhere else None, so),
            braille=phrases.spaced(cells, f"+{self.elsewhere}" if self.elsewhere else None),
        )


class GuessTakenBack(Event):
    """A puzzle saved by release 3 may hold an unproved flag, which the sweep would trust."""

    kind = "undone"

    def words(self, context: Context) -> Words:
        return Words(
            msg("A flag was not proved, so the puzzle has gone back to before it"),
            sound="unflag",
        )
