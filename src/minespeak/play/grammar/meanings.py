"""What a key or a word can mean to a dialog."""

from collections.abc import Collection
from enum import Enum, auto

from minespeak.base.messages import ENGLISH, Language, folded, msg_in


class Meaning(Enum):
    YES = auto()
    NO = auto()
    PROCEED = auto()  # Enter, and not Space, which is pressed too readily to agree to anything
    CHOOSE = auto()
    INTO = auto()  # a submenu
    BACK = auto()
    PREVIOUS = auto()
    NEXT = auto()
    PAGE_BACK = auto()
    PAGE_ON = auto()
    FIRST = auto()
    LAST = auto()


_KEYS = {
    Meaning.YES: ("y",),
    Meaning.NO: ("n",),
    Meaning.PROCEED: ("enter",),
    Meaning.CHOOSE: ("enter", "space"),
    Meaning.INTO: ("right", "6"),
    Meaning.BACK: ("left", "4", "backspace"),
    Meaning.PREVIOUS: ("up", "8", "shift+tab"),
    Meaning.NEXT: ("down", "2", "tab"),
    Meaning.PAGE_BACK: ("pageup",),
    Meaning.PAGE_ON: ("pagedown",),
    Meaning.FIRST: ("home",),
    Meaning.LAST: ("end",),
}
# How a player who types or speaks whole lines works a menu or answers a question.
WORDS_FOR_KEYS = {
    "y": msg_in("typed answer", "yes"),
    "n": msg_in("typed answer", "no"),
    "up": msg_in("typed answer", "up"),
    "down": msg_in("typed answer", "down"),
    "left": msg_in("typed answer", "left"),
    "right": msg_in("typed answer", "right"),
    # Translators: chooses, as the Enter key does.
    "enter": msg_in("typed answer", "enter"),
    # Translators: closes or cancels, as the Escape key does.
    "escape": msg_in("typed answer", "escape"),
}


def meaning_of(key: str, accepted: Collection[Meaning]) -> Meaning | None:
    return next((m for m, keys in _KEYS.items() if m in accepted and key.lower() in keys), None)


def key_called(line: str, language: Language) -> str | None:
    word = folded(line.rstrip(".!"))
    for tongue in (ENGLISH, language):
        for key, typed in WORDS_FOR_KEYS.items():
            if word in tongue.forms(typed):
                return key
    return None


def answer_for(letter: str, language: Language, slip: bool) -> str | None:
    """The key for yes or no, if the language's word for it begins with `letter`.

    `slip` says that it touches the key that raised the question, and so must not agree.
    """
    if letter.lower() in ("y", "n") or len(letter) > 1:
        return None
    yes, no = (language.say(WORDS_FOR_KEYS[key]).lower()[:1] for key in ("y", "n"))
    if letter.lower() == no:
        return "n"  # Russian's "no" begins with the letter on the Y key
    return "y" if letter.lower() == yes and not slip else None
