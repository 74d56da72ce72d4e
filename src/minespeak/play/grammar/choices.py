"""Reading which puzzle, or which pattern to drill. The command line reads them here too."""

import re
from typing import NamedTuple

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import ENGLISH, Language, first_form, folded, msg, msg_in, one_of
from minespeak.boards.drills import Idea
from minespeak.boards.puzzles import COUNT, Level
from minespeak.play.grammar import squares
from minespeak.play.grammar.vocabulary import vocabulary_of
from minespeak.wording.levels import LEVEL_NAMES

# Translators: names the drill on counting the last mines, as in "drill counting".
_COUNTING = msg_in("typed word", "counting")


class PuzzleChoice(NamedTuple):
    level: Level | None = None
    number: int | None = None


def read_puzzle(text: str, language: Language = ENGLISH) -> PuzzleChoice:
    """A level, a number, or both in either order."""
    levels = {form: level for level, name in LEVEL_NAMES.items() for form in language.forms(name)}
    tokens = vocabulary_of(language).tokens(text)
    named = [token for token in tokens if isinstance(token, str) and folded(token) in levels]
    rest = [token for token in tokens if token not in named]
    number = squares.understand(rest, squares.number)
    if len(named) > 1 or (rest and number is None):
        choices = one_of(map(first_form, LEVEL_NAMES.values()))
        raise MinespeakError(
            msg(
                "Give {levels}, and a number if you wish, not {text}",
                levels=choices,
                text=quote(text),
            )
        )
    if number is not None and not 1 <= number <= COUNT:
        raise MinespeakError(msg("The puzzles are numbered 1 to {last}", last=COUNT))
    return PuzzleChoice(levels[folded(named[0])] if named else None, number)


def read_idea(text: str, language: Language = ENGLISH) -> Idea:
    """As in 1-2-1, 121 or "one two one"."""
    vocabulary = vocabulary_of(language)
    if vocabulary.is_one_of(_COUNTING, text):
        return Idea.COUNTING
    tokens = vocabulary.tokens(re.sub(r"[-\d]", r" \g<0> ", text))
    needs = "-".join(str(getattr(token, "number", token)) for token in tokens)
    if needs in list(Idea):
        return Idea(needs)
    names = (first_form(_COUNTING) if idea is Idea.COUNTING else idea for idea in Idea)
    raise MinespeakError(
        msg("Give {patterns}, not {text}", patterns=one_of(names), text=quote(text))
    )
