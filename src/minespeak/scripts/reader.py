"""Reading a script into steps, and rewriting the words that it expects.

A script with a mistake in it runs no step.
"""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from minespeak.base import files
from minespeak.base.errors import SECONDS, MinespeakError, in_file, quote, takes
from minespeak.base.messages import ENGLISH, Message, msg, one_of
from minespeak.boards.naming import Reading
from minespeak.events.inputs import Input
from minespeak.play.commands.table import COMMANDS
from minespeak.play.state.start import Start
from minespeak.play.state.world import World, language_for
from minespeak.scripts import actions, expectations
from minespeak.scripts.expectations import EMPTY, Expect
from minespeak.scripts.givens import Givens
from minespeak.settings import Settings
from minespeak.settings.views import View
from minespeak.wording.scripts import on_line

_SCRIPT_LIMIT_MB = 10
_TITLE_LINES = 1000  # only so many are searched for misspelt keywords, which is slow
_LINE_BREAK = re.compile(r"(\r\n|\r|\n)")
KEYWORDS = ("start", "given", "wait", "notice", "hear", *actions.KEYWORDS, *expectations.KEYWORDS)
_COMMONEST = ("start", "type", "press", "wait", "says", "contains", "brailles", "sounds", "event")
# What other testing tools call them.
_OTHER_NAMES = {
    "start": ("begin", "launch"),
    "type": ("send", "input", "command", "write", "run", "do", "when"),
    "press": ("key", "hit"),
    "wait": ("sleep", "delay"),
    "says": ("expect", "assert", "check", "verify", "then", "speech", "speaks", "announces"),
    "contains": ("includes", "has"),
    "lacks": ("not", "excludes", "without"),
    "sounds": ("earcon", "plays", "beep"),
}


class Begin(NamedTuple):
    start: Start
    view: View
    world: World
    language_is_auto: bool


class Wait(NamedTuple):
    milliseconds: int


class Notify(NamedTuple):
    text: str


class Act(NamedTuple):
    line: int
    put: Input


class Hear(NamedTuple):
    line: int
    path: str


ScriptStep = Begin | Wait | Notify | Act | Hear | Expect
# Turns what follows `start` into the game asked for and its view.
StartReader = Callable[[str, Reading], tuple[Start, View]]


class Script(NamedTuple):
    path: str
    content: bytes
    steps: list[ScriptStep]
    idle_lines: list[int]  # look like steps, but belong to no game


class NotAScript(MinespeakError):
    """No line starts a game or does anything in one. In a folder, this may be a board."""


def read_script(path: str, read_start: StartReader, blanks_allowed: bool) -> Script:
    """A blank is a `says` or `brailles` with no words, for --update to fill."""
    content = files.read_bytes(path, _SCRIPT_LIMIT_MB)
    reader = _ScriptReader(os.path.dirname(path), read_start, blanks_allowed)
    with in_file(path):
        for number, line in enumerate(_LINE_BREAK.split(files.decode(content))[::2], 1):
            reader.add(number, line)
        reader.finish()
    return Script(path, content, reader.steps, reader.idle_lines)


class _ScriptReader:
    def __init__(self, folder: str, read_start: StartReader, blanks_allowed: bool) -> None:
        self.steps: list[ScriptStep] = []
        self.idle_lines: list[int] = []
        self._folder, self._read_start, self._blanks_allowed = folder, read_start, blanks_allowed
        self._givens = Givens(folder or os.curdir)
        self._given_lines: list[int] = []
        self._begun = False
        self._misspelt_start: Message | None = None

    def add(self, number: int, line: str) -> None:
        keyword, rest = _split(line)
        if not keyword or keyword.startswith("#"):
            return
        if not (self._begun or self._is_step(number, keyword, rest)):
            self._add_title(number, keyword, rest)
            return
        if files.UNREADABLE in rest and "lacks" in line.lower().split()[:2]:
            raise files.not_text(number)  # it would pass, whatever was said
        try:
            self._add_step(number, keyword, rest)
        except MinespeakError as error:
            slip = None if self._begun else self._misspelt_start
            raise MinespeakError(slip or on_line(number, error)) from error

    def finish(self) -> None:
        if self._misspelt_start and not self._begun:
            raise MinespeakError(self._misspelt_start)
        if not self._begun:
            raise NotAScript(msg("it has no start line, such as start fixed"))
        if not any(isinstance(step, Expect) for step in self.steps):
            raise MinespeakError(
                msg("it expects nothing; add a line that starts with says or contains")
            )
        self.idle_lines += self._given_lines

    def _add_step(self, number: int, keyword: str, rest: str) -> None:
        if keyword == "given":
            self._givens.add(rest)
            self._given_lines.append(number)
        elif keyword == "notice":
            self.steps.append(Notify(rest))
        elif keyword == "start":
            self.steps.append(
                _begin(*self._read_start(rest, self._givens.world.reading()), self._givens)
            )
            self._givens, self._given_lines = Givens(self._folder or os.curdir), []
            self._begun = True
        elif not self._begun:
            raise MinespeakError(msg("{keyword} comes before any start line", keyword=keyword))
        elif self._blanks_allowed and keyword in expectations.WORDING:
            self.steps.append(Expect(number, keyword, rest))
        else:
            self.steps.append(_step(number, keyword, rest, self._folder))

    def _is_step(self, number: int, keyword: str, rest: str) -> bool:
        """A title may begin with a keyword, as "Score of a flood" does."""
        with suppress(MinespeakError):
            if keyword in KEYWORDS and _step(number, keyword, rest, self._folder):
                return True
        return keyword in ("given", "notice", "start")

    def _add_title(self, number: int, keyword: str, rest: str) -> None:
        """A line that would be a good given or start, but for its spelling, is no title."""
        meant = _nearest_keyword(keyword) if rest and number <= _TITLE_LINES else None
        try:
            if meant == "given":
                Givens(self._folder).add(rest)
            elif meant == "start":
                self._read_start(rest, self._givens.world.reading())
            else:
                return
        except MinespeakError:
            return
        slip = on_line(number, _unknown_keyword(keyword))
        if meant == "given":
            raise MinespeakError(slip)
        self._misspelt_start = self._misspelt_start or slip
        self.idle_lines.append(number)


def _split(line: str) -> tuple[str, str]:
    keyword, *rest = line.split(None, 1) or [""]
    return keyword.lower().strip(",;"), "".join(rest).strip()


def _begin(start: Start, view: View, givens: Givens) -> Begin:
    world = givens.world
    if language := dict(start.settings).get(Settings.language.name):
        language_for(str(language), world.catalogue_folder)  # refuses one that there is not
    return Begin(start, givens.view or view, world, givens.language_is_auto)


def _step(number: int, keyword: str, rest: str, folder: str) -> ScriptStep:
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
    raise _unknown_keyword(keyword)


def _nearest_keyword(word: str) -> str | None:
    named = (keyword for keyword, others in _OTHER_NAMES.items() if word.rstrip(":") in others)
    return next(named, None) or next(iter(get_close_matches(word[:20], KEYWORDS, n=1)), None)


def _unknown_keyword(word: str) -> MinespeakError:
    near = None if word in COMMANDS else _nearest_keyword(word)
    if not near and any(word in (c.name, *ENGLISH.forms(c.typed)) for c in COMMANDS.values()):
        near = f"type {word}"
    if near:
        problem = msg(
            "there is no keyword {text}; did you mean {near}?", text=quote(word), near=near
        )
    else:
        # Translators: {keywords} are words of scripts, and stay in English.
        problem = msg(
            "there is no keyword {text}; most lines begin with {keywords}",
            text=quote(word),
            keywords=one_of(_COMMONEST),
        )
    return MinespeakError(problem)


def rewrite(script: Script, words: Mapping[int, str]) -> None:
    """Put `words` after the keywords of those lines. All the other text stays as it was."""
    path = script.path
    if files.is_stream(path) or files.read_bytes(path, _SCRIPT_LIMIT_MB) != script.content:
        problem = msg(
            "Cannot write {path}: it changed while it was checked", path=files.shown(path)
        )
        raise MinespeakError(problem)
    with in_file(path):
        pieces = _LINE_BREAK.split(files.decode(script.content, strict=True))
    for line, text in words.items():
        index = 2 * (line - 1)
        keyword = re.match(r"(\s*\S+)(\s*)", pieces[index])
        assert keyword, "an expectation's line begins with its keyword"
        pieces[index] = keyword[1] + (keyword[2] or " ") + (text.strip() or EMPTY)
    files.write_whole(path, "".join(pieces).encode())
