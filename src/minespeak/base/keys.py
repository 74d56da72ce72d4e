"""Names of keys: a printable character stands for itself, and any other key has a word."""

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import ENGLISH, Language, Text, folded, joined, msg, msg_in

UNKNOWN = "unknown"
MODIFIERS = ("ctrl", "alt", "shift")
NAMED = {
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
    *("enter", "space", "tab", "escape", "backspace", "delete", "insert", UNKNOWN),
    *(f"f{number}" for number in range(1, 25)),
}

# Speech drops or misreads punctuation, so each mark is spoken, and can be written, as words.
SYMBOL_NAMES = {
    "!": msg_in("key", "exclamation mark"),
    '"': msg_in("key", "quote"),
    "#": msg_in("key", "hash"),
    "$": msg_in("key", "dollar"),
    "%": msg_in("key", "percent"),
    "&": msg_in("key", "ampersand"),
    "'": msg_in("key", "apostrophe"),
    "(": msg_in("key", "left parenthesis"),
    ")": msg_in("key", "right parenthesis"),
    "*": msg_in("key", "star"),
    "+": msg_in("key", "plus"),
    ",": msg_in("key", "comma"),
    "-": msg_in("key", "dash"),
    ".": msg_in("key", "period"),
    "/": msg_in("key", "slash"),
    ":": msg_in("key", "colon"),
    ";": msg_in("key", "semicolon"),
    "<": msg_in("key", "less than"),
    "=": msg_in("key", "equals"),
    ">": msg_in("key", "greater than"),
    "?": msg_in("key", "question mark"),
    "@": msg_in("key", "at sign"),
    "[": msg_in("key", "left bracket"),
    "\\": msg_in("key", "backslash"),
    "]": msg_in("key", "right bracket"),
    "^": msg_in("key", "caret"),
    "_": msg_in("key", "underscore"),
    "`": msg_in("key", "backtick"),
    "{": msg_in("key", "left brace"),
    "|": msg_in("key", "bar"),
    "}": msg_in("key", "right brace"),
    "~": msg_in("key", "tilde"),
}
_KEY_NAMES = {
    "up": msg_in("key", "Up Arrow"),
    "down": msg_in("key", "Down Arrow"),
    "left": msg_in("key", "Left Arrow"),
    "right": msg_in("key", "Right Arrow"),
    "home": msg_in("key", "Home"),
    "end": msg_in("key", "End"),
    "pageup": msg_in("key", "Page Up"),
    "pagedown": msg_in("key", "Page Down"),
    "enter": msg_in("key", "Enter"),
    "space": msg_in("key", "Space"),
    "tab": msg_in("key", "Tab"),
    "escape": msg_in("key", "Escape"),
    "backspace": msg_in("key", "Backspace"),
    "delete": msg_in("key", "Delete"),
    "insert": msg_in("key", "Insert"),
    **SYMBOL_NAMES,
}
_OTHER_NAMES = {
    # Translators: spell it out if a voice would say it like the key I.
    "y": msg_in("key", "Y"),
    "ctrl": msg_in("key", "Control"),
    "alt": msg_in("key", "Alt"),
    "shift": msg_in("key", "Shift"),
    # Translators: a key that has no name, as in "That key does nothing".
    UNKNOWN: msg_in("key", "That key"),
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
}


def for_character(character: str) -> str:
    if character in _CHARACTERS:
        return _CHARACTERS[character]
    if "\x01" <= character <= "\x1a":
        return f"ctrl+{chr(ord(character) + 0x60)}"
    return character if character.isprintable() else UNKNOWN


def browser_keeps(key: str) -> bool:
    """Whether a key never reaches the web page's game. web/src/input/keys.ts is the other side."""
    moves = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "delete", "f1")
    unshifted = ("enter", "space", "escape", "backspace")
    return not (len(key) == 1 or key in unshifted or key.removeprefix("shift+") in moves)


def key_name(key: str) -> Text:
    modifier, plus, rest = key.partition("+")
    if plus and modifier:
        return joined(" ", [key_name(modifier), key_name(rest)])
    return _KEY_NAMES.get(key) or _OTHER_NAMES.get(key) or key.title()


def parse(name: str, language: Language = ENGLISH) -> str:
    """The key that a player means by `name`, such as "Page Up", "Esc" or "Ctrl+A"."""
    if len(name) == 1:
        return for_character(name)
    modifier, plus, rest = name.lower().replace("control", "ctrl").partition("+")
    held = plus and modifier.strip() in MODIFIERS and rest.strip()
    key = _parse_unmodified(rest.strip() if held else name.lower(), language)
    if key is None:
        raise MinespeakError(msg("There is no key called {name}", name=quote(name)))
    return f"{modifier.strip()}+{key}" if held else key


def _parse_unmodified(key: str, language: Language) -> str | None:
    if len(key) == 1:
        return for_character(key)
    word = folded(key).replace(" ", "")
    if word in NAMED or word in _ALIASES:
        return _ALIASES.get(word, word)
    for known, name in _KEY_NAMES.items():
        if word in (form.replace(" ", "") for form in language.forms(name)):
            return known
    return None
