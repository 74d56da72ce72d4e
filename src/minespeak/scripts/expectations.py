"""What a script can expect of an announcement."""

import re
from collections.abc import Callable
from operator import attrgetter, contains, eq
from typing import NamedTuple

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg, one_of
from minespeak.events.reply import Reply
from minespeak.rules.board import Phase
from minespeak.wording.arguments import NUMBER, takes
from minespeak.wording.scripts import SQUARE

NOTHING = "nothing"
EMPTY = '""'  # stands for no words, since a keyword alone is a mistake
WORDING = ("says", "brailles")  # what --update rewrites


class _Test(NamedTuple):
    actual: Callable[[Reply], object]
    passes: Callable[[str, str], bool]  # given the actual and the expected text


def _lacks(actual: str, expected: str) -> bool:
    return expected not in actual


def _fits(actual: str, expected: str) -> bool:
    return len(actual) <= int(expected)


def _place(square: tuple[int, int] | None) -> str:
    return f"{square[0]} {square[1]}" if square else NOTHING


TESTS = {
    "says": _Test(attrgetter("speech"), eq),
    "contains": _Test(attrgetter("speech"), contains),
    "lacks": _Test(attrgetter("speech"), _lacks),
    "brailles": _Test(attrgetter("braille"), eq),
    "braille contains": _Test(attrgetter("braille"), contains),
    "braille lacks": _Test(attrgetter("braille"), _lacks),
    "braille fits": _Test(attrgetter("braille"), _fits),
    "sounds": _Test(lambda reply: " ".join(reply.sounds) or NOTHING, eq),
    "event": _Test(attrgetter("event"), eq),
    "phase": _Test(attrgetter("phase"), eq),
    "cursor": _Test(lambda reply: _place(reply.cursor), eq),
    "other": _Test(lambda reply: _place(reply.other), eq),
    "score": _Test(attrgetter("score"), eq),
}
KEYWORDS = tuple(dict.fromkeys(name.split()[0] for name in TESTS))


class Expect(NamedTuple):
    line: int
    keyword: str
    text: str

    def actual(self, reply: Reply) -> str:
        return str(TESTS[self.keyword].actual(reply))

    def holds(self, actual: str) -> bool:
        passes = TESTS[self.keyword].passes
        if passes is _fits:  # every space takes a cell
            return passes(actual, self.text)
        return passes(_plain(actual), _plain(self.text))


def parse_expectation(line: int, keyword: str, text: str) -> Expect:
    if keyword == "braille":
        test, *rest = text.split(None, 1) or [""]
        if f"braille {test.lower()}" not in TESTS:
            raise MinespeakError(takes(keyword, one_of(["contains", "lacks", "fits"]), text))
        keyword, text = f"braille {test.lower()}", "".join(rest)
    if keyword == "phase":
        phases = [phase.value for phase in Phase]
        if _plain(text) not in phases:
            raise MinespeakError(takes(keyword, one_of(phases), text))
    elif keyword == "cursor" or (keyword == "other" and _plain(text) != NOTHING):
        square = re.fullmatch(r"(?:row )?([0-9]{1,3})[ ,]+(?:column )?([0-9]{1,3})", _plain(text))
        if not square:
            raise MinespeakError(takes(keyword, SQUARE, text))
        text = f"{int(square[1])} {int(square[2])}"
    elif keyword in ("score", "braille fits"):
        number = re.fullmatch("([0-9]{1,9})(?: cells?)?", _plain(text))
        if not number:
            raise MinespeakError(takes(keyword, NUMBER, text))
        text = str(int(number[1]))
    elif not text:
        raise MinespeakError(msg("{keyword} needs the words to expect", keyword=keyword))
    return Expect(line, keyword, text)


def _plain(text: str) -> str:
    """Letter case, spacing and quotes around the whole cannot be heard."""
    return re.sub(r'^"(.*)"$', r"\1", " ".join(text.casefold().split()))
