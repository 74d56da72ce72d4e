"""Where to look, the answer, and advice that takes one step."""

from enum import Enum, auto
from fractions import Fraction

from minespeak.base.messages import (
    Message,
    clauses,
    msg,
    msg_in,
    plural,
    sentence,
    sentences,
)
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.board import Face, Spot
from minespeak.rules.grid import Square
from minespeak.solver import advice as solver
from minespeak.wording import phrases
from minespeak.wording.letters import Names
from minespeak.wording.phrases import braille, labelled, place, short_place
from minespeak.wording.reason_steps import ReasonStep, lines, name
from minespeak.wording.reasons import where_to_begin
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
    """The cursor is on the clue that proves the mine, or else on a guess: that comes first."""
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
    whole = look
    if isinstance(proof, solver.InLetters) and solver.clues_to_look_at(proof):
        here = context.cursor
        whole = sentences(look, msg("you are on {place}", place=place(here)))
        cells = lines(cells, short_place(here))
    if flagged:
        full = sentences(msg("A flag contradicts the clues"), whole)
        return Words(full, sentences(_WRONG_FLAG, look), braille=lines(_WRONG_FLAG_CELLS, cells))
    again = msg("{hint} again for the reason", hint=context.how("hint"))
    # Translators: {hint} is the key, or the command, that gives the next step.
    why = instruction(msg_in("braille", "{hint} for why", hint=context.key("hint")))
    return Words(sentences(whole, again), look, braille=lines(cells, why), terse_braille=cells)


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
