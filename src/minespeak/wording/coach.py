"""Hints, odds, and the review of a loss. A step of a hint is at most two sentences."""

from collections.abc import Sequence

from minespeak.base.messages import Text, sentence, sentences
from minespeak.events import coach as events
from minespeak.events.coach import Step
from minespeak.rules.board import Spot
from minespeak.solver import advice as solver
from minespeak.solver.advice import Fault, Verdict
from minespeak.wording import phrases
from minespeak.wording.phrases import place, short_place
from minespeak.wording.say import Context, Say, words

_MOST_CLUES_NAMED = 4


def count(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else noun + 's'}"


@words(events.Hint)
def hint(event: events.Hint, context: Context) -> Say:
    advice = event.advice
    if not isinstance(advice, solver.Proof):
        return _single_step(advice)
    flagged = advice.square in context.board.flags
    if event.step is Step.WHERE:
        look = _where_to_look(advice)
        if flagged:
            return Say(
                sentences("A flag contradicts the clues", look), sentences("wrong flag", look)
            )
        return Say(sentences(sentence(look), f"{context.how('hint')} again for the reason"), look)
    if event.step is Step.REASON:
        return Say(reason(advice))
    where = f"safe {short_place(advice.square)}"
    if flagged:
        full = f"{place(advice.square)} is safe, so its flag is wrong. You are on it"
        return Say(full, f"wrong flag, {place(advice.square)}", braille=f"{where} wrong flag")
    safe = f"{place(advice.square)} is safe"
    return Say(f"{safe}. You are on it", safe, braille=where)


def whole_hint(advice: solver.Advice) -> Text:
    if isinstance(advice, solver.Proof):
        return sentences(sentence(f"{place(advice.square)} is safe"), reason(advice))
    return _single_step(advice).full


def _single_step(advice: solver.Advice) -> Say:
    square = advice.square
    if isinstance(advice, solver.TooManyFlags):
        clue = advice.clue
        text = f"{phrases.the_clue(clue.number, square)} has {count(clue.flags, 'flag')} around it"
        return Say(f"{sentence(text)}, so a flag is wrong", f"too many flags, {place(square)}")
    if isinstance(advice, solver.Guess):
        if advice.chance == 1:
            return Say("No square is left to open: every covered square is a mine")
        risk = phrases.chance(advice.chance)
        return Say(
            "No square is provably safe, so you must guess. "
            f"The safest is {place(square)}, where the chance of a mine is {risk}",
            f"guess {place(square)}, {risk} risk",
            braille=f"guess {short_place(square)} {risk}",
        )
    return Say(
        f"Open {place(square)}, where you are now. A game starts there, so it is safe",
        f"{place(square)} is safe",
        braille=f"safe {short_place(square)}",
    )


def _name(spot: Spot) -> Text:
    return phrases.the_clue(spot.number, spot.square)


def _names(clues: Sequence[Spot]) -> Text:
    return phrases.some_of([_name(clue) for clue in clues], _MOST_CLUES_NAMED)


def _where_to_look(proof: solver.Proof) -> str:
    match proof:
        case solver.OneClue():
            return f"look at {_name(proof.clue)}"
        case solver.TwoClues():
            return f"compare {_name(proof.clue)} with {_name(proof.source)}"
        case solver.SeveralClues():
            return f"look at {len(proof.clues)} clues together, from {_name(proof.clues[0])}"
    return "count the mines that are left"


def reason(proof: solver.Proof) -> Text:
    match proof:
        case solver.OneClue():
            return sentence(_one_clue(proof))
        case solver.TwoClues():
            return sentence(_two_clues(proof))
        case solver.SeveralClues():
            return (
                f"Take {_names(proof.clues)} together. "
                "Every way to give them all their mines leaves the same square empty"
            )
        case solver.MineTotal() if not proof.unproven:
            return "The clues prove where every mine is. So all the other covered squares are safe"
        case solver.MineTotal():
            left = (
                f"Apart from those the clues prove, the board has {count(proof.unproven, 'mine')}"
            )
            if proof.untouched:
                return f"{left}. The clues need that many, so squares that touch no clue are safe"
            return f"{left}. Every way to fit exactly that many leaves the same square empty"
    raise TypeError(proof)


def _one_clue(proof: solver.OneClue) -> Text:
    clue, mines = proof.clue, proof.mines
    if not mines:
        return f"{_name(clue)} has no mines nearby. So all its neighbours are safe"
    noun = "its mine" if len(mines) == 1 else "its mines"
    found = f"{noun}: {phrases.directions(clue.square, mines)}"
    rest = "its other neighbours are safe"
    if not proof.witnesses:
        return f"{_name(clue)} already has {found}. So {rest}"
    names = _names(proof.witnesses)
    if not proof.each_alone:
        return f"taken together, {names} prove that {_name(clue)} has {found}. So {rest}"
    if len(proof.witnesses) > 1:
        cause = f"around {names}, every covered square must be a mine"
    else:
        number = proof.witnesses[0].number
        which = "which must be a mine" if number == 1 else "which must all be mines"
        cause = f"{names} has just {count(number, 'covered neighbour')}, {which}"
    return sentences(cause, f"that gives {_name(clue)} {found}; so {rest}")


def _two_clues(proof: solver.TwoClues) -> str:
    source, clue = proof.source, proof.clue
    more = " more" if proof.source_needs < source.number else ""
    needs = f"{_name(source)} needs {proof.source_needs}{more}"
    if proof.source_alone:
        overlap = (
            f"{needs} and has only {count(proof.source_alone, 'square')} of its own, so it puts "
            f"{count(proof.needs, 'mine')} in the squares it shares with {_name(clue)}"
        )
    else:
        overlap = f"{needs}, and every square that could hold one also touches {_name(clue)}"
    proven = clue.number - proof.needs
    beside = f"With its {count(proven, 'proven mine')}, that" if proven else "That"
    return f"{overlap}. {beside} completes the {clue.number}, so its other squares are safe"


@words(events.Chance)
def chance(event: events.Chance, context: Context) -> Say:
    risk, square = event.chance, event.spot.square
    if risk in (0, 1):
        brief = "certain mine" if risk else "safe"
        full = f"{place(square)} is {'certainly a mine' if risk else 'safe'}"
    else:
        brief = str(phrases.chance(risk))
        exactly = (
            f", exactly {risk.numerator} in {risk.denominator}" if risk.denominator < 100 else ""
        )
        full = f"{sentence(brief)} chance of a mine{exactly}"
    return Say(full, brief, braille=brief.replace(" percent", "%"))


def verdict_in_brief(verdict: Verdict) -> str:
    return {
        Fault.PROVABLE_MINE: "that mine was provable",
        Fault.NEEDLESS_RISK: "that was a needless risk",
        Fault.FORCED_GUESS: "that was a forced guess",
    }[verdict.fault]


@words(events.Review)
def review(event: events.Review, context: Context) -> Say:
    verdict, wrong = event.verdict, event.wrong_flags
    flags = f"{count(len(wrong), 'wrong flag')}: {phrases.places(wrong, 10)}" if wrong else None
    if verdict is None:
        return Say(sentences("The fatal move is past the solver's work limit", flags))
    if verdict.chance < 1:
        risk = f"its chance of a mine was {phrases.chance(verdict.chance)}"
    elif event.witness:
        covered = count(event.witness.number, "covered neighbour")
        risk = f"{_name(event.witness)} had just {covered}"
    else:
        risk = "no one clue shows it alone"
    if verdict.best_chance == 0:
        better = f"{place(verdict.best)} was provably safe"
    elif verdict.best_chance < verdict.chance:
        better = f"the safest was {place(verdict.best)}, at {phrases.chance(verdict.best_chance)}"
    else:
        better = "no square was safer"
    brief = verdict_in_brief(verdict)
    return Say(
        sentences(f"{place(event.exploded)}: {brief}", risk, better, flags or "no flag was wrong"),
        sentences(brief, better, flags),
    )
