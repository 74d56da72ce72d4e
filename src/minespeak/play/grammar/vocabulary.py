"""The small words of a typed line: numbers, directions and filler, in English and one language."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from minespeak.base.messages import ENGLISH, Language, Text, folded, msg_in

WORD = r"(?<!\w)-\d+|\d+|[^\W\d_]+"


class Term(Enum):
    ROW = auto()
    COLUMN = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    POLITE = auto()
    IDLE = auto()  # says nothing, even alone
    FILLER = auto()  # says nothing between other words


class SoundAlike(NamedTuple):
    """A word that dictation writes for a number."""

    number: int
    also_filler: bool = False


Token = int | Term | SoundAlike | str

TERMS = {
    Term.ROW: msg_in("typed word", "row, r"),
    Term.COLUMN: msg_in("typed word", "column, col, c"),
    # Translators: a direction, here and in the next three. Two of them name a corner, as in
    # "top left". Give every form that your names for the eight neighbours use.
    Term.UP: msg_in("typed word", "up, above, top, upper, north"),
    Term.DOWN: msg_in("typed word", "down, below, bottom, lower, south"),
    Term.LEFT: msg_in("typed word", "left, west"),
    Term.RIGHT: msg_in("typed word", "right, east"),
    Term.POLITE: msg_in("typed word", "please"),
    # Translators: words that add nothing to a command, as in "flag this square".
    Term.IDLE: msg_in("typed word", "the, this, square, squares, cell, here"),
    # Translators: words that are passed over between others, as in "flag at 3 and 5".
    Term.FILLER: msg_in("typed word", "at, on, and, comma"),
}
# Translators: ten numbers in words, in order, with commas between, here and in the next nine.
# Put a slash between forms of one number, as in "un/une".
_DECADES = (
    msg_in("numbers", "zero, one, two, three, four, five, six, seven, eight, nine"),
    msg_in("numbers", "ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, "
                      "eighteen, nineteen"),
    msg_in("numbers", "twenty, twenty one, twenty two, twenty three, twenty four, twenty five, "
                      "twenty six, twenty seven, twenty eight, twenty nine"),
    msg_in("numbers", "thirty, thirty one, thirty two, thirty three, thirty four, thirty five, "
                      "thirty six, thirty seven, thirty eight, thirty nine"),
    msg_in("numbers", "forty, forty one, forty two, forty three, forty four, forty five, "
                      "forty six, forty seven, forty eight, forty nine"),
    msg_in("numbers", "fifty, fifty one, fifty two, fifty three, fifty four, fifty five, "
                      "fifty six, fifty seven, fifty eight, fifty nine"),
    msg_in("numbers", "sixty, sixty one, sixty two, sixty three, sixty four, sixty five, "
                      "sixty six, sixty seven, sixty eight, sixty nine"),
    msg_in("numbers", "seventy, seventy one, seventy two, seventy three, seventy four, "
                      "seventy five, seventy six, seventy seven, seventy eight, seventy nine"),
    msg_in("numbers", "eighty, eighty one, eighty two, eighty three, eighty four, eighty five, "
                      "eighty six, eighty seven, eighty eight, eighty nine"),
    msg_in("numbers", "ninety, ninety one, ninety two, ninety three, ninety four, ninety five, "
                      "ninety six, ninety seven, ninety eight, ninety nine"),
    msg_in("numbers", "one hundred/a hundred/hundred"),
)  # fmt: skip
_SOUND_ALIKES = {
    "to": SoundAlike(2, also_filler=True),
    **{word: SoundAlike(n) for word, n in (("won", 1), ("too", 2), ("tree", 3), ("ate", 8))},
    **dict.fromkeys(("for", "fore"), SoundAlike(4)),
}
_LONGEST_PHRASE = 4


def number_words(language: Language) -> list[list[str]]:
    """The ways to say each number from 0 to 100."""
    numbers = ",".join(map(language.say, _DECADES)).split(",")
    return [[folded(form) for form in number.split("/")] for number in numbers]


class Vocabulary:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._lexicon: dict[str, Token] = {}
        for tongue in (language, ENGLISH):  # so English wins a collision
            for term, typed in TERMS.items():
                self._lexicon |= dict.fromkeys(map(folded, tongue.say(typed).split(",")), term)
            for number, forms in enumerate(number_words(tongue)):
                self._lexicon |= dict.fromkeys(forms, number)
        self._lexicon |= _SOUND_ALIKES

    def scan(self, text: str) -> list[tuple[Token, re.Match[str], re.Match[str]]]:
        """Each token, with its first and last word. An unknown word stands for itself."""
        words, start = list(re.finditer(WORD, text)), 0
        plain = [folded(word[0]) for word in words]
        found = []
        while start < len(words):
            written, end = words[start][0], start + 1
            token: Token = int(written) if written[-1].isdecimal() else written.lower()
            for stop in range(min(len(words), start + _LONGEST_PHRASE), start, -1):
                if (phrase := " ".join(plain[start:stop])) in self._lexicon:
                    token, end = self._lexicon[phrase], stop
                    break
            found.append((token, words[start], words[end - 1]))
            start = end
        return found

    def tokens(self, text: str) -> list[Token]:
        """Without punctuation or filler. A sound-alike after "row" or "column" is a number."""
        found: list[Token] = []
        previous = None
        for token, _, _ in self.scan(text):
            if isinstance(token, SoundAlike) and previous in (Term.ROW, Term.COLUMN):
                found.append(token.number)
            elif token not in (Term.POLITE, Term.IDLE, Term.FILLER):
                found.append(token)
            previous = token
        return found

    def says_nothing(self, text: str) -> bool:
        """Stricter than having no tokens: "reveal at" is half a square, not the current one."""
        idle = all(token in (Term.POLITE, Term.IDLE) for token, _, _ in self.scan(text))
        return idle and not re.sub(WORD, "", text).strip(", ")

    def is_one_of(self, typed: Text, text: str) -> bool:
        return folded(text) in self.language.forms(typed)


@lru_cache(maxsize=2)
def vocabulary_of(language: Language) -> Vocabulary:
    return Vocabulary(language)
