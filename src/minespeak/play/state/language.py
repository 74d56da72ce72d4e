"""Choosing the language that a session speaks."""

from collections.abc import Sequence

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import ENGLISH, Language, msg
from minespeak.settings import Settings
from minespeak.wording.languages import find_language


def language_for(choice: str, own_folder: str | None, preferred: Sequence[str] = ()) -> Language:
    """`choice` is a value of the language setting. `preferred` are the system's."""
    automatic = choice == Settings.language.default
    for code in preferred if automatic else [choice]:
        if language := find_language(code, own_folder):
            return language
    if automatic:
        return ENGLISH
    raise MinespeakError(
        msg(
            "{setting} can be {allowed}, not {written}",
            setting=Settings.language.spoken,
            allowed=Settings.language.allowed,
            written=quote(choice),
        )
    )
