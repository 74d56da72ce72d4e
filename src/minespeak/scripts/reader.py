"""Reading a script into steps. A script with a mistake in it runs no step."""

import os
import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import NamedTuple

from minespeak.base import files
from minespeak.base.errors import MinespeakError, printable, quote, words_of
from minespeak.base.messages import joined, msg
from minespeak.events.inputs import Input
from minespeak.play.commands.table import COMMANDS
from minespeak.play.state.language import language_for
from minespeak.play.state.starting import Start
from minespeak.play.state.world import World
from minespeak.scripts import actions, expectations
from minespeak.scripts.expectations import Expect
from minespeak.scripts.givens import Givens
from minespeak.settings import Settings
from minespeak.wording.arguments import SECONDS, takes
from minespeak.wording.scripts import on_line

SCRIPT_LIMIT_MB = 10
LINE_BREAK = re.compile(r"(\r\n|\r|\n)")
_KEYWORDS = ("start", "given", "wait", "notice", "hear", *actions.KEYWORDS, *expectations.KEYWORDS)
# Release 1 took "Score of a flood" above the first start for a title, so it still is one.
_MAY_BEGIN_A_TITLE = (
    "braille",
    "phase",
    "cursor",
    "other",
    "score",
    "hear",
    "heard",
    "news",
    "button",
)


class Begin(NamedTuple):
    start: Start
    view: str | None
    world: World
    language_is_auto: bool


class Wait(NamedTuple):
    milliseconds: int


class Notice(NamedTuple):
    text: str


class Act(NamedTuple):
    line: int
    put: Input


class Hear(NamedTuple):
    line: int
    path: str


Step = Begin | Wait | Notice | Act | Hear | Expect
# Turns what follows `start` into the game asked for and its view.
StartReader = Callable[[str], tuple[Start, str | None]]


class Script(NamedTuple):
    path: str
    content: bytes
    steps: list[Step]


class NotAScript(MinespeakError):
    """No line starts a game or does anything in one. In a folder, this may be a board."""


def read_script(path: str, read_start: StartReader, blanks_allowed: bool = False) -> Script:
    """A blank is a `says` or `brailles` with no words, for --update to fill."""
    content = files.read_bytes(path, SCRIPT_LIMIT_MB)
    try:
        steps = _steps(files.decode(content), os.path.dirname(path), read_start, blanks_allowed)
        return Script(path, content, steps)
    except MinespeakError as error:
        raise type(error)(joined(": ", [printable(path), words_of(error)])) from error


def _steps(text: str, folder: str, read_start: StartReader, blanks_allowed: bool) -> list[Step]:
    steps: list[Step] = []
    givens, begun = Givens(folder or os.curdir), False
    for number, line in enumerate(LINE_BREAK.split(text)[::2], 1):
        keyword, rest = _split(line)
        if not keyword or keyword.startswith("#"):
            continue
        try:
            if keyword == "given":
                givens.add(rest)
            elif keyword == "notice":
                steps.append(Notice(rest))
            elif keyword == "start":
                steps.append(_begin(*read_start(rest), givens))
                givens, begun = Givens(folder or os.curdir), True
            elif begun and blanks_allowed and keyword in expectations.WORDING:
                steps.append(Expect(number, keyword, rest))
            elif begun:
                steps.append(_step(number, keyword, rest, folder))
            elif keyword in _KEYWORDS and keyword not in _MAY_BEGIN_A_TITLE:
                raise MinespeakError(msg("{keyword} comes before any start line", keyword=keyword))
        except MinespeakError as error:
            raise MinespeakError(on_line(number, error)) from error
    if not begun:
        raise NotAScript(msg("it has no start line, such as start fixed"))
    if not any(isinstance(step, Expect) for step in steps):
        raise MinespeakError(
            msg("it expects nothing; add a line that starts with says or contains")
        )
    return steps


def _split(line: str) -> tuple[str, str]:
    keyword, *rest = line.split(None, 1) or [""]
    return keyword.lower().strip(",;"), "".join(rest).strip()


def _begin(start: Start, view: str | None, givens: Givens) -> Begin:
    world = givens.world()
    if language := dict(start.settings).get(Settings.language.name):
        language_for(str(language), world.catalogue_folder)  # refuses one that there is not
    return Begin(start, givens.view or view, world, givens.language_is_auto)


def _step(number: int, keyword: str, rest: str, folder: str) -> Step:
    if keyword == "hear":
        path = os.path.join(folder, rest.strip('"').replace("\\", "/"))
        if not os.path.isfile(path):
            raise MinespeakError(takes(keyword, msg("a WAV file that exists"), rest))
        return Hear(number, path)
    if keyword in actions.KEYWORDS:
        return Act(number, actions.parse_action(keyword, rest))
    if keyword in expectations.KEYWORDS:
        return expectations.parse_expectation(number, keyword, rest)
    if keyword == "wait":
        seconds = re.fullmatch(r"([0-9]{0,9}[.,]?[0-9]{1,9})( ?s| seconds?)?", rest.lower())
        if not seconds:
            raise MinespeakError(takes(keyword, SECONDS, rest))
        return Wait(round(1000 * float(seconds[1].replace(",", "."))))
    near = get_close_matches(keyword[:20], _KEYWORDS, n=1)
    if keyword in COMMANDS:
        near = [f"type {keyword}"]
    if not near:
        raise MinespeakError(msg("there is no keyword {text}", text=quote(keyword)))
    raise MinespeakError(
        msg("there is no keyword {text}; did you mean {near}?", text=quote(keyword), near=near[0])
    )
