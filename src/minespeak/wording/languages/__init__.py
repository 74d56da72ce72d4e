"""The catalogues that ship with the game, and finding the one that a player means."""

import io
import pkgutil
from collections.abc import Collection
from functools import cache
from gettext import GNUTranslations

from minespeak.base.messages import ENGLISH, Language, Text, msg
from minespeak.settings.languages import SHIPPED
from minespeak.wording.languages.system import own_catalogues


def find_language(code: str, own_folder: str | None = None) -> Language | None:
    """The nearest to `code`, with any corrections that the player keeps in `own_folder`."""
    primary = code.partition("_")[0]
    if primary == ENGLISH.code:
        return ENGLISH
    shipped = _nearest(code, SHIPPED)
    own = own_catalogues(own_folder) if own_folder else {}
    if "_" in code and code in SHIPPED:  # another region's corrections do not apply
        own = {name: path for name, path in own.items() if name in (code, primary)}
    beneath = _shipped(shipped) if shipped else None
    if not (nearest := _nearest(code, own)):
        return beneath
    from minespeak.wording.languages.own import OwnLanguage  # a browser has no polib

    return OwnLanguage(code if code in SHIPPED else nearest, own[nearest], beneath or ENGLISH)


def _nearest(code: str, known: Collection[str]) -> str | None:
    """The code itself, else its language with no region, else with any."""
    primary = code.partition("_")[0]
    related = (other for other in known if other.partition("_")[0] == primary)
    return next((other for other in (code, primary, *related) if other in known), None)


def catalogue_problems(own_folder: str) -> dict[str, list[Text]]:
    """What is wrong in each catalogue that the player keeps, by its path."""
    from minespeak.wording.languages.own import OwnLanguage

    return {
        path: [msg("English cannot be replaced, since programs depend on its words")]
        if find_language(code) is ENGLISH
        else OwnLanguage(code, path, ENGLISH).problems
        for code, path in own_catalogues(own_folder).items()
    }


@cache
def _shipped(code: str) -> Language:
    catalogue = pkgutil.get_data(__name__, f"{code}.mo")  # in a browser the package is a zip
    return Language(code, GNUTranslations(io.BytesIO(catalogue or b"")))
