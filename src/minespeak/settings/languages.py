"""The language setting. Any well-formed code is a value, since a player may add a catalogue."""

import re

from minespeak.base.messages import Language, Message
from minespeak.settings.kinds import AUTO, Choice

# Each is named in itself, so that a player can find theirs from any other.
SHIPPED = {
    "en": "English, inglés, Englisch, anglais, английский",
    "es": "Español, Spanish, castellano, Spanisch, espagnol, espanhol, испанский",
    "de": "Deutsch, German, alemán, allemand, alemão, немецкий",
    "fr": "Français, French, francés, Französisch, французский",
    "pt_BR": "Português, Portuguese, Portugiesisch, portugais, португальский",
    "ru": "Русский, Russian, ruso, Russisch, russe, russo",
}
_CODE = r"([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3}|[a-z]{4})(?:[-_]\w+)?)?(?:[.@].*)?"


class LanguageChoice(Choice):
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
    match = re.fullmatch(_CODE, written.lower())
    return match and (f"{match[1]}_{match[2].upper()}" if match[2] else match[1])
