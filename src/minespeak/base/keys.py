"""Names of keys: a printable character stands for itself, and any other key has a word."""

from minespeak.base.errors import MinespeakError, quote

UNKNOWN = "unknown"
MODIFIERS = ("ctrl", "alt", "shift")
NAMED = {
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
    *("enter", "space", "tab", "escape", "backspace", "delete", "insert", UNKNOWN),
    *(f"f{number}" for number in range(1, 25)),
}

# Speech drops or misreads punctuation, so each mark is spoken, and can be written, as words.
SYMBOL_NAMES = {
    "!": "exclamation mark",
    '"': "quote",
    "#": "hash",
    "$": "dollar",
    "%": "percent",
    "&": "ampersand",
    "'": "apostrophe",
    "(": "left parenthesis",
    ")": "right parenthesis",
    "*": "star",
    "+": "plus",
    ",": "comma",
    "-": "dash",
    ".": "period",
    "/": "slash",
    ":": "colon",
    ";": "semicolon",
    "<": "less than",
    "=": "equals",
    ">": "greater than",
    "?": "question mark",
    "@": "at sign",
    "[": "left bracket",
    "\\": "backslash",
    "]": "right bracket",
    "^": "caret",
    "_": "underscore",
    "`": "backtick",
    "{": "left brace",
    "|": "bar",
    "}": "right brace",
    "~": "tilde",
}

_CHARACTERS = {
    " ": "space",
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x1b": "escape",
    "\x08": "backspace",
    "\x7f": "backspace",
}
_ALIASES = {
    "esc": "escape",
    "return": "enter",
    "spacebar": "space",
    "del": "delete",
    "pgup": "pageup",
    "pgdn": "pagedown",
    "backtab": "shift+tab",
    "shifttab": "shift+tab",
    **{f"{arrow}arrow": arrow for arrow in ("up", "down", "left", "right")},
    **{name.replace(" ", ""): symbol for symbol, name in SYMBOL_NAMES.items()},
}


def for_character(character: str) -> str:
    if character in _CHARACTERS:
        return _CHARACTERS[character]
    if "\x01" <= character <= "\x1a":
        return f"ctrl+{chr(ord(character) + 0x60)}"
    return character if character.isprintable() else UNKNOWN


def parse(name: str) -> str:
    """The key that a player means by `name`, such as "Page Up", "Esc" or "Ctrl+A"."""
    if len(name) == 1:
        return for_character(name)
    modifier, plus, rest = name.lower().replace("control", "ctrl").partition("+")
    if plus and modifier.strip() in MODIFIERS and rest.strip():
        return f"{modifier.strip()}+{_parse_unmodified(rest.strip(), name)}"
    return _parse_unmodified(name.lower(), name)


def _parse_unmodified(key: str, written: str) -> str:
    if len(key) == 1:
        return for_character(key)
    word = "".join(c for c in key if c not in " _-")
    if word not in NAMED and word not in _ALIASES:
        raise MinespeakError(f"There is no key called {quote(written)}")
    return _ALIASES.get(word, word)
