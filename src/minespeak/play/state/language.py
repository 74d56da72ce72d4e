"""Choosing the language that a session speaks."""

import os
from collections.abc import Callable

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import ENGLISH, Language, msg
from minespeak.settings import Settings
from minespeak.storage.folders import store_and_settings_paths


def own_catalogue_folder() -> str:
    return os.path.dirname(store_and_settings_paths()[1])


def language_for(choice: str, own_folder: Callable[[], str] | None) -> Language:
    """`choice` is a value of the language setting."""
    if choice == ENGLISH.code:
        return ENGLISH
    from minespeak.wording.languages import find_language
    from minespeak.wording.languages.system import system_languages

    automatic = choice == Settings.language.default
    for code in system_languages() if automatic else [choice]:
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
