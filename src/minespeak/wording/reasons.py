"""Why a square is safe or a mine, as steps that each have a sentence and a line or two of braille.

One clue is told by directions. Two often show the same number, so a clue is named with its place.
More than one are told in letters.
"""

from collections.abc import Collection, Iterator, Sequence

from minespeak.base.messages import msg, msg_in, plural, plural_in
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.solver import advice as solver
from minespeak.solver.chains import Chain, Limit, Link
from minespeak.solver.constraints import Constraint
from minespeak.wording import phrases
from minespeak.wording.letters import Names, cannot_be_met, supposed
from minespeak.wording.phrases import braille, short_place
from minespeak.wording.reason_steps import (
    ReasonStep,
    clue_list,
    in_turn,
    lines,
    name,
    only_mines_around,
)

# Translators: the next step of the hint says which.
_ONE_SAFE = msg_in("braille", "one square is safe")
# Translators: a line such as "1 of B C" follows, here and in the next two.
_LEAVES = msg_in("braille", "that leaves")
_AT_MOST = msg_in("braille", "so at most")
_AT_LEAST = msg_in("braille", "so at least")


def reason_for(proof: solver.Proof, names: Names) -> ReasonStep:
    match proof:
        case solver.OneClue():
            steps = list(_one_clue(proof))
        case solver.Reasoning():
            steps = list(_chains(proof.chains, names))
        case solver.Refutation():
            steps = [
                supposed(not proof.mined, [proof.square], names),
                *_chains(proof.chains, names),
                *_clash(proof.clash, names),
                cannot_be_met(_stated(proof.unmet, names)),
                _settled(proof.mined, [proof.square], names),
            ]
        case solver.SeveralClues():
            speech = msg("Every way to meet them all leaves the same square empty")
            steps = [_together(proof.clues, names), ReasonStep(speech, _ONE_SAFE)]
        case solver.MineTotal():
            steps = _mine_total(proof)
        case _:
            raise TypeError(proof)
    return in_turn(names.introduced(proof.lettered) + steps)


def where_to_begin(proof: solver.InLetters, names: Names) -> ReasonStep:
    return in_turn([*names.introduced(proof.lettered), _together(proof.first_rules, names)])


def _together(rules: Sequence[Constraint], names: Names) -> ReasonStep:
    said, felt = in_turn([_stated(rule, names) for rule in rules])
    # Translators: {clues} is such as "1 of A, B. 2 of A, B, C".
    speech = msg("take these together: {clues}", clues=said)
    return ReasonStep(speech, lines(msg_in("braille", "take together"), felt))


def _stated(rule: Constraint, names: Names) -> ReasonStep:
    return names.count_of(rule.mines, rule.squares, rule.clue)


def _chains(chains: Sequence[Chain], names: Names) -> Iterator[ReasonStep]:
    """A mine from further back than the last sentence is recalled where a clue counts on it."""
    mines: frozenset[Square] = frozenset()
    fresh = mines

    def stated(rule: Constraint) -> Iterator[ReasonStep]:
        yield _stated(rule, names)
        if (known := mines & rule.squares) - fresh:
            said, felt = names.of(known)
            yield ReasonStep(
                plural("known mine: {letters}", "known mines: {letters}", len(known), letters=said),
                msg_in("braille", "known {letters}", letters=felt),
            )

    for chain in chains:
        for link in chain.links:
            yield from stated(link.rule)
            fresh = frozenset()
            if link.squares != link.rule.squares:
                yield _passed_on(link, names)
        yield from stated(chain.rule)
        yield _settled(chain.mined, chain.squares, names)
        fresh = chain.squares if chain.mined else frozenset()
        mines |= fresh


def _clash(links: Sequence[Link], names: Names) -> Iterator[ReasonStep]:
    for link in links:
        yield _stated(link.rule, names)
        if link.squares != link.rule.squares:
            yield _passed_on(link, names)


def _passed_on(link: Link, names: Names) -> ReasonStep:
    said, felt = names.count_of(link.mines, link.squares)
    # Translators: {count} is such as "1 of B, C", here and in the next few.
    speech, label = {
        Limit.EXACTLY: (msg("that leaves {count}", count=said), _LEAVES),
        Limit.AT_MOST: (msg("so at most {count}", count=said), _AT_MOST),
        Limit.AT_LEAST: (msg("so at least {count}", count=said), _AT_LEAST),
    }[link.limit]
    return ReasonStep(speech, phrases.labelled(label, felt))  # alone, it would read as a clue


def _settled(mined: bool, squares: Collection[Square], names: Names) -> ReasonStep:
    (said, felt), count = names.of(squares), len(squares)
    if mined:
        return ReasonStep(
            plural(
                "so this is a mine: {letters}", "so these are mines: {letters}", count, letters=said
            ),
            plural_in("braille", "so mine {letters}", "so mines {letters}", count, letters=felt),
        )
    return ReasonStep(
        plural("so this is safe: {letters}", "so these are safe: {letters}", count, letters=said),
        msg_in("braille", "so safe {letters}", letters=felt),
    )


def told_grounds(clues: Sequence[Spot]) -> ReasonStep:
    names = clue_list(clues)
    if len(clues) > 1:
        # Translators: {clues} is a list of two or more clues.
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
    return ReasonStep(speech, lines(*map(only_mines_around, clues)))


def _one_clue(proof: solver.OneClue) -> Iterator[ReasonStep]:
    """Braille has the outcome first."""
    clue, mines = proof.clue, proof.mines
    # Translators: the other squares around the clue at {place} are safe. At most 20 letters.
    yield ReasonStep("", msg_in("braille", "rest of {place} safe", place=short_place(clue.square)))
    if not clue.number:
        speech = msg(
            "{clue} has no mines nearby, so every square around it is safe", clue=name(clue)
        )
        yield ReasonStep(speech, braille(clue))
        return
    if proof.grounds:
        yield told_grounds(proof.grounds)
    speech = plural(
        "{clue} has {count} proven mine: {directions}",
        "{clue} has {count} proven mines: {directions}",
        len(mines),
        clue=name(clue),
        directions=phrases.directions(clue.square, mines),
    )
    ways = phrases.short_directions(clue.square, mines)
    # Translators: a clue, and the directions of its proven mines.
    cells = msg_in("braille", "{clue} has {directions}", clue=braille(clue), directions=ways)
    yield ReasonStep(speech, cells)
    # Translators: "it" is the clue that the sentence before spoke of.
    yield ReasonStep(msg("So the other squares around it are safe"), "")


def _mine_total(proof: solver.MineTotal) -> list[ReasonStep]:
    if not proof.unproven:
        speech = msg(
            "The clues prove where every mine is. So all the other covered squares are safe"
        )
        told = ReasonStep(speech, msg_in("braille", "every mine is proven"))
        return [ReasonStep("", msg_in("braille", "all the rest safe")), told]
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
        return [ReasonStep("", msg_in("braille", "safe away from clues")), left, told]
    speech = msg("Every way to fit exactly that many leaves the same square empty")
    return [
        ReasonStep("", _ONE_SAFE),
        left,
        ReasonStep(speech, msg_in("braille", "every fit spares it")),
    ]
