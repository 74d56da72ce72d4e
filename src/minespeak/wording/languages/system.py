"""What the player's computer says of their language."""

import os
import sys

from minespeak.settings.languages import standard_code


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
