"""The kinds of setting: what each can hold, how it is said, and how it is read."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Self, TypeVar, cast, overload

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import (
    ENGLISH,
    Language,
    Message,
    Text,
    first_form,
    folded,
    msg,
    msg_in,
    one_of,
)
from minespeak.settings import views

T = TypeVar("T")
Value = str | int | bool | None

SYSTEM = "system"
# Translators: a setting's value. The word must suit any setting, whatever its gender.
ON = msg_in("typed", "on, true, yes")
# Translators: a setting's value. The word must suit any setting, whatever its gender.
OFF = msg_in("typed", "off, false, no")
# Translators: a setting's value, as in "voice none".
NONE = msg_in("typed", "none, off")
# Translators: a setting's value: the game chooses.
AUTO = msg_in("typed", "auto")
# Translators: the value of a rate or a volume that is left to the player's system.
_SYSTEM = msg_in("typed", "system")
# Translators: puts a setting or a key back as it came.
DEFAULT = msg_in("typed", "default")
# Translators: before a negative number.
_MINUS = msg_in("typed", "minus")
_PERCENT = msg_in("typed", "percent")
# Each language is named in itself, so that a player can find theirs from any other.
SHIPPED = {
    "en": "English, inglés, Englisch, anglais, английский",
    "es": "Español, Spanish, castellano, Spanisch, espagnol, espanhol, испанский",
    "de": "Deutsch, German, alemán, allemand, alemão, немецкий",
    "fr": "Français, French, francés, Französisch, французский",
    "pt_BR": "Português, Portuguese, Portugiesisch, portugais, португальский",
    "ru": "Русский, Russian, ruso, Russisch, russe, russo",
}
_LANGUAGE_CODE = r"([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3}|[a-z]{4})(?:[-_]\w+)?)?(?:[.@].*)?"


class Setting(Generic[T]):
    """`name` and `text` are IDs, which files and scripts store. The rest is translated."""

    def __init__(self, default: T, typed: Message, about: Message) -> None:
        self.default = default
        self.typed = typed
        self.spoken = first_form(typed)
        self.about = about
        self.scope = views.ANYWHERE

    def only_in(self, scope: views.Views) -> Self:
        self.scope = scope
        return self

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, settings: None, owner: type) -> Self: ...
    @overload
    def __get__(self, settings: object, owner: type) -> T: ...
    def __get__(self, settings: Any, owner: type) -> Self | T:
        return self if settings is None else cast(T, settings.chosen.get(self.name, self.default))

    @property
    def offered(self) -> Sequence[T]:
        """The values that the menu lists."""
        raise NotImplementedError

    @property
    def allowed(self) -> Text:
        return one_of(map(self.say, self.offered))

    def text(self, value: T) -> str:
        return str(value)

    def typed_value(self, value: T) -> Text:
        return self.text(value)

    def say(self, value: T) -> Text:
        return first_form(self.typed_value(value))

    def parse(self, written: object, language: Language = ENGLISH) -> T:
        """From typed words or from a TOML value."""
        try:
            return self._parse(str(written).strip().lower(), language)
        except LookupError:
            raise MinespeakError(self.refusal(str(written))) from None

    def refusal(self, written: str) -> Message:
        return msg(
            "{setting} can be {allowed}, not {written}",
            setting=self.spoken,
            allowed=self.allowed,
            written=quote(written),
        )

    def _parse(self, written: str, language: Language) -> T:
        word = folded(written)
        for tongue in (ENGLISH, language):
            for value in self.offered:
                if word in tongue.forms(self.typed_value(value)):
                    return value
        raise LookupError(written)


class Choice(Setting[str]):
    """`choices` gives each value's typed forms. The first is the default."""

    def __init__(self, typed: Message, about: Message, choices: Mapping[str, Text]) -> None:
        super().__init__(next(iter(choices)), typed, about)
        self._choices = choices

    @property
    def offered(self) -> Sequence[str]:
        return tuple(self._choices)

    def typed_value(self, value: str) -> Text:
        return self._choices.get(value, value)


class Switch(Setting[bool]):
    @property
    def offered(self) -> Sequence[bool]:
        return (True, False)

    def text(self, value: bool) -> str:
        return "on" if value else "off"

    def typed_value(self, value: bool) -> Text:
        return ON if value else OFF


class Amount(Setting[int | None]):
    """A number up to 100. A default of None leaves it to the player's system."""

    def __init__(self, lowest: int, default: int | None, typed: Message, about: Message) -> None:
        super().__init__(default, typed, about)
        self._lowest = lowest

    @property
    def offered(self) -> Sequence[int | None]:
        return [*([None] if self.default is None else []), *range(self._lowest, 101, 10)]

    @property
    def allowed(self) -> Text:
        lowest = self.say(self._lowest)
        if self.default is None:
            return msg("{lowest} to 100, or {system}", lowest=lowest, system=self.say(None))
        return msg("{lowest} to 100", lowest=lowest)

    def text(self, value: int | None) -> str:
        return SYSTEM if value is None else str(value)

    def say(self, value: int | None) -> Text:
        if value is None:
            return first_form(_SYSTEM)
        return msg("minus {number}", number=-value) if value < 0 else str(value)

    def _parse(self, written: str, language: Language) -> int | None:
        word = folded(written)
        if word in language.forms(DEFAULT):
            return self.default
        if self.default is None and word in language.forms(_SYSTEM):
            return None
        minus, percent = ("|".join(map(re.escape, language.forms(w))) for w in (_MINUS, _PERCENT))
        number = re.fullmatch(rf"((?:{minus}) )?\+?([0-9]{{1,3}}) ?(?:%|{percent})?", word)
        if not number:
            raise LookupError(written)
        level = -int(number[2]) if number[1] or written.startswith("-") else int(number[2])
        if not self._lowest <= level <= 100:
            raise LookupError(level)
        return level


class Colour(Choice):
    """A colour by name, or as a web page writes it. Its value is always "#rrggbb"."""

    def __init__(self, default: str, typed: Message, about: Message) -> None:
        super().__init__(typed, about, _COLOURS)
        self.default = default

    @property
    def allowed(self) -> Text:
        code = msg("a code such as #ffcc00")
        return one_of([*map(self.say, self.offered), code])

    def _parse(self, written: str, language: Language) -> str:
        code = re.fullmatch("#?([0-9a-f]{6})", written)
        return f"#{code[1]}" if code else super()._parse(written, language)


_COLOURS = {
    "#000000": msg_in("typed colour", "black"),
    "#ffffff": msg_in("typed colour", "white"),
    "#ffff00": msg_in("typed colour", "yellow"),
    "#ffa500": msg_in("typed colour", "orange"),
    "#ff0000": msg_in("typed colour", "red"),
    "#00ff00": msg_in("typed colour", "green"),
    "#00ffff": msg_in("typed colour", "cyan"),
    "#000080": msg_in("typed colour", "blue"),
    "#ff00ff": msg_in("typed colour", "magenta"),
}


class LanguageChoice(Choice):
    """Any well-formed code is a value, since a player may add a catalogue."""

    def __init__(self, typed: Message, about: Message) -> None:
        super().__init__(typed, about, {"auto": AUTO, **SHIPPED})

    def _parse(self, written: str, language: Language) -> str:
        try:
            return super()._parse(written, language)
        except LookupError:
            if code := standard_code(written):
                return code
            raise


def standard_code(written: str) -> str | None:
    """Such as pt_BR, from pt-br or from a locale's name such as pt_BR.UTF-8."""
    match = re.fullmatch(_LANGUAGE_CODE, written.lower())
    return match and (f"{match[1]}_{match[2].upper()}" if match[2] else match[1])
