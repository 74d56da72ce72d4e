"""Reading letters, each alone or as its word in a spelling alphabet, and claims about them."""

import re
from typing import NamedTuple

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import ENGLISH, Language, folded, msg, msg_in
from minespeak.events.scene import Pencil
from minespeak.play.grammar.numbers import SoundAlike
from minespeak.play.grammar.vocabulary import Term, vocabulary_of
from minespeak.rules.groups import LETTERS
from minespeak.wording.letters import SPELLING

_LOOK_ALIKES = str.maketrans("авсенкмортху", "abcehkmoptxy")
_CLAIMS = {
    # Translators: what follows a letter, as in "suppose c is a mine", here and in the next.
    Pencil.MINE: msg_in("typed word", "mine, a mine, is mine, is a mine"),
    Pencil.SAFE: msg_in("typed word", "safe, is safe"),
}
# Translators: words between the count and the letters of a note, as in "note 1 mine among c d".
_AMONG = msg_in("typed word", "of, in, among, mine, mines")
NOTE_WANTED = msg("Give a count of mines and then letters, as in 1 of C, D")


class Lettered(NamedTuple):
    """One square or several, by their letters."""

    letters: str


class Supposition(NamedTuple):
    squares: Lettered
    pencil: Pencil


class Conclusion(NamedTuple):
    mines: int
    squares: Lettered


def lettered(text: str, language: Language) -> Lettered | None:
    """None unless the text is letters, with at most a word such as "and" between them."""
    words = re.findall(r"((?i:x.ray)|\w+(?:-\w+)*)\s*(,?)", text)
    found, doubtful = "", None
    for index, (word, comma) in enumerate(words):
        tokens, letter = vocabulary_of(language).scan(word), _letter(word, language)
        small = (Term.IDLE, Term.FILLER) if index else (Term.IDLE,)
        between = index < len(words) - 1 and any(token in small for token, _, _ in tokens)
        if not (letter or between):
            return None
        if letter and between and not comma:  # such as the Spanish "y"
            doubtful = quote(word)
        found += letter or ""
    if doubtful:
        raise MinespeakError(
            msg("{word} may be a letter or a word. Put commas between letters", word=doubtful)
        )
    return Lettered("".join(dict.fromkeys(found))) if found else None


def supposition(text: str, language: Language) -> Supposition | None:
    first, _, rest = text.partition(" ")
    claims = (pencil for pencil, forms in _CLAIMS.items() if folded(rest) in language.forms(forms))
    pencil, letter = next(claims, None), _letter(first.rstrip(",:"), language)
    return Supposition(Lettered(letter), pencil) if letter and pencil else None


def conclusion(text: str, language: Language) -> Conclusion:
    vocabulary = vocabulary_of(language)
    match vocabulary.scan(text):
        case [(int(mines) | SoundAlike(mines), _, last), *_] if mines >= 0:
            words = text[last.end() :].split()
            while words and vocabulary.is_one_of(_AMONG, words[0]):
                del words[0]
            if squares := lettered(" ".join(words), language):
                return Conclusion(mines, squares)
    raise MinespeakError(NOTE_WANTED)


def _letter(text: str, language: Language) -> str | None:
    word = folded(text).replace(" ", "")
    word = word.translate(_LOOK_ALIKES) if len(text) == 1 else word
    for alphabet in (",".join(LETTERS), language.say(SPELLING), ENGLISH.say(SPELLING)):
        for letter, name in zip(LETTERS, alphabet.split(","), strict=False):
            if word == folded(name).replace(" ", ""):
                return letter
    return None
