"""All that reaches a game from outside, inputs apart. Each way in supplies its own."""

import os
import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from minespeak.base.data import Data
from minespeak.base.errors import MinespeakError
from minespeak.base.files import read_bytes, write_new
from minespeak.base.messages import ENGLISH, Language
from minespeak.boards.naming import Reading
from minespeak.play.grammar.vocabulary import in_digits
from minespeak.settings import Settings
from minespeak.storage.store import Store
from minespeak.wording.languages import find_language, system_languages


class World(Data):
    store: Store
    luck: int  # seeds the boards that the player did not seed
    today: Callable[[], str]
    create_file: Callable[[str, bytes], None]
    piped: bool = False  # a program may be playing, so games are assisted
    catalogue_folder: str | None = None  # where a player keeps .po files
    languages: Sequence[str] = ()  # those that the system prefers, best first
    address: str | None = None  # of the web page, for links
    returning_to: str | None = None  # the slot that this tab was in, if the page has been reloaded
    # Given a path and the most megabytes to take.
    read_file: Callable[[str, int], bytes] = staticmethod(
        lambda path, megabytes: read_bytes(os.path.expanduser(path), megabytes)
    )
    # Given a language's code. False if there is no manual, or nobody to show it to.
    open_manual: Callable[[str], bool] = staticmethod(lambda language: False)

    def reading(self, language: Language = ENGLISH) -> Reading:
        """What boards/naming.py needs to read the name of a game."""
        today = date.fromisoformat(self.today())
        return Reading(today, language, partial(in_digits, language), self.read_file)


def real_world(store: Store) -> World:
    """With the machine's own chance, date, files and language."""
    # Four bytes keep a challenge's code short.
    luck, today = int.from_bytes(os.urandom(4), "big"), lambda: time.strftime("%Y-%m-%d")
    return World(store, luck, today, write_new, languages=system_languages())


def language_for(choice: str, own_folder: str | None, preferred: Sequence[str] = ()) -> Language:
    """The language for a value of the language setting. `preferred` are the system's."""
    automatic = choice == Settings.language.default
    for code in preferred if automatic else [choice]:
        if language := find_language(code, own_folder):
            return language
    if automatic:
        return ENGLISH
    raise MinespeakError(Settings.language.refusal(choice))
