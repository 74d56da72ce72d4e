"""settings.toml. It belongs to the player: an edit changes one value and keeps everything else."""

import os
import re
from collections.abc import Callable, MutableMapping
from typing import Any

from minespeak.base import files, keys
from minespeak.base.errors import MinespeakError
from minespeak.settings import SETTINGS, SYSTEM, Value, find_setting
from minespeak.wording import notices

KEYS_TABLE = "keys"
_LIMIT_MB = 1
_MOST_BAD_LINES = 30
_SET_ASIDE = "#\ue000"  # hides a line from the parsers; no editor writes this character


def read(path: str) -> tuple[dict[str, object], list[str]]:
    """Whatever can be read, and a few words on each line that cannot."""
    try:
        text = _text(path)
        if text is None:
            return {}, []
        values, _, bad_lines = _parse_around_mistakes(text)
    except MinespeakError as error:
        return {}, [str(error)]
    return values, [notices.settings_lines(bad_lines)] if bad_lines else []


def write_setting(path: str, name: str, value: Value) -> None:
    def change(document: MutableMapping[str, Any]) -> None:
        spellings = [written for written in document if find_setting(written) is SETTINGS[name]]
        for written in spellings or [name]:
            document[written] = SYSTEM if value is None else value

    def make_way(text: str) -> str:
        """A broken line for the setting becomes a comment, and its commented default is used."""
        text = re.sub(rf"(?im)^{_SET_ASIDE}(?=\s*{name}\s*[=:])", "# ", text)
        if any(find_setting(written) is SETTINGS[name] for written in read(path)[0]):
            return text
        return re.sub(rf"(?m)^# (?={re.escape(_default_line(name))}$)", "", text, count=1)

    _edit(path, change, make_way)


def write_key(path: str, key: str, command: str | None) -> None:
    def change(document: MutableMapping[str, Any]) -> None:
        name = next((name for name in document if name.lower() == KEYS_TABLE), KEYS_TABLE)
        table = document.setdefault(name, {})
        if not isinstance(table, MutableMapping):
            raise MinespeakError(f"in settings.toml, {KEYS_TABLE} is not a table")
        spellings = [written for written in table if _names_key(written, key)]
        for written in spellings or [key]:
            if command:
                table[written] = command
            else:
                table.pop(written, None)

    _edit(path, change)


def _names_key(written: str, key: str) -> bool:
    try:
        return keys.parse(written).lower() == key
    except MinespeakError:
        return False


def _text(path: str) -> str | None:
    return files.decode(files.read_bytes(path, _LIMIT_MB)) if os.path.exists(path) else None


def _parse_around_mistakes(text: str) -> tuple[dict[str, object], str, list[int]]:
    """The values, the text with its bad lines hidden, and the numbers of those lines."""
    import tomllib

    lines = text.replace("\r\n", "\n").split("\n")
    bad_lines: list[int] = []
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    title = re.fullmatch(r"\s*(\w+)[^=]*", lines[first])
    if title and not find_setting(title[1]):
        lines[first] = _SET_ASIDE + lines[first]
    for _ in range(_MOST_BAD_LINES):
        try:
            return tomllib.loads("\n".join(lines) + "\n"), "\n".join(lines), sorted(bad_lines)
        except tomllib.TOMLDecodeError as error:
            number = _line_at_fault(str(error), lines)
            lines[number - 1] = _SET_ASIDE + lines[number - 1]
            bad_lines.append(number)
        except (RecursionError, ValueError):  # endless brackets, or a number of endless digits
            break
    raise MinespeakError("too much is not TOML for any of it to be read")


def _line_at_fault(message: str, lines: list[str]) -> int:
    """An unclosed quote or bracket is reported where the parser gave up, often lines later."""
    import tomllib

    reported = re.search(r"at line (\d+)", message)
    last = min(int(reported[1]), len(lines)) if reported else len(lines)
    for number, line in enumerate(lines[:last], 1):
        try:
            tomllib.loads(line)
        except tomllib.TOMLDecodeError:
            return number
    return last


def _edit(
    path: str,
    change: Callable[[MutableMapping[str, Any]], None],
    make_way: Callable[[str], str] = str,
) -> None:
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    text = _text(path) or _template()
    try:
        document = tomlkit.parse(make_way(_parse_around_mistakes(text)[1]))
        change(document)
        os.makedirs(os.path.dirname(path), exist_ok=True)
    except (TOMLKitError, OSError) as error:
        raise MinespeakError(files.cause(error)) from error
    edited = tomlkit.dumps(document).replace(_SET_ASIDE, "")
    files.write_whole(path, edited.replace("\n", "\r\n" if "\r\n" in text else "\n").encode())


def _default_line(name: str) -> str:
    import tomlkit

    default = SETTINGS[name].default
    return tomlkit.dumps({name: SYSTEM if default is None else default}).strip()


def _template() -> str:
    """Defaults are commented out, so that a later release can improve them."""
    lines = ["# Minespeak settings. The set command and the menu edit this file, and so can you."]
    for name, setting in SETTINGS.items():
        allowed = "true or false" if isinstance(setting.default, bool) else setting.allowed
        lines += ["", f"# {setting.about}: {allowed}.", f"# {_default_line(name)}"]
    lines += ["", f"[{KEYS_TABLE}]", '# A key and its command, such as i = "up" or r = "none".', ""]
    return "\n".join(lines)
