"""Numbers in words, however they are spaced, and ordinals.

The words come from the catalogue and not from a library, so that a player can add a language.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from minespeak.base.messages import ENGLISH, Language, Text, folded, msg_in


class Ordinal(NamedTuple):
    number: int


class SoundAlike(NamedTuple):
    """A word that dictation writes for a number."""

    number: int
    also_filler: bool = False


SOUND_ALIKES = {
    "to": SoundAlike(2, also_filler=True),
    **{word: SoundAlike(n) for word, n in (("won", 1), ("too", 2), ("tree", 3), ("ate", 8))},
    **dict.fromkeys(("for", "fore"), SoundAlike(4)),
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
# Translators: every way in which people join {tens}, such as twenty, and {unit}, such as five, into
# one number, mistakes included, with slashes between. Spaces and hyphens make no difference.
_JOINED = msg_in("numbers", "{tens} {unit}/{tens} and {unit}", tens="{tens}", unit="{unit}")
# Translators: ordinals in order, here and in the next two. Leave off any ending that is among your
# ordinal endings. Put a slash between forms, and give any that begins a longer ordinal in full.
_ORDINALS = (
    msg_in("numbers", "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth"),
    msg_in("numbers", "tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, "
                      "seventeenth, eighteenth, nineteenth"),
    msg_in("numbers", "twentieth, thirtieth, fortieth, fiftieth, sixtieth, seventieth, eightieth, "
                      "ninetieth"),
)  # fmt: skip
# Translators: ordinal endings, in every gender and case: what may follow digits, as in "3rd", or
# one of your ordinals. A full stop after digits is always understood.
_ENDINGS = msg_in("typed word", "st, nd, rd, th")
_SMALL, _TENS = range(1, 20), range(20, 100, 10)


def number_words(language: Language) -> list[list[str]]:
    """The ways to say each number from 0 to 100."""
    return _forms(language, _DECADES)


class Numerals:
    """Looks words up without the spaces between them, so that one number is never read as two."""

    def __init__(self, language: Language) -> None:
        self.endings = set(language.forms(_ENDINGS))
        self._cardinals: dict[str, int] = {}
        self._ordinals: dict[str, int] = {}
        for tongue in dict.fromkeys((language, ENGLISH)):  # so English wins a collision
            self._learn(tongue)

    def cardinal(self, phrase: str) -> int | None:
        return self._cardinals.get(_closed_up(phrase))

    def ordinal(self, phrase: str) -> Ordinal | None:
        stems = (_closed_up(phrase).removesuffix(end) for end in ("", *sorted(self.endings)))
        return next((Ordinal(self._ordinals[s]) for s in stems if s in self._ordinals), None)

    def _learn(self, tongue: Language) -> None:
        cardinals = number_words(tongue)
        ordinals = dict(zip((*_SMALL, *_TENS), _forms(tongue, _ORDINALS), strict=False))
        (patterns, *_) = _forms(tongue, [_JOINED])
        if tongue is ENGLISH:
            for word, sound_alike in SOUND_ALIKES.items():
                cardinals[sound_alike.number].append(word)
        for tens, unit in product(_TENS, _SMALL):
            number = tens + unit
            joined = _joined(patterns, cardinals[tens], cardinals[unit])
            # French counts on from sixty-ten to sixty-nineteen.
            if unit < 10 or (number < 100 and joined & set(map(_closed_up, cardinals[number]))):
                either = (cardinals[n] + ordinals.get(n, []) for n in (tens, unit))
                self._ordinals |= dict.fromkeys(_joined(patterns, *either) - joined, number)
                self._cardinals |= dict.fromkeys(joined, number)
        self._cardinals |= _by_form(enumerate(number_words(tongue)))
        self._ordinals |= _by_form(ordinals.items())


def _forms(language: Language, lists: Sequence[Text]) -> list[list[str]]:
    numbers = ",".join(map(language.say, lists)).split(",")
    return [[folded(form) for form in number.split("/")] for number in numbers]


def _joined(patterns: list[str], tens: list[str], units: list[str]) -> set[str]:
    return {
        _closed_up(pattern.replace("{tens}", ten).replace("{unit}", unit))
        for pattern, ten, unit in product(patterns, tens, units)
    }


def _by_form(numbers: Iterable[tuple[int, list[str]]]) -> dict[str, int]:
    return {_closed_up(form): number for number, forms in numbers for form in forms if form}


def _closed_up(phrase: str) -> str:
    return phrase.replace(" ", "")
