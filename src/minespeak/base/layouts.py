"""Letter keys by their place, on keyboard layouts that have no Latin letters."""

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
)
_SHIFTED = dict(zip("`[];',.\\", '~{}:"<>|', strict=True))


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
