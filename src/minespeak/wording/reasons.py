"""Why a square is safe, as steps that each have a sentence and a line or two of braille.

Two clues often show the same number, so a clue is always named with its place.
"""

from collections.abc import Iterator
from typing import NamedTuple

from minespeak.base.messages import Message, Text, msg, msg_in, plural, plural_in
from minespeak.rules.board import Spot
from minespeak.solver import advice as solver
from minespeak.wording import phrases
from minespeak.wording.phrases import braille, place, short_place
from minespeak.wording.reason_steps import ReasonStep, clue_list, lines, name, only_mines_around


class Reason(NamedTuple):
    steps: list[ReasonStep]
    outcome: Text  # in braille, where it comes first

    @property
    def cells(self) -> Message:
        return lines(self.outcome, *(step.cells for step in self.steps))


def reason_for(proof: solver.Proof) -> Reason:
    match proof:
        case solver.OneClue():
            return Reason(list(_one_clue(proof)), _rest_safe(proof.completed.clue))
        case solver.TwoClues():
            return Reason(list(_two_clues(proof)), _rest_safe(proof.completed.clue))
        case solver.SeveralClues():
            return Reason(list(_several_clues(proof)), _ONE_SAFE)
        case solver.MineTotal():
            return _mine_total(proof)
    raise TypeError(proof)


# Translators: the next step of the hint says which.
_ONE_SAFE = msg_in("braille", "one square is safe")


def _rest_safe(clue: Spot) -> Message:
    # Translators: the other squares around the clue at {place} are safe. At most 20 letters.
    return msg_in("braille", "rest of {place} safe", place=short_place(clue.square))


def told_grounds(grounds: solver.Grounds) -> Iterator[ReasonStep]:
    clues = grounds.clues
    if not clues:
        return
    names = clue_list(clues)
    if not grounds.each_alone:
        yield ReasonStep(
            # Translators: {clues} is a list of two or more clues, here and in the next few.
            msg("{clues} together prove the mines that follow", clues=names.speech),
            lines(msg_in("braille", "mines proven by"), names.cells),
        )
        return
    if len(clues) > 1:
        speech = msg(
            "{clues} each have only as many covered neighbours as mines", clues=names.speech
        )
    else:
        speech = plural(
            "{clue} has just {count} covered neighbour, which must be a mine",
            "{clue} has just {count} covered neighbours, which must all be mines",
            clues[0].number,
            clue=names.speech,
        )
    yield ReasonStep(speech, lines(*map(only_mines_around, clues)))


def _proven(counted: solver.Counted) -> ReasonStep:
    clue, mines = counted.clue, counted.mines
    if not mines:
        return ReasonStep(
            # Translators: the clue has a flag beside it, but nothing proves that flag.
            msg("{clue} has no proven mine yet", clue=name(clue)),
            msg_in("braille", "{clue} has none", clue=braille(clue)),
        )
    speech = plural(
        "{clue} has {count} proven mine: {directions}",
        "{clue} has {count} proven mines: {directions}",
        len(mines),
        clue=name(clue),
        directions=phrases.directions(clue.square, mines),
    )
    ways = phrases.short_directions(clue.square, mines)
    # Translators: a clue, and the directions of its proven mines.
    return ReasonStep(
        speech, msg_in("braille", "{clue} has {directions}", clue=braille(clue), directions=ways)
    )


def _one_clue(proof: solver.OneClue) -> Iterator[ReasonStep]:
    clue = proof.completed.clue
    if not clue.number:
        speech = msg(
            "{clue} has no mines nearby, so every square around it is safe", clue=name(clue)
        )
        yield ReasonStep(speech, braille(clue))
        return
    yield from told_grounds(proof.grounds)
    yield _proven(proof.completed)
    # Translators: "it" is the clue that the sentence before spoke of.
    yield ReasonStep(msg("So the other squares around it are safe"), "")


def _two_clues(proof: solver.TwoClues) -> Iterator[ReasonStep]:
    source, completed = proof.source, proof.completed
    yield from told_grounds(proof.grounds)
    yield from (_proven(counted) for counted in (completed, source) if not counted.as_flagged)
    other, apart = completed.clue, source.needs - completed.needs
    slots: dict[str, Text | int] = {"number": other.number, "place": place(other.square)}
    if apart:
        speech = plural(
            "{clue} still needs {count} mine, and the {number} at {place} touches "
            "all but {apart} of the squares that could hold one",
            "{clue} still needs {count} mines, and the {number} at {place} touches "
            "all but {apart} of the squares that could hold one",
            source.needs,
            clue=name(source.clue),
            apart=apart,
            **slots,
        )
    else:
        speech = plural(
            "{clue} still needs {count} mine, and the {number} at {place} touches "
            "all of the squares that could hold one",
            "{clue} still needs {count} mines, and the {number} at {place} touches "
            "all of the squares that could hold one",
            source.needs,
            clue=name(source.clue),
            **slots,
        )
    yield ReasonStep(
        speech,
        lines(
            msg_in(
                "braille", "{clue} needs {needs}", clue=braille(source.clue), needs=source.needs
            ),
            # Translators: this many mines fit on the squares that the other clue does not touch.
            msg_in("braille", "room for {apart} unshared", apart=apart),
        ),
    )
    yield ReasonStep(
        plural(
            "So the two clues share at least {count} mine, which completes "
            "the {number} at {place} and makes the other squares around it safe",
            "So the two clues share at least {count} mines, which completes "
            "the {number} at {place} and makes the other squares around it safe",
            completed.needs,
            **slots,
        ),
        lines(
            msg_in("braille", "at least {mines} shared", mines=completed.needs),
            msg_in("braille", "completes {clue}", clue=braille(other)),
        ),
    )


def _several_clues(proof: solver.SeveralClues) -> Iterator[ReasonStep]:
    names = clue_list(proof.clues)
    if proof.flags:
        speech = msg(
            "Take these clues together, with their proven flags: {clues}", clues=names.speech
        )
    else:
        speech = msg("Take these clues together: {clues}", clues=names.speech)
    flags = msg_in("braille", "with proven flags") if proof.flags else None
    # Translators: a list of clues follows.
    yield ReasonStep(speech, lines(msg_in("braille", "in every way to fill"), names.cells, flags))
    yield ReasonStep(msg("Every way to give them all their mines leaves the same square empty"), "")


def _mine_total(proof: solver.MineTotal) -> Reason:
    if not proof.unproven:
        speech = msg(
            "The clues prove where every mine is. So all the other covered squares are safe"
        )
        told = ReasonStep(speech, msg_in("braille", "every mine is proven"))
        return Reason([told], msg_in("braille", "all the rest safe"))
    left = ReasonStep(
        plural(
            "Apart from those the clues prove, the board has {count} mine",
            "Apart from those the clues prove, the board has {count} mines",
            proof.unproven,
        ),
        plural_in("braille", "{count} mine unproven", "{count} mines unproven", proof.unproven),
    )
    if proof.untouched:
        speech = msg("The clues need that many, so squares that touch no clue are safe")
        told = ReasonStep(speech, msg_in("braille", "clues need that many"))
        return Reason([left, told], msg_in("braille", "safe away from clues"))
    speech = msg("Every way to fit exactly that many leaves the same square empty")
    return Reason([left, ReasonStep(speech, msg_in("braille", "every fit spares it"))], _ONE_SAFE)
