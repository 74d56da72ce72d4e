"""The language of what a command prints outside a game: help, errors and reports."""

import os
import sys
from contextlib import suppress
from itertools import pairwise

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import ENGLISH, Language
from minespeak.play.state.world import language_for
from minespeak.settings import Settings, find_setting
from minespeak.storage.desktop import folders, settings_file
from minespeak.wording.languages import system_languages


def language_of(arguments: list[str], at_a_window: bool = False) -> Language:
    """--language if given. Else a person gets their own language, and a program gets English."""
    words = [part for word in arguments for part in word.split("=", 1)]
    asked = [value for name, value in pairwise(words) if name == "--language"]
    person = sys.stdin.isatty() and sys.stdout.isatty() and "--json" not in arguments
    if not (asked or person or at_a_window or "--window" in arguments):
        return ENGLISH
    folder = folders.settings_folder()
    with suppress(MinespeakError):  # whoever parses the arguments names the mistake
        choice = Settings.language.parse(asked[-1] if asked else _stored(folder))
        return language_for(choice, folder, system_languages())
    return ENGLISH


def _stored(folder: str) -> object:
    values = settings_file.read(os.path.join(folder, folders.SETTINGS_FILE))[0]
    chosen = (value for name, value in values.items() if find_setting(name) is Settings.language)
    return next(chosen, Settings.language.default)
