"""Covered squares by their letters, and a clue as a line such as "2 of A, B, C".

A voice takes an A before a word for the article, so letters come last in every sentence.
"""

import re
from collections.abc import Collection, Iterable, Sequence

from minespeak.base.messages import clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.clues import Clue, Source, Span, Total
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS
from minespeak.wording import phrases
from minespeak.wording.reason_steps import ReasonStep, lines
from minespeak.wording.units import counted, letter_run, unit

# Translators: a word for each letter from A to Z, in order, with commas between. Use the spelling
# alphabet of your language. Players may type these too, so none may be a number or a direction.
SPELLING = msg_in(
    "spelling alphabet",
    "Alpha, Bravo, Charlie, Delta, Echo, Foxtrot, Golf, Hotel, India, Juliet, Kilo, Lima, Mike, "
    "November, Oscar, Papa, Quebec, Romeo, Sierra, Tango, Uniform, Victor, Whiskey, X-ray, "
    "Yankee, Zulu",
)


def pronounceable(speech: str) -> str:
    """For a voice. eSpeak runs "of A" together as "of uh", unless a pause parts them."""
    return re.sub(r"\bof A\b(?! \w)", "of, A", speech)


class Names:
    """`squares` have the letters, from A. Any other square is named by its place."""

    def __init__(self, squares: Sequence[Square], context: Context | None = None) -> None:
        self._context = context
        self._letters = dict(zip(squares, LETTERS, strict=False))
        self._words = dict(self._letters)
        if context and context.settings.spelling:
            words = map(str.strip, context.language.say(SPELLING).split(","))
            self._words.update(zip(squares, words, strict=False))

    def extended(self, squares: Iterable[Square]) -> tuple["Names", list[ReasonStep]]:
        """With spare letters for any that lack one, and the sentences that give them out."""
        extra = sorted(set(squares).difference(self._letters))[: len(LETTERS) - len(self._letters)]
        names, steps = Names([*self._letters, *extra], self._context), []
        for square in extra:
            said, felt = names.of([square])
            speech = msg(
                "{place} gets the letter {letter}", place=phrases.place(square), letter=said
            )
            steps.append(ReasonStep(speech, phrases.labelled(felt, phrases.short_place(square))))
        return names, steps

    def of(self, squares: Collection[Square]) -> ReasonStep:
        lettered = [square for square in self._letters if square in squares]
        others = sorted(set(squares).difference(lettered))
        letters = letter_run((self._letters[square], square) for square in lettered)
        return ReasonStep(
            clauses(*(self._words[square] for square in lettered), *map(phrases.place, others)),
            joined(" ", [letters, *map(phrases.short_place, others)]),
        )

    def count_of(
        self, mines: int, squares: Collection[Square], source: Source | None = None
    ) -> ReasonStep:
        said, felt = self.of(squares)
        # Translators: a clue needs this many mines among these squares, as in "2 of A, B, C". It
        # is heard more than anything else in a puzzle. Use at most 5 letters.
        said = msg("{mines} of {letters}", mines=mines, letters=said)
        felt = counted(mines, felt, source if isinstance(source, Square) else None)
        return _headed(source, ReasonStep(said, felt))

    def clue(self, clue: Clue) -> ReasonStep:
        if clue.needs >= 0:
            return self.count_of(clue.needs, clue.covered, clue.source)
        said, felt = (
            plural(
                "{count} flag too many beside {letters}",
                "{count} flags too many beside {letters}",
                -clue.needs,
                letters=letters,
            )
            for letters in self.of(clue.covered)
        )
        return _headed(clue.source, ReasonStep(said, felt))


def _headed(source: Source | None, line: ReasonStep) -> ReasonStep:
    """A clue that has no square says first what it is, as in "Row 3: 2 of A, B, C"."""
    if not isinstance(source, Total):
        return line
    heading = {
        Span.ROW: phrases.row(source.number),
        Span.COLUMN: phrases.column(source.number),
        # Translators: this and the next head a clue, as in "Mines left: 2 of A, B, C".
        Span.BOARD: msg_in("clue", "mines left"),
        Span.NOTE: msg_in("clue", "note"),
    }[source.span]
    said, felt = (phrases.labelled(heading, form) for form in line)
    return ReasonStep(said, unit(felt))


def with_new_letters(words: Words) -> Words:
    # Translators: the letters now stand for other squares than they did a moment ago.
    news = msg("new letters")
    return words._replace(
        full=sentences(sentence(news), words.full),
        normal=sentences(news, words.at("normal")),
        terse=sentences(news, words.at("terse")),
        braille=lines(news, words.cells),
        terse_braille=lines(news, words.cells_at("terse")),
    )


def supposed(mined: bool, squares: Collection[Square], names: Names) -> ReasonStep:
    (said, felt), count = names.of(squares), len(squares)
    if mined:
        return ReasonStep(
            plural(
                "suppose this is a mine: {letters}",
                "suppose these are mines: {letters}",
                count,
                letters=said,
            ),
            # Translators: what is supposed, here and in the next.
            msg_in("braille", "if mine {letters}", letters=felt),
        )
    return ReasonStep(
        plural(
            "suppose this is safe: {letters}",
            "suppose these are safe: {letters}",
            count,
            letters=said,
        ),
        msg_in("braille", "if safe {letters}", letters=felt),
    )


def cannot_be_met(clue: ReasonStep) -> ReasonStep:
    # Translators: {clue} is such as "1 of A, B". What is supposed leaves it no way.
    speech = msg("{clue} cannot be met", clue=clue.speech)
    return ReasonStep(speech, lines(msg_in("braille", "cannot be met"), clue.cells))
