"""Parsing the text of settings.toml so that a mistake costs only its own line."""

import re
import tomllib

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg
from minespeak.settings import SETTINGS
from minespeak.settings.kinds import Choice

HIDDEN = "#\ue000"  # hides a line from the parsers; no editor writes this character
_MOST_BAD_LINES = 30
_VALUES = {"true", "false", "on", "off"}.union(
    *(setting.offered for setting in SETTINGS.values() if isinstance(setting, Choice))
)
# Web pages and word processors bring these, and nobody can see or hear them.
_ODD_SPACE = r"[^\S\t\n ]|[\u200b\u2060\ufeff]"


def parse_around_mistakes(text: str) -> tuple[dict[str, object], str, list[int]]:
    """The values, the text with its bad lines hidden, and the numbers of those lines."""
    lines = re.split("\r\n?|\n", text)
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if _is_title(lines[first]):
        lines[first] = HIDDEN + lines[first]
    bad_lines: list[int] = []
    try:
        lines = [_with_plain_spaces(line) for line in lines]
        for _ in range(_MOST_BAD_LINES):
            try:
                return tomllib.loads("\n".join(lines) + "\n"), "\n".join(lines), sorted(bad_lines)
            except tomllib.TOMLDecodeError as error:
                number = _line_at_fault(str(error), lines)
                lines[number - 1] = HIDDEN + lines[number - 1]
                bad_lines.append(number)
    except (RecursionError, ValueError):  # endless brackets, or a number of endless digits
        pass
    raise MinespeakError(msg("too much is not TOML for any of it to be read"))


def _is_title(line: str) -> bool:
    """One that ends in a value is a setting that lacks its equals sign."""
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
