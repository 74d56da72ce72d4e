"""settings.toml. It belongs to the player: an edit changes one value and keeps everything else."""

import os
import re
from collections.abc import Callable, MutableMapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from minespeak.base import files, keys
from minespeak.base.errors import MinespeakError, in_file, words_of
from minespeak.base.messages import msg
from minespeak.events.notices import Notice
from minespeak.settings import KEYS_TABLE, SETTINGS, SYSTEM, Value, find_setting
from minespeak.storage.desktop.locking import locked
from minespeak.storage.desktop.settings_text import HIDDEN, parse_around_mistakes
from minespeak.wording.storage import SettingsMistakes, UnreadableSettings

_LIMIT_MB = 1


def read(path: str) -> tuple[dict[str, object], list[Notice]]:
    """Whatever can be read, and news of what cannot."""
    try:
        if not (content := _content(path)):
            return {}, []
        values, _, bad_lines = parse_around_mistakes(files.decode(content))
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
        text = re.sub(rf"(?im)^{HIDDEN}(?=\s*{name}\s*[=:])", "# ", text)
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
            document = tomlkit.parse(make_way(parse_around_mistakes(text)[1]))
            change(document)
            edited = tomlkit.dumps(document).replace(HIDDEN, "")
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
