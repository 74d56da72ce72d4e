"""What hints, reasons and the review are built from: a step told in speech and in braille."""

from collections.abc import Sequence
from typing import NamedTuple

from minespeak.base.messages import Message, Text, joined, msg_in, plural_in, sentences
from minespeak.rules.board import Spot
from minespeak.wording import phrases
from minespeak.wording.phrases import braille

_MOST_CLUES_NAMED = 8


class ReasonStep(NamedTuple):
    """A piece of an announcement, such as a clue or one step of a reason, said and in braille."""

    speech: Text
    cells: Text


def lines(*parts: Text | None) -> Message:
    """A braille display starts a line at each full stop."""
    return joined(". ", parts)


def name(clue: Spot) -> Message:
    return phrases.the_clue(clue.number, clue.square)


def only_mines_around(clue: Spot) -> Message:
    """In braille: the clue has just as many covered neighbours as its number."""
    # Translators: a clue, such as "2 at 3,5", touches just that many covered squares.
    covered = msg_in("braille", "{clue} covered {number}", clue=braille(clue), number=clue.number)
    return lines(covered, plural_in("braille", "so a mine", "so all mines", clue.number))


def clue_list(clues: Sequence[Spot]) -> ReasonStep:
    named, left_out = clues[:_MOST_CLUES_NAMED], len(clues) - _MOST_CLUES_NAMED
    return ReasonStep(
        phrases.some_of([name(clue) for clue in clues], _MOST_CLUES_NAMED),
        lines(*map(braille, named), f"+{left_out}" if left_out > 0 else None),
    )


def in_turn(steps: Sequence[ReasonStep]) -> ReasonStep:
    return ReasonStep(sentences(*(s.speech for s in steps)), lines(*(s.cells for s in steps)))
