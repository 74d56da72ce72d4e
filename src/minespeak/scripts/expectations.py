"""What a script can expect of an announcement."""

import re
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from minespeak.base.errors import NUMBER, MinespeakError, takes
from minespeak.base.messages import msg, one_of
from minespeak.events.reply import Reply
from minespeak.rules.board import Phase
from minespeak.wording.scripts import SQUARE

NOTHING = "nothing"
EMPTY = '""'  # stands for no words, since a keyword alone is a mistake
WORDING = ("says", "brailles")  # what --update rewrites
_SPOKEN_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_BRAILLE_NUMBER = re.compile(r"\d+(?:\.\d+)*")  # in braille, 3,5 is a row and a column


class _Test(NamedTuple):
    actual: Callable[[Reply], object]
    passes: Callable[[str, str], bool]  # given the actual and the expected text


def _equals(actual: str, expected: str) -> bool:
    return _plain(actual) == _plain(expected)


def _contains(actual: str, expected: str, number: re.Pattern[str] = _SPOKEN_NUMBER) -> bool:
    """Neither end of the part may cut a number: "column 1" is no part of "column 15"."""
    whole, part = _plain(actual), _plain(expected)
    cuts = {at for found in number.finditer(whole) for at in range(found.start() + 1, found.end())}
    starts = (at for at in range(len(whole) + 1) if whole.startswith(part, at))
    return any(cuts.isdisjoint((at, at + len(part))) for at in starts)


def _lacks(actual: str, expected: str, number: re.Pattern[str] = _SPOKEN_NUMBER) -> bool:
    return not _contains(actual, expected, number)


def _matches(actual: str, expected: str) -> bool:
    return bool(_pattern(expected).search(" ".join(actual.split())))


def _fits(actual: str, expected: str) -> bool:
    return len(actual) <= int(expected)


def _place(square: tuple[int, int] | None) -> str:
    return f"{square[0]} {square[1]}" if square else NOTHING


TESTS = {
    "says": _Test(attrgetter("speech"), _equals),
    "contains": _Test(attrgetter("speech"), _contains),
    "lacks": _Test(attrgetter("speech"), _lacks),
    "matches": _Test(attrgetter("speech"), _matches),
    "brailles": _Test(attrgetter("braille"), _equals),
    "braille contains": _Test(attrgetter("braille"), partial(_contains, number=_BRAILLE_NUMBER)),
    "braille lacks": _Test(attrgetter("braille"), partial(_lacks, number=_BRAILLE_NUMBER)),
    "braille fits": _Test(attrgetter("braille"), _fits),
    "sounds": _Test(lambda reply: " ".join(reply.sounds) or NOTHING, _equals),
    "event": _Test(attrgetter("event"), _equals),
    "phase": _Test(attrgetter("phase"), _equals),
    "cursor": _Test(lambda reply: _place(reply.cursor), _equals),
    "other": _Test(lambda reply: _place(reply.other), _equals),
    "score": _Test(attrgetter("score"), _equals),
    "mistakes": _Test(lambda reply: NOTHING if reply.mistakes is None else reply.mistakes, _equals),
}
KEYWORDS = tuple(dict.fromkeys(name.split()[0] for name in TESTS))


class Expect(NamedTuple):
    line: int
    keyword: str
    text: str

    def actual(self, reply: Reply) -> str:
        return str(TESTS[self.keyword].actual(reply))

    def holds(self, actual: str) -> bool:
        return TESTS[self.keyword].passes(actual, self.text)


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
    elif keyword in ("score", "braille fits") or (
        keyword == "mistakes" and _plain(text) != NOTHING
    ):
        number = re.fullmatch("([0-9]{1,9})(?: cells?)?", _plain(text))
        if not number:
            raise MinespeakError(takes(keyword, NUMBER, text))
        text = str(int(number[1]))
    elif not text:
        raise MinespeakError(msg("{keyword} needs the words to expect", keyword=keyword))
    elif keyword == "matches":
        try:
            _pattern(text)
        except (re.error, OverflowError, RecursionError) as error:
            raise MinespeakError(takes(keyword, msg("a regular expression"), text)) from error
    return Expect(line, keyword, text)


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(_bare(text), re.IGNORECASE)  # not casefolded, which would turn \D into \d


def _plain(text: str) -> str:
    """Letter case, spacing and quotes around the whole cannot be heard."""
    return _bare(text).casefold()


def _bare(text: str) -> str:
    return re.sub(r'^"(.*)"$', r"\1", " ".join(text.split()))
