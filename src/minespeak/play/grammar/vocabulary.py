"""The small words of a typed line: numbers, directions and filler, in English and one language."""

import re
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from minespeak.base.messages import ENGLISH, UNSEEN, Language, Text, folded, msg_in
from minespeak.play.grammar.numbers import SOUND_ALIKES, Numerals, Ordinal, SoundAlike, number_words

# A word may hold an accent that was typed apart, a soft hyphen, or the joiners of Persian.
WORD = rf"(?<!\w)-\d{{1,999}}|\d{{1,999}}|[^\W\d_](?:[^\W\d_]|[\u0300-\u036f{UNSEEN}])*"
Word = re.Match[str]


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
    WITHIN = auto()


Token = int | Ordinal | Term | SoundAlike | str
LABELS = (Term.ROW, Term.COLUMN)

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
    # Translators: more that are passed over beside "row" or "column", as in "in the third row".
    Term.WITHIN: msg_in("typed word", "in, of"),
}
_LONGEST_PHRASE = 4


class Vocabulary:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._lexicon: dict[str, Token] = {}
        for tongue in (language, ENGLISH):  # so English wins a collision
            for term, typed in TERMS.items():
                self._lexicon |= dict.fromkeys(map(folded, tongue.say(typed).split(",")), term)
            for number, forms in enumerate(number_words(tongue)):
                self._lexicon |= dict.fromkeys(forms, number)
        self._lexicon |= SOUND_ALIKES
        self._numerals = Numerals(language)

    def scan(self, text: str, ordinals: bool = False) -> list[tuple[Token, Word, Word]]:
        """Each token, with its first and last word. An unknown word stands for itself."""
        words, found = list(re.finditer(WORD, text)), []
        while words:
            token, length = self._next_token(words[:_LONGEST_PHRASE], ordinals)
            found.append((token, words[0], words[length - 1]))
            del words[:length]
        return found

    def _next_token(self, words: list[Word], ordinals: bool) -> tuple[Token, int]:
        """And how many words it takes. A comma parts "twenty, five" into two numbers."""
        first = words[0]
        if first[0][-1].isdecimal():
            return self._in_digits(*words[:2]) if ordinals and words[1:] else (int(first[0]), 1)
        plain = [folded(word[0]) for word in words]
        for length in range(len(words), 0, -1):
            if re.search("[,;]", first.string[first.end() : words[length - 1].start()]):
                continue
            phrase = " ".join(plain[:length])
            token = self._lexicon.get(phrase, self._numerals.cardinal(phrase))
            if token is None and ordinals:
                token = self._numerals.ordinal(phrase)
            if token is not None:
                return token, length
        return first[0].lower(), 1

    def _in_digits(self, digits: Word, following: Word) -> tuple[Token, int]:
        """As in "3rd", "3-я", "3.ª" and "3. Zeile", but not the "3e5" that may be a square."""
        number, text, word = int(digits[0]), digits.string, folded(following[0])
        gap, after = text[digits.end() : following.start()], text[following.end() :][:1]
        if gap in ("", "-", ".") and word in self._numerals.endings and not after.isdecimal():
            return Ordinal(number), 2
        is_ordinal = gap.rstrip() == "." and self._lexicon.get(word) in LABELS
        return Ordinal(number) if is_ordinal else number, 1

    def tokens(self, text: str) -> list[Token]:
        """Without punctuation or filler. A sound-alike after "row" or "column" is a number."""
        scanned = [token for token, _, _ in self.scan(text, ordinals=True)]
        passed_over = [Term.POLITE, Term.IDLE, Term.FILLER]
        if any(token in LABELS for token in scanned):  # "1 of 3" is no square
            passed_over.append(Term.WITHIN)
        return [
            token.number if isinstance(token, SoundAlike) and previous in LABELS else token
            for previous, token in pairwise([Term.IDLE, *scanned])
            if token not in passed_over
        ]

    def says_nothing(self, text: str) -> bool:
        """Stricter than having no tokens: "reveal at" is half a square, not the current one."""
        idle = all(token in (Term.POLITE, Term.IDLE) for token, _, _ in self.scan(text))
        return idle and not re.sub(WORD, "", text).strip(", ")

    def is_one_of(self, typed: Text, text: str) -> bool:
        return folded(text) in self.language.forms(typed)


@lru_cache(maxsize=2)
def vocabulary_of(language: Language) -> Vocabulary:
    return Vocabulary(language)


def in_digits(language: Language, text: str) -> str:
    """The words of `text`, without filler, and with every number as digits."""
    words = []
    for token, first, last in vocabulary_of(language).scan(text, ordinals=True):
        if isinstance(token, int | Ordinal | SoundAlike):
            words.append(str(token if isinstance(token, int) else token.number))
        elif token not in (Term.POLITE, Term.IDLE, Term.FILLER):
            words.append(text[first.start() : last.end()])
    return " ".join(words)
