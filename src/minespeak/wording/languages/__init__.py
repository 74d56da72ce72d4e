"""The catalogues that ship with the game, and finding the one that a player means."""

import os
from functools import cache
from gettext import GNUTranslations

from minespeak.base.messages import ENGLISH, Language, Text
from minespeak.settings.languages import SHIPPED
from minespeak.wording.languages.own import OwnLanguage
from minespeak.wording.languages.system import own_catalogues

FOLDER = __path__[0]


def find_language(code: str, own_folder: str | None = None) -> Language | None:
    """The nearest to `code`, with any corrections that the player keeps in `own_folder`."""
    primary = code.partition("_")[0]
    if primary == ENGLISH.code:
        return ENGLISH
    own = own_catalogues(own_folder) if own_folder else {}
    known = [*SHIPPED, *own]
    related = (other for other in known if other.partition("_")[0] == primary)
    nearest = code if code in known else next(related, None)
    if nearest not in own:
        return _shipped(nearest) if nearest else None
    return OwnLanguage(nearest, own[nearest], find_language(nearest) or ENGLISH)


def catalogue_problems(own_folder: str) -> dict[str, list[Text]]:
    """What is wrong in each catalogue that the player keeps, by its path."""
    paths = own_catalogues(own_folder).items()
    return {path: OwnLanguage(code, path, ENGLISH).problems for code, path in paths}


@cache
def _shipped(code: str) -> Language:
    with open(os.path.join(FOLDER, f"{code}.mo"), "rb") as file:
        return Language(code, GNUTranslations(file))
