"""Letter keys by their place, also on keyboard layouts that have letters which English lacks."""

# Each letter is above what its key types on a QWERTY keyboard. Capitals follow, with Shift held.
_LAYOUTS = (
    (  # Russian
        "ёйцукенгшщзхъфывапролджэячсмитьбю",
        "`qwertyuiop[]asdfghjkl;'zxcvbnm,.",
    ),
    ("іїєґ", "s]'\\"),  # where Ukrainian differs
    (  # Greek. Final sigma comes first, as its capital belongs to the other sigma.
        "ςερτυθιοπασδφγηξκλζχψωβνμ",
        "wertyuiopasdfghjklzxcvbnm",
    ),
    ("öäñ", ";';"),  # German and Spanish, where the marks themselves need Shift
)
_SHIFTED = dict(zip("`[];',.\\", '~{}:"<>|', strict=True))
# Each row, and how far it is set in, in keys.
_QWERTY = (("1234567890-=", 0), ("qwertyuiop[]", 0.5), ("asdfghjkl;'", 0.75), ("zxcvbnm,./", 1.25))
_CENTRES = {
    key: (row, indent + place)
    for row, (keys, indent) in enumerate(_QWERTY)
    for place, key in enumerate(keys)
}


def _places() -> dict[str, str]:
    places = {}
    for letters, keys in _LAYOUTS:
        for letter, key in zip(letters, keys, strict=True):
            places[letter] = key
            places[letter.upper()] = _SHIFTED.get(key, key.upper())
    return places


_PLACES = _places()


def latin_key(character: str) -> str | None:
    """What the same key types on a QWERTY keyboard. None for a character of no such layout."""
    return _PLACES.get(character)


def within_a_slip(key: str, other: str) -> bool:
    """Whether two keys are the same, or touch on a QWERTY keyboard."""
    first, second = (_CENTRES.get((latin_key(k.lower()) or k).lower()) for k in (key, other))
    if first and second:
        return abs(first[0] - second[0]) <= 1 and abs(first[1] - second[1]) <= 1
    return key.lower() == other.lower()
