"""Reading a script into steps. A script with a mistake in it runs no step."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import NamedTuple

from minespeak.base import files
from minespeak.base.errors import MinespeakError, printable, quote
from minespeak.events.inputs import Input
from minespeak.play.commands.table import MENUS
from minespeak.play.grammar.command import Commands
from minespeak.play.state.session import World
from minespeak.play.state.starting import Start
from minespeak.scripts import actions
from minespeak.scripts.givens import Givens

SCRIPT_LIMIT_MB = 10
EXPECTATIONS = ("says", "contains", "lacks", "brailles", "sounds", "event")
_KEYWORDS = ("start", "given", "wait", "notice", *actions.KEYWORDS, *EXPECTATIONS)


class Begin(NamedTuple):
    start: Start
    view: str | None
    world: World


class Wait(NamedTuple):
    milliseconds: int


class Notice(NamedTuple):
    text: str


class Expect(NamedTuple):
    line: int
    keyword: str
    text: str


Step = Begin | Wait | Notice | Expect | Input
# Turns what follows `start` into the game asked for and its view.
StartReader = Callable[[str], tuple[Start, str | None]]


def read_script(path: str, read_start: StartReader) -> list[Step]:
    content = files.read_bytes(path, SCRIPT_LIMIT_MB)
    try:
        return _steps(files.decode(content), read_start)
    except MinespeakError as error:
        raise MinespeakError(f"{printable(path)}: {error}") from error


def _steps(text: str, read_start: StartReader) -> list[Step]:
    steps: list[Step] = []
    givens, begun = Givens(), False
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        keyword, rest = _split(line)
        if not keyword or keyword.startswith("#"):
            continue
        try:
            if keyword == "given":
                givens.add(rest)
            elif keyword == "notice":
                steps.append(Notice(rest))
            elif begun and keyword != "start":
                steps.append(_step(number, keyword, rest))
            elif keyword == "start":
                start, view = read_start(rest)
                steps.append(Begin(start, givens.view or view, givens.world()))
                givens, begun = Givens(), True
            elif keyword in _KEYWORDS:  # any other line above the first start is a title
                raise MinespeakError(f"{keyword} comes before any start line")
        except MinespeakError as error:
            raise MinespeakError(f"line {number}: {error}") from error
    if not begun:
        raise MinespeakError("it has no start line, such as start fixed")
    if not any(isinstance(step, Expect) for step in steps):
        raise MinespeakError("it expects nothing; add a line that starts with says or contains")
    return steps


def _split(line: str) -> tuple[str, str]:
    keyword, *rest = line.split(None, 1) or [""]
    return keyword.lower().strip(",;"), "".join(rest).strip()


def _step(number: int, keyword: str, rest: str) -> Step:
    if keyword in actions.KEYWORDS:
        return actions.parse_action(keyword, rest)
    if keyword in EXPECTATIONS:
        if not rest:
            raise MinespeakError(f"{keyword} needs the words to expect")
        return Expect(number, keyword, rest)
    if keyword == "wait":
        seconds = re.fullmatch(r"([0-9]{0,9}[.,]?[0-9]{1,9})( ?s| seconds?)?", rest.lower())
        if not seconds:
            raise MinespeakError(f"wait takes a number of seconds, not {quote(rest)}")
        return Wait(round(1000 * float(seconds[1].replace(",", "."))))
    near = get_close_matches(keyword[:20], _KEYWORDS, n=1)
    if keyword in Commands(MENUS).all:
        near = [f"type {keyword}"]
    suggestion = f"; did you mean {near[0]}?" if near else ""
    raise MinespeakError(f"there is no keyword {quote(keyword)}{suggestion}")
