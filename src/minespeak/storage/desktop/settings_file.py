"""settings.toml. It belongs to the player: an edit changes one value and keeps everything else."""

import os
import re
import tomllib
from collections.abc import Callable, MutableMapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from minespeak.base import files, keys
from minespeak.base.errors import MinespeakError, in_file, words_of
from minespeak.base.messages import msg
from minespeak.events.notices import Notice
from minespeak.settings import KEYS_TABLE, SETTINGS, SYSTEM, Value, find_setting
from minespeak.settings.kinds import Choice
from minespeak.storage.desktop.folders import locked
from minespeak.wording.storage import SettingsMistakes, UnreadableSettings

_LIMIT_MB = 1
_HIDDEN = "#\ue000"  # hides a line from the parsers; no editor writes this character
_MOST_BAD_LINES = 30
_VALUES = {"true", "false", "on", "off"}.union(
    *(setting.offered for setting in SETTINGS.values() if isinstance(setting, Choice))
)
# Web pages and word processors bring these, and nobody can see or hear them.
_ODD_SPACE = r"[^\S\t\n ]|[\u200b\u2060\ufeff]"


def read(path: str) -> tuple[dict[str, object], list[Notice]]:
    """Whatever can be read, and news of what cannot."""
    try:
        if not (content := _content(path)):
            return {}, []
        values, _, bad_lines = _parse_around_mistakes(files.decode(content))
    except MinespeakError as error:
        return {}, [SettingsMistakes((words_of(error),))]
    return values, [UnreadableSettings(tuple(bad_lines))] if bad_lines else []


def write_setting(path: str, name: str, value: Value) -> None:
    def change(document: MutableMapping[str, Any]) -> None:
        spellings = [written for written in document if find_setting(written) is SETTINGS[name]]
        for written in spellings or [name]:
            document[written] = SYSTEM if value is None else value

    def make_way(text: str) -> str:
        """A broken line for the setting becomes a comment, and its commented default is used."""
        text = re.sub(rf"(?im)^{_HIDDEN}(?=\s*{name}\s*[=:])", "# ", text)
        if any(find_setting(written) is SETTINGS[name] for written in read(path)[0]):
            return text
        return re.sub(rf"(?m)^# (?={re.escape(_default_line(name))}$)", "", text, count=1)

    _edit(path, change, make_way)


def write_key(path: str, key: str, command: str | None) -> None:
    def change(document: MutableMapping[str, Any]) -> None:
        name = next((name for name in document if name.lower() == KEYS_TABLE), KEYS_TABLE)
        table = document.setdefault(name, {})
        if not isinstance(table, MutableMapping):
            raise MinespeakError(msg("in settings.toml, {name} is not a table", name=KEYS_TABLE))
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


def _content(path: str) -> bytes:
    return files.read_bytes(path, _LIMIT_MB) if os.path.exists(path) else b""


def _edit(
    path: str,
    change: Callable[[MutableMapping[str, Any]], None],
    make_way: Callable[[str], str] = str,
) -> None:
    try:
        with locked(path):  # or the later of two games would undo the other's change
            with in_file(os.path.basename(path)):
                text = files.decode(_content(path), strict=True) or _template()
            document = tomlkit.parse(make_way(_parse_around_mistakes(text)[1]))
            change(document)
            edited = tomlkit.dumps(document).replace(_HIDDEN, "")
            edited = edited.replace("\n", "\r\n" if "\r\n" in text else "\n")
            files.write_whole(path, edited.encode())
    except TOMLKitError as error:
        raise MinespeakError(files.cause(error)) from error
    except OSError as error:
        raise files.cannot_write(path, error) from error


def _default_line(name: str) -> str:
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


def _parse_around_mistakes(text: str) -> tuple[dict[str, object], str, list[int]]:
    """The values, the text with its bad lines hidden, and the numbers of those lines.

    So a mistake costs only its own line.
    """
    lines = re.split("\r\n?|\n", text)
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if _is_title(lines[first]):
        lines[first] = _HIDDEN + lines[first]
    bad_lines: list[int] = []
    try:
        lines = [_with_plain_spaces(line) for line in lines]
        for _ in range(_MOST_BAD_LINES):
            try:
                return tomllib.loads("\n".join(lines) + "\n"), "\n".join(lines), sorted(bad_lines)
            except tomllib.TOMLDecodeError as error:
                number = _line_at_fault(str(error), lines)
                lines[number - 1] = _HIDDEN + lines[number - 1]
                bad_lines.append(number)
    except (RecursionError, ValueError):  # endless brackets, or a number of endless digits
        pass
    raise MinespeakError(msg("too much is not TOML for any of it to be read"))


def _is_title(line: str) -> bool:
    """A line that ends in a value is no title, but a setting that lacks its equals sign."""
    if not re.fullmatch(r"\s*\w[^=]*", line):
        return False
    last = line.split()[-1].lower()
    return not (last in _VALUES or re.fullmatch(r'-?\d{1,3}|.*"', last))


def _with_plain_spaces(line: str) -> str:
    return line if line.isascii() or _parses(line) else re.sub(_ODD_SPACE, " ", line)


def _line_at_fault(message: str, lines: list[str]) -> int:
    """An unclosed quote or bracket is reported where the parser gave up, often lines later."""
    reported = re.search(r"at line (\d+)", message)
    last = min(int(reported[1]), len(lines)) if reported else len(lines)
    return next((number for number, line in enumerate(lines[:last], 1) if not _parses(line)), last)


def _parses(line: str) -> bool:
    try:
        tomllib.loads(line)
    except tomllib.TOMLDecodeError:
        return False
    return True
