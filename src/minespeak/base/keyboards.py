"""A key's place on the keyboard, named by what a US keyboard types there."""

import unicodedata
from collections.abc import Sequence

from minespeak.base.keys import UNKNOWN

# Each row, how far it is set in, in keys, and the PC scan code of its first key.
_ROWS = (
    ("1234567890-=", 0, 2),
    ("qwertyuiop[]", 0.5, 16),
    ("asdfghjkl;'`", 0.75, 30),
    ("\\zxcvbnm,./", 0.25, 43),
)
SCAN_CODES = {first + n: key for keys, _, first in _ROWS for n, key in enumerate(keys)}
_CENTRES = {
    key: (row, indent + n)
    for row, (keys, indent, _) in enumerate(_ROWS)
    for n, key in enumerate(keys)
    if key not in "`\\"  # these two are not where their scan codes put them
}
_SHIFTED = dict(zip("`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?', strict=True))

# A terminal gives no place, so there each alphabet's usual layout is assumed.
# Each letter is above its place. Final sigma comes first, as its capital belongs to the other.
_ASSUMED = dict(
    zip(
        "ёйцукенгшщзхъфывапролджэячсмитьбюіїєґςερτυθιοπασδφγηξκλζχψωβνμöäñ",
        "`qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'\\wertyuiopasdfghjklzxcvbnm;';",
        strict=True,
    )
)
_HEBREW = dict(zip("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,.", strict=True))
# Only the two rows that the Arabic and Persian layouts share: they differ in the bottom one.
_ARABIC = dict(zip("ضصثقفغعهخحشسيیبلاتنمكک", "qwertyuiopasddfghjkl;;", strict=True))
_ASSUMED |= _HEBREW | _ARABIC


def reported_place(name: str, place: str | None, shift: bool) -> str | None:
    """The place that goes with a key, or None if the key's name says all that is needed."""
    return _place_name(place, shift) if not name.isascii() or is_hebrew_w(name, place) else None


def likely_letter(languages: Sequence[str]) -> str:
    """A letter of the layout to assume until one is typed, on a system with those languages."""
    has_hebrew = any(code.partition("_")[0] == "he" for code in languages)
    return next(iter(_HEBREW)) if has_hebrew else ""


def is_hebrew(letter: str) -> bool:
    return letter in _HEBREW


def is_hebrew_w(name: str, place: str | None, last_letter: str = "") -> bool:
    """The Hebrew layout types an apostrophe at W, which must not be taken for a sweep."""
    return name == "'" and (place == "w" or is_hebrew(last_letter))


def _place_name(place: str | None, shift: bool) -> str:
    """The name of the key at `place`, with Shift applied. UNKNOWN if it has no place."""
    if not place:
        return UNKNOWN
    return _SHIFTED.get(place, place.upper()) if shift else place


def latin_key(character: str, place: str | None = None) -> str | None:
    """The key that a character outside ASCII stands for, given the place that the system reports.

    Another alphabet acts by its place. A Latin letter does so only where German and Spanish
    keyboards have one in place of a mark that the game uses.
    """
    assumed = _ASSUMED.get(character.lower())
    assumed = assumed and _place_name(assumed, character.isupper())
    if place is None:
        return assumed
    if len(character) == 1 and _is_of_another_alphabet(character):
        return None if place == UNKNOWN else place
    return place if place == assumed else None


def _is_of_another_alphabet(character: str) -> bool:
    """Whether it is a letter, mark, digit or stop of a script from Greek onwards in Unicode."""
    kind = unicodedata.category(character)
    written = kind[0] in "LM" or kind in ("Nd", "Po")
    return written and character >= "\u0370" and "LATIN" not in unicodedata.name(character, "")


def within_a_slip(key: str, other: str) -> bool:
    """Whether two places are the same, or touch."""
    first, second = (_CENTRES.get(k.lower()) for k in (key, other))
    if first and second:
        return abs(first[0] - second[0]) <= 1 and abs(first[1] - second[1]) <= 1
    return key.lower() == other.lower()
