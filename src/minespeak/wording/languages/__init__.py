"""Finding the language that a player means: the system's, and its catalogue, shipped or own."""

import io
import os
import pkgutil
import sys
from collections.abc import Collection
from functools import cache
from gettext import GNUTranslations

from minespeak.base.messages import ENGLISH, Language, Text, msg
from minespeak.settings.kinds import SHIPPED, standard_code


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


def system_languages() -> list[str]:
    """The codes that the player prefers, best first."""
    # The order is gettext's: LANGUAGE lists preferences, unless the locale is C.
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(os.environ.get, variables)), None)
    if locale is None:
        names = _desktop_languages()
    else:
        listed = os.environ.get("LANGUAGE", "").split(":") if standard_code(locale) else []
        names = [*listed, locale]
    return [code for code in map(standard_code, names) if code]


def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
        try:
            with open(path, "rb") as file:
                return list(map(str, plistlib.load(file).get("AppleLanguages", [])))
        except (OSError, ValueError):
            return []
    return []


def own_catalogues(folder: str) -> dict[str, str]:
    """The path of each file there that is named like it.po, by its code."""
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        return {}
    return {
        code: os.path.join(folder, name)
        for name in names
        if name.lower().endswith(".po") and (code := standard_code(name[:-3]))
    }
