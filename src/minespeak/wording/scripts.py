"""What `check` reports. A script's keywords are English in every language."""

import re

from minespeak.base.errors import MinespeakError, printable, quote, words_of
from minespeak.base.messages import Message, msg, plural

_LONGEST_SHOWN = 2000

# Translators: fills {what} in "{keyword} takes {what}, not {text}".
SQUARE = msg("a row and a column")


def on_line(line: int, error: MinespeakError) -> Message:
    return msg("line {line}: {problem}", line=line, problem=words_of(error))


def mismatch(path: str, line: int, keyword: str, expected: str, actual: str) -> list[Message]:
    lines = [
        msg("{path}, line {line}: mismatch.", path=printable(path), line=line),
        _expected(keyword, printable(expected[:_LONGEST_SHOWN])),
        _found(keyword, actual),
    ]
    if not keyword.endswith(("lacks", "fits", "matches")) and _words(expected) == _words(actual):
        lines.append(msg("They differ only in punctuation."))
    return lines


def _expected(keyword: str, text: str) -> Message:
    match keyword:
        case "says":
            return msg("Expected: {text}", text=text)
        case "contains" | "braille contains":
            return msg("Expected it to contain: {text}", text=text)
        case "lacks" | "braille lacks":
            return msg("Expected it not to contain: {text}", text=text)
        case "matches":
            # Translators: {text} is a regular expression.
            return msg("Expected it to match: {text}", text=text)
        case "mistakes":
            return msg("Expected mistakes: {text}", text=text)
        case "brailles":
            return msg("Expected braille: {text}", text=text)
        case "braille fits":
            return plural(
                "Expected at most {count} cell", "Expected at most {count} cells", int(text)
            )
    # Translators: {keyword} is a script's word, such as event or phase, and stays in English.
    return msg("Expected the {keyword}: {text}", keyword=keyword.removesuffix("s"), text=text)


def _found(keyword: str, text: str) -> Message:
    if keyword in ("says", "contains", "lacks", "matches"):
        return msg("The game said: {text}", text=text)
    if keyword == "mistakes":
        return msg("Mistakes made: {text}", text=text)
    if keyword == "braille fits":
        return plural(
            "The braille took {count} cell: {text}",
            "The braille took {count} cells: {text}",
            len(text),
            text=text,
        )
    name = keyword.split()[0].removesuffix("s")
    # Translators: {keyword} is a script's word, such as event or phase, and stays in English.
    return msg("The {keyword} was: {text}", keyword=name, text=text)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def updated(path: str, line: int, old: str, new: str) -> list[Message]:
    return [
        msg("{path}, line {line}: updated.", path=printable(path), line=line),
        # Translators: the words that a line of a script expected before, and expects now.
        msg("Was: {text}", text=printable(old[:_LONGEST_SHOWN])),
        msg("Now: {text}", text=new),
    ]


def not_understood(path: str, line: int, text: str, reply: str) -> Message:
    # Translators: {text} is a command in a script, and {reply} is what the game answered.
    return msg(
        "{path}, line {line}: {text} was not understood. The game said: {reply}",
        path=printable(path),
        line=line,
        text=quote(text),
        reply=reply,
    )


def idle(path: str, line: int) -> Message:
    # Translators: "start" is a keyword of scripts, and stays in English.
    return msg(
        "{path}, line {line}: passed over, since it belongs to no start line.",
        path=printable(path),
        line=line,
    )


def skipped(path: str) -> Message:
    return msg("{path}: skipped, since it is not a script.", path=printable(path))


def no_scripts(folder: str) -> Message:
    return msg("{path} holds no script that ends in .minespeak or .txt", path=printable(folder))


def summary(path: str, checked: int, failed: int) -> Message:
    if not failed:
        return plural(
            "{path}: {count} expectation held.",
            "{path}: {count} expectations held.",
            checked,
            path=printable(path),
        )
    return plural(
        "{path}: {failed} of {count} expectation failed.",
        "{path}: {failed} of {count} expectations failed.",
        checked,
        path=printable(path),
        failed=failed,
    )


def lines_updated(count: int) -> Message:
    return plural("{count} line updated.", "{count} lines updated.", count)


def lines_not_understood(count: int) -> Message:
    return plural("{count} line was not understood.", "{count} lines were not understood.", count)


def total(passed: int, scripts: int) -> Message:
    return plural(
        "Total: {passed} of {count} script passed.",
        "Total: {passed} of {count} scripts passed.",
        scripts,
        passed=passed,
    )
