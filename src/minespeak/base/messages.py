"""Words that are put into a language later.

Code makes a message from an English template and named slots, and a Language renders it. Babel
extracts the templates from calls of msg, msg_in, plural and plural_in, so they must be literals.

A slot is {name}, or {Name} to give its value a capital. One regular expression fills slots, not
str.format, so a template cannot reach an attribute.

A message whose context begins with "typed" lists what a player may type or say for one thing, with
commas between. The game itself says the first.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from gettext import NullTranslations
from unicodedata import combining, normalize

_SLOT = re.compile(r"\{([A-Za-z_]+)\}")
# Unseen, but part of spelling: the soft hyphen, the joiners, and the marks of direction.
UNSEEN = (
    "\u00ad\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069"
)
_BETWEEN_WORDS = str.maketrans("_'\u2019-", "    ", UNSEEN)


class Message:
    """Words that are translated late. Not a Data, for speed. `str` gives it in English."""

    __slots__ = ()

    def render(self, language: "Language") -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.render(ENGLISH)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


# A bare string is the same in every language: a player's own text, a path, an ID or digits.
Text = Message | str


class Language:
    trouble: Text | None = None  # why the player's own catalogue is not being used

    def __init__(self, code: str, catalogue: NullTranslations | None = None) -> None:
        self.code = code
        self._catalogue = catalogue

    def say(self, text: Text) -> str:
        return text if isinstance(text, str) else text.render(self)

    def forms(self, typed: Text) -> list[str]:
        """Every way to type a thing, folded. English always works."""
        listed = self.say(typed) if self is ENGLISH else f"{typed},{self.say(typed)}"
        return [folded(form) for form in listed.split(",") if form.strip()]

    def template(self, context: str, english: str, many: str | None, count: int) -> str:
        catalogue = self._catalogue
        if catalogue is None:
            return english if many is None or count == 1 else many
        if many is None:
            return catalogue.pgettext(context, english) if context else catalogue.gettext(english)
        if context:
            return catalogue.npgettext(context, english, many, count)
        return catalogue.ngettext(english, many, count)


ENGLISH = Language("en")


class _Template(Message):
    __slots__ = ("_key", "_slots")

    def __init__(self, key: tuple[str, str, str | None, int], slots: dict[str, Text | int]) -> None:
        self._key = key
        self._slots = slots

    def render(self, language: Language) -> str:
        template = language.template(*self._key)
        if "{" not in template:
            return template
        pieces = list(_pieces(template))
        for index in range(1, len(pieces), 2):
            name = pieces[index]
            value = self._slots[name.lower()]
            filled = value.render(language) if isinstance(value, Message) else str(value)
            pieces[index] = _capitalised(filled) if name[0].isupper() else filled
        return "".join(pieces)


class _Joined(Message):
    __slots__ = ("_capitals_from", "_parts", "_separator")

    def __init__(self, separator: str, parts: Iterable[Text | None], capitals_from: int | None):
        self._separator = separator
        self._parts = [part for part in parts if part]
        self._capitals_from = capitals_from

    def __bool__(self) -> bool:
        return bool(self._parts)

    def render(self, language: Language) -> str:
        parts = [language.say(part) for part in self._parts]
        if self._capitals_from is not None:
            parts[self._capitals_from :] = map(_capitalised, parts[self._capitals_from :])
        if self._separator == ". " and (stop := _STOP_AFTER_DIGIT.render(language)) != ".":
            ended = (f"{part}{stop if part[-1:].isdigit() else '.'}" for part in parts[:-1])
            return " ".join([*ended, *parts[-1:]])
        return self._separator.join(parts)


class _First(Message):
    __slots__ = ("_typed",)

    def __init__(self, typed: Text) -> None:
        self._typed = typed

    def render(self, language: Language) -> str:
        return language.say(self._typed).partition(",")[0].strip()


def msg(template: str, /, **slots: Text | int) -> Message:
    return _Template(("", template, None, 1), slots)


def msg_in(context: str, template: str, /, **slots: Text | int) -> Message:
    """`context`, such as "braille", keeps apart words that only English spells alike."""
    return _Template((context, template, None, 1), slots)


# Translators: ends a sentence after a digit. Use a semicolon if a voice would read "5." as "fifth".
_STOP_AFTER_DIGIT = msg_in("punctuation", ".")


def plural(one: str, many: str, count: int, /, **slots: Text | int) -> Message:
    """`count` chooses the form, and fills the slot {count}."""
    return _Template(("", one, many, count), {"count": count, **slots})


def plural_in(context: str, one: str, many: str, count: int, /, **slots: Text | int) -> Message:
    return _Template((context, one, many, count), {"count": count, **slots})


def first_form(typed: Text) -> Message:
    return _First(typed)


def sentence(text: Text) -> Message:
    """`text` with a capital."""
    return _Joined("", [text], 0)


def sentences(*parts: Text | None) -> Message:
    """The first part keeps its case, because a square's phrase begins with a small letter."""
    return _Joined(". ", parts, 1)


def clauses(*parts: Text | None) -> Message:
    return _Joined(", ", parts, None)


def joined(separator: str, parts: Iterable[Text | None]) -> Message:
    """`separator` is a space or punctuation, never a word."""
    return _Joined(separator, parts, None)


def all_of(items: Iterable[Text]) -> Text:
    *others, last = items
    # Translators: the end of a list. {others} is one item, or several with commas between.
    return msg("{others} and {last}", others=clauses(*others), last=last) if others else last


def one_of(items: Iterable[Text]) -> Text:
    *others, last = items
    # Translators: the end of a list of choices. {others} is one, or several with commas between.
    return msg("{others} or {last}", others=clauses(*others), last=last) if others else last


def folded(text: str) -> str:
    """`text` as it is looked up: without capitals, accents, or marks between its words."""
    text = text.casefold()
    if not text.isascii():
        text = "".join(c for c in normalize("NFKD", text) if not combining(c))
    return " ".join(text.translate(_BETWEEN_WORDS).split())


def slots_in(template: str) -> set[str]:
    return {name.lower() for name in _SLOT.findall(template)}


@lru_cache(maxsize=2048)
def _pieces(template: str) -> tuple[str, ...]:
    """The template cut at its slots: literal text at even indexes, slot names at odd ones."""
    return tuple(_SLOT.split(template))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
