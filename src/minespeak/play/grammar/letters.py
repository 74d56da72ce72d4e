"""Reading a square's letter, alone or as its word in a spelling alphabet."""

from typing import NamedTuple

from minespeak.base.messages import ENGLISH, Language, folded
from minespeak.rules.groups import LETTERS
from minespeak.wording.letters import SPELLING


class Lettered(NamedTuple):
    """A square of the group last read."""

    letter: str


def lettered(text: str, language: Language) -> Lettered | None:
    word = folded(text).replace(" ", "")
    for alphabet in (",".join(LETTERS), language.say(SPELLING), ENGLISH.say(SPELLING)):
        for letter, name in zip(LETTERS, alphabet.split(","), strict=False):
            if word == folded(name).replace(" ", ""):
                return Lettered(letter)
    return None
