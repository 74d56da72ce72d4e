"""Hints and odds. A hint says where to look, then the reason, then the answer."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from fractions import Fraction
from itertools import groupby

from minespeak.base.messages import (
    Message,
    Text,
    clauses,
    joined,
    msg,
    msg_in,
    plural,
    sentence,
    sentences,
)
from minespeak.events import Event, Mark, Words
from minespeak.events.context import Context
from minespeak.rules.board import Board, Face, Spot
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS
from minespeak.solver import advice as solver
from minespeak.solver.advice import Advice, PlainMine
from minespeak.solver.odds import Odds
from minespeak.wording import phrases
from minespeak.wording.letters import Names
from minespeak.wording.phrases import braille, labelled, place, short_place
from minespeak.wording.reason_steps import ReasonStep, lines, name
from minespeak.wording.reasons import reason_for, where_to_begin
from minespeak.wording.units import instruction

_WRONG_FLAG = msg_in("square in brief", "wrong flag")
_WRONG_FLAG_CELLS = msg_in("braille square", "wrong flag")
STARTS_THERE = ReasonStep(
    msg("It is always safe to reveal first"), msg_in("braille", "always safe first")
)


class HintStep(Enum):
    WHERE = auto()
    REASON = auto()
    ANSWER = auto()


def with_mine(mine: solver.PlainMine, words: Words, step: HintStep) -> Words:
    """Adds a mine that one clue proves. It comes first, unless the cursor is on the answer."""
    told = msg("{clue} proves a mine at {place}", clue=name(mine.clue), place=place(mine.square))
    cells = lines(
        msg_in("braille", "mine at {place}", place=short_place(mine.square)),
        # Translators: the clue that proves the mine.
        msg_in("braille", "by {clue}", clue=braille(mine.clue)),
    )
    if step is HintStep.ANSWER:
        return Words(
            sentences(words.full, told),
            sentences(words.normal, told),
            None,
            lines(words.cells, cells),
        )
    # Translators: comes between a mine that is easy to find and the way to a safe square.
    then = msg("for a safe square")
    return Words(
        sentences(sentence(told), labelled(then, words.full)),
        sentences(told, labelled(then, words.at("normal"))),
        braille=lines(cells, then, words.cells),
        terse_braille=lines(cells, then, words.cells_at("terse")),
    )


def first_step(proof: solver.Proof, flagged: bool, names: Names, context: Context) -> Words:
    look, cells = _where_to_look(proof, names)
    if isinstance(proof, solver.InLetters) and solver.clues_to_look_at(proof):
        here = context.cursor
        look = sentences(look, msg("you are on {place}", place=place(here)))
        cells = lines(cells, short_place(here))
    if flagged:
        full = sentences(msg("A flag contradicts the clues"), look)
        return Words(full, sentences(_WRONG_FLAG, look), braille=lines(_WRONG_FLAG_CELLS, cells))
    again = msg("{hint} again for the reason", hint=context.how("hint"))
    # Translators: {hint} is the key, or the command, that gives the next step.
    why = instruction(msg_in("braille", "{hint} for why", hint=context.key("hint")))
    return Words(sentences(look, again), look, braille=lines(cells, why), terse_braille=cells)


def _where_to_look(proof: solver.Proof, names: Names) -> ReasonStep:
    if isinstance(proof, solver.InLetters):
        return where_to_begin(proof, names)
    if not isinstance(proof, solver.OneClue):
        return ReasonStep(
            msg("count the mines that are left"), msg_in("braille", "count mines left")
        )
    number, where = proof.clue.number, place(proof.clue.square)
    see = msg_in("braille", "see {clue}", clue=braille(proof.clue))
    if not number:
        return ReasonStep(msg("look at the clear square at {place}", place=where), see)
    return ReasonStep(msg("look at the {number} at {place}", number=number, place=where), see)


def answer(square: Square, flagged: bool) -> Words:
    # Translators: the cursor is on this safe square.
    cells = msg_in("braille", "safe {place} here", place=short_place(square))
    here = msg("You are on it")
    if not flagged:
        return Words(sentences(is_safe(square), here), is_safe(square), braille=cells)
    return Words(
        sentences(msg("{place} is safe, so its flag is wrong", place=place(square)), here),
        clauses(_WRONG_FLAG, place(square)),
        braille=lines(cells, _WRONG_FLAG_CELLS),
    )


def single_step(advice: solver.Advice) -> Words:
    square, where, short = advice.square, place(advice.square), short_place(advice.square)
    if isinstance(advice, solver.TooManyFlags):
        clue = Spot(square, Face.OPEN, advice.clue.number)
        full = plural(
            "{Clue} has {count} flag around it, so a flag is wrong",
            "{Clue} has {count} flags around it, so a flag is wrong",
            advice.clue.flags,
            clue=name(clue),
        )
        brief = msg("too many flags")
        cells = lines(brief, labelled(braille(clue), phrases.flags(advice.clue.flags)))
        return Words(full, clauses(brief, where), braille=cells)
    if isinstance(advice, solver.Guess):
        if advice.chance == 1:
            return Words(msg("No square is left to reveal: every covered square is a mine"))
        risk = phrases.chance(advice.chance)
        guess = msg_in("braille", "best guess {place}", place=short)
        return Words(
            sentences(
                msg("No square is provably safe, so you must guess"),
                msg(
                    "The safest is {place}, where the chance of a mine is {risk}",
                    place=where,
                    risk=risk,
                ),
            ),
            msg("guess {place}, risk {risk}", place=where, risk=risk),
            braille=lines(guess, short_risk(advice.chance), msg_in("braille", "none is safe")),
            terse_braille=lines(guess, short_risk(advice.chance)),
        )
    safe = answer(square, flagged=False)
    return Words(
        sentences(msg("Moved to {place}", place=where), STARTS_THERE.speech),
        safe.normal,
        braille=lines(safe.cells, STARTS_THERE.cells),
        terse_braille=safe.cells,
    )


def is_safe(square: Square) -> Message:
    return msg("{place} is safe", place=place(square))


def short_risk(risk: Fraction) -> Message:
    """As phrases.chance, for braille."""
    percent = 100 * risk
    if not 1 <= percent <= 99:
        figure = "<1" if percent < 1 else ">99"
    else:
        figure = str(round(percent)) if percent.denominator == 1 else f"~{round(percent)}"
    # Translators: the chance of a mine. {figure} is such as 25, ~9 or <1.
    return msg_in("braille", "risk {figure}%", figure=figure)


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
        return dict.fromkeys(self.flags.intersection(self.advice.lettered), Mark.NAMED)

    def words(self, context: Context) -> Words:
        advice, flagged = self.advice, self.advice.square in context.board.flags
        names = Names(self.letters, context)
        if not isinstance(advice, solver.Proof):
            words = single_step(advice)
        elif self.step is HintStep.WHERE:
            words = first_step(advice, flagged, names, context)
        elif self.step is HintStep.REASON:
            said, felt = reason_for(advice, names)
            words = Words(sentence(said), braille=felt)
        else:
            words = answer(advice.square, flagged)
        if self.simpler:
            return with_mine(self.simpler, words, self.step)
        return words._replace(full=sentence(words.full)) if self.step is HintStep.WHERE else words


def whole_hint(advice: solver.Advice) -> Text:
    """For a reader with no game to ask, so it says where each letter is."""
    if not isinstance(advice, solver.Proof):
        return single_step(advice).full
    names = Names(dict(zip(sorted(set(advice.lettered)), LETTERS, strict=False)))
    return sentences(sentence(is_safe(advice.square)), reason_for(advice, names).speech)


class OddsRead(Event):
    kind = "odds"
    spot: Spot
    chance: Fraction

    def words(self, context: Context) -> Words:
        risk, square = self.chance, self.spot.square
        if risk == 0:
            return Words(is_safe(square), msg("safe"), braille=safe_cells(square))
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
        return Words(full, brief, braille=clauses(short_risk(risk), fraction))


def safe_cells(square: Square) -> Message:
    return msg_in("braille", "safe {place}", place=short_place(square))


def reason_marks(advice: Advice) -> dict[Square, Mark]:
    """The answer is left for the player to work out."""
    if isinstance(advice, solver.OneClue):
        clues = {clue.square: Mark.CLUE for clue in (advice.clue, *advice.grounds)}
        return dict.fromkeys(advice.mines, Mark.NAMED) | clues
    return {rule.clue: Mark.CLUE for rule in advice.rules if isinstance(rule.clue, Square)}


def odds_by_row(board: Board, known: Odds) -> Iterator[Message]:
    """For minespeak analyze, a line for each row. Neighbours with equal odds are read as one."""
    risks = {count: _risk(Fraction(count, known.layouts)) for count in set(known.mined.values())}
    for number, row in enumerate(board.size.each_row(), 1):
        parts = []
        for count, run in groupby(row, key=known.mined.get):
            first, *others = (square.column for square in run)
            if count is not None:
                columns = phrases.column_span(first, max([first, *others]))
                parts.append(clauses(columns, risks[count]))
        if parts:
            yield phrases.labelled(sentence(phrases.row(number)), joined("; ", parts))


def _risk(chance: Fraction) -> Message:
    if chance == 1:
        return msg_in("square", "mine")
    return phrases.chance(chance) if chance else msg("safe")
