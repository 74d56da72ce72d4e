"""Reading a square's letter, alone or as its word in a spelling alphabet."""

from typing import NamedTuple

from minespeak.base.messages import ENGLISH, Language, folded, msg_in
from minespeak.events.scene import Pencil
from minespeak.rules.groups import LETTERS
from minespeak.wording.letters import SPELLING

_LOOK_ALIKES = str.maketrans("авсенкмортху", "abcehkmoptxy")
_CLAIMS = {
    # Translators: what follows a letter, as in "suppose c is a mine", here and in the next.
    Pencil.MINE: msg_in("typed word", "mine, a mine, is mine, is a mine"),
    Pencil.SAFE: msg_in("typed word", "safe, is safe"),
}


class Lettered(NamedTuple):
    """A square of the group last read."""

    letter: str


class Supposition(NamedTuple):
    square: Lettered
    pencil: Pencil


def supposition(text: str, language: Language) -> Supposition | None:
    first, _, rest = text.partition(" ")
    square = lettered(first.rstrip(",:"), language)
    claims = (pencil for pencil, forms in _CLAIMS.items() if folded(rest) in language.forms(forms))
    return Supposition(square, pencil) if square and (pencil := next(claims, None)) else None


def lettered(text: str, language: Language) -> Lettered | None:
    word = folded(text).replace(" ", "")
    word = word.translate(_LOOK_ALIKES) if len(text) == 1 else word
    for alphabet in (",".join(LETTERS), language.say(SPELLING), ENGLISH.say(SPELLING)):
        for letter, name in zip(LETTERS, alphabet.split(","), strict=False):
            if word == folded(name).replace(" ", ""):
                return Lettered(letter)
    return None
