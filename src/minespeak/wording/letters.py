"""Covered squares by their letters, and a clue as a line such as "2 of A, B, C".

A voice takes an A before a word for the article, so letters come last in every sentence.
"""

import re
from collections.abc import Collection, Iterable, Mapping

from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural
from minespeak.events import Event, Words
from minespeak.events.context import Context
from minespeak.rules.clues import Clue, Source, Span, Total
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS
from minespeak.wording import phrases
from minespeak.wording.reason_steps import ReasonStep
from minespeak.wording.units import counted, letter_run, unit

# Translators: a word for each letter from A to Z, in order, with commas between. Use the spelling
# alphabet of your language. Players may type these too, so none may be a number or a direction.
SPELLING = msg_in(
    "spelling alphabet",
    "Alpha, Bravo, Charlie, Delta, Echo, Foxtrot, Golf, Hotel, India, Juliet, Kilo, Lima, Mike, "
    "November, Oscar, Papa, Quebec, Romeo, Sierra, Tango, Uniform, Victor, Whiskey, X-ray, "
    "Yankee, Zulu",
)
# Translators: some letters now stand for other squares than they did a moment ago.
NEW_LETTERS = msg("New letters")
# Translators: before an earlier announcement is repeated, whose letters now mean other squares.
OLD_LETTERS = msg("Old letters")
# Translators: the list of clues has closed, so keys act on the board again.
LIST_CLOSED = msg("List closed")
ONE_LETTER = msg("Give one letter at a time")


def pronounceable(speech: str) -> str:
    """For a voice. eSpeak runs "of A" together as "of uh", unless a pause parts them."""
    return re.sub(r"\bof A\b(?! \w)", "of, A", speech)


class Names:
    """Names squares by their letters, or by their place if they have none."""

    def __init__(self, letters: Mapping[Square, str], context: Context | None = None) -> None:
        self._letters = letters
        self._unlisted = context.board.flags if context else letters.keys()
        spelt = context and context.settings.spelling
        words = context.language.say(SPELLING).split(",") if context and spelt else LETTERS
        self._words = dict(zip(LETTERS, map(str.strip, words), strict=False))

    def introduced(self, squares: Iterable[Square]) -> list[ReasonStep]:
        """Says where a letter is, if no list of clues would.

        In a game those are the letters of unproved flags. Outside one, they are all of them.
        """
        steps = []
        for square in sorted(self._letters.keys() & self._unlisted & set(squares)):
            said, felt = self.of([square])
            speech = msg(
                "{place} gets the letter {letter}", place=phrases.place(square), letter=said
            )
            steps.append(ReasonStep(speech, phrases.labelled(felt, phrases.short_place(square))))
        return steps

    def of(self, squares: Collection[Square]) -> ReasonStep:
        lettered = sorted(self._letters.keys() & squares, key=self._letters.__getitem__)
        others = sorted(set(squares).difference(lettered))
        words = (self._words[self._letters[square]] for square in lettered)
        letters = letter_run((self._letters[square], square) for square in lettered)
        return ReasonStep(
            clauses(*words, *map(phrases.place, others)),
            joined(" ", [letters, *map(phrases.short_place, others)]),
        )

    def count_of(
        self,
        mines: int,
        squares: Collection[Square],
        source: Source | None = None,
        line: int | None = None,
    ) -> ReasonStep:
        """A routing key over the count goes to that `line` of the list, or else to the source."""
        said, felt = self.of(squares)
        # Translators: a clue needs this many mines among these squares, as in "2 of A, B, C". It
        # is heard more than anything else in a puzzle. Use at most 5 letters.
        said = msg("{mines} of {letters}", mines=mines, letters=said)
        felt = counted(mines, felt, source if line is None and isinstance(source, Square) else line)
        return _headed(source, ReasonStep(said, felt))

    def clue(self, clue: Clue, line: int | None = None) -> ReasonStep:
        if clue.needs >= 0:
            return self.count_of(clue.needs, clue.covered, clue.source, line)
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
    # Translators: the same, with the clue such as "1 ab". Use at most 8 letters.
    return ReasonStep(speech, msg_in("braille", "fails: {clue}", clue=clue.cells))


class AskedForLetter(Event):
    kind = "question"
    command: str

    def words(self, context: Context) -> Words:
        full, brief = {
            "reveal": (msg("Reveal which letter?"), msg("reveal?")),
            "flag": (msg("Flag which letter?"), msg("flag?")),
            "go": (msg("Go to which letter?"), msg("go to?")),
            "clues": (msg("Clues that hold which letter?"), msg("clues of?")),
            "supposemine": (msg("Suppose which letter a mine?"), msg("suppose mine?")),
            "supposesafe": (msg("Suppose which letter safe?"), msg("suppose safe?")),
        }[self.command]
        return Words(full, brief)


def no_such_letter(letter: str, in_use: Collection[str], context: Context) -> Text:
    if not in_use:
        return msg("No square has a letter yet. {Clues} first", clues=context.how("clues"))
    if letter < max(in_use):
        return msg("No square has the letter {letter}", letter=letter)
    return msg(
        "No square has the letter {letter}. The last is {last}", letter=letter, last=max(in_use)
    )
