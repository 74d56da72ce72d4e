"""The names of the drills' patterns, and why each holds."""

from collections.abc import Callable, Mapping

from minespeak.base.data import Data
from minespeak.base.messages import Text, all_of, msg, plural, sentence, sentences
from minespeak.boards.drills import Idea, Pattern, Position
from minespeak.events import Mark
from minespeak.events.words import Words
from minespeak.rules.board import Face, Spot
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square
from minespeak.wording import phrases
from minespeak.wording.phrases import place, short_place


class Solution(Data):
    """All that a position proves."""

    position: Position
    mines: tuple[Square, ...]
    safe: tuple[Square, ...]

    def marks(self) -> Mapping[Square, Mark]:
        named = dict.fromkeys(self.mines + self.safe, Mark.NAMED)
        return named | {clue.square: Mark.CLUE for clue in self.position.clues}


def pattern_name(pattern: Pattern) -> Text:
    if pattern.idea is Idea.COUNTING:
        return msg("counting the last mines")
    needs = pattern.idea.replace("-", " ")
    if pattern.flagged:
        return msg("pattern {needs} after subtracting flags", needs=needs)
    # Translators: {needs} is what a line of clues needs, such as "1 2 1".
    return msg("pattern {needs}", needs=needs)


def explanation(solution: Solution) -> Words:
    reason = sentence(_reason(solution, _clue))
    felt = _reason(solution, _clue_in_braille)
    if solution.position.pattern.idea is Idea.COUNTING:
        return Words(reason, braille=felt)
    name, found = pattern_name(solution.position.pattern), _findings(solution, place)
    answer = sentences(_findings(solution, short_place), name)
    return Words(
        sentences(reason, found),
        terse=sentences(name, found),
        braille=sentences(answer, felt),
        terse_braille=answer,
    )


def _findings(solution: Solution, name: Callable[[Square], Text]) -> Text:
    mines = safe = None
    if count := len(solution.mines):
        places = all_of(map(name, solution.mines))
        mines = plural("mine at {places}", "mines at {places}", count, places=places)
    if solution.position.pattern.idea in (Idea.ONE_TWO_ONE, Idea.ONE_TWO_TWO_ONE):
        safe = msg("every other square that those clues touch is safe")
    elif solution.safe:
        safe = msg("safe at {places}", places=all_of(map(name, solution.safe)))
    return sentences(mines, safe)


def _reason(solution: Solution, name: Callable[[Clue], Text]) -> Text:
    position = solution.position
    pattern, clues = position.pattern, position.clues
    if pattern.idea is Idea.COUNTING:
        return _by_counting(position, name)
    needs = all_of(str(clue.needs) for clue in clues)
    less_flags = msg("after subtracting flags, the clues need {needs}", needs=needs)
    if pattern.idea is Idea.ONE_ONE:
        inner, outer = sorted(clues, key=lambda clue: len(clue.covered))
        rule = msg(
            "{inner} has its mine in a square that {outer} also touches, "
            "so that clue's other squares are safe",
            inner=name(inner),
            outer=name(outer),
        )
    elif pattern.idea is Idea.ONE_TWO:
        one, two = sorted(clues, key=lambda clue: clue.needs)
        rule = msg(
            "{two} can share only one mine with {one}, which needs 1. "
            "So its other mine is on the square that only it touches",
            one=name(one),
            two=name(two),
        )
    else:
        rule = msg(
            "a clue that needs 2 can share only one mine with a neighbour that needs 1, "
            "so its other mine is on the square that only it touches"
        )
    return sentences(less_flags if pattern.flagged else None, rule)


def _by_counting(position: Position, name: Callable[[Clue], Text]) -> Text:
    spare = position.board.flags_left - sum(clue.needs for clue in position.clues)
    if spare:
        return plural(
            "the clues share no square, and leave {count} mine for the one square beyond",
            "the clues share no square, and leave {count} mines for as many squares beyond",
            spare,
        )
    return plural(
        "{clues} needs every mine that is left, so any square that it does not touch is safe",
        "{clues} need every mine that is left, so any square that they do not touch is safe",
        len(position.clues),
        clues=all_of(map(name, position.clues)),
    )


def _clue(clue: Clue) -> Text:
    return phrases.the_clue(clue.number, clue.square)


def _clue_in_braille(clue: Clue) -> Text:
    return phrases.braille(Spot(clue.square, Face.OPEN, clue.number))
