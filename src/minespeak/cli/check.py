"""minespeak check."""

import argparse
import os
import shlex
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import chain

from minespeak.base import files
from minespeak.base.errors import MinespeakError, in_file, printable, words_of
from minespeak.base.messages import ENGLISH, Language, Text, joined, msg
from minespeak.boards.formats import tatham
from minespeak.cli.arguments import ABOUT, parse_game, start_from
from minespeak.cli.language import language_of
from minespeak.cli.parser import Parser
from minespeak.play.state.starting import Start
from minespeak.scripts import checker, junit, updater
from minespeak.scripts.expectations import WORDING
from minespeak.scripts.folders import script_paths
from minespeak.scripts.junit import BAD, FAILED, PASSED, Result
from minespeak.scripts.reader import NotAScript, Script, Step, read_script
from minespeak.wording import scripts as wording
from minespeak.wording.arguments import takes

_MOST_SHOWN = 10  # of one script's mismatches, and of its warnings


class _Report:
    """What is printed about one script."""

    def __init__(self, language: Language) -> None:
        self._say = language.say
        self.lines: list[str] = []

    def tell(self, *texts: Text) -> None:
        for text in texts:
            self.lines.append(self._say(text))
            print(self.lines[-1])

    def warn(self, text: Text) -> None:
        self.lines.append(self._say(text))
        sys.stdout.flush()  # keeps the order where both streams go to one log
        print(f"minespeak: {self.lines[-1]}", file=sys.stderr)


def run(arguments: list[str]) -> int:
    parser = Parser("check", ABOUT["check"])
    add = parser.add_argument
    add("scripts", nargs="+", metavar="SCRIPT_OR_FOLDER")
    add("--strict", action="store_true", help=msg("fail on a typed line that is not understood"))
    # Translators: "says" and "brailles" are keywords of scripts, and stay in English.
    add("--update", action="store_true", help=msg("rewrite the words after says and brailles"))
    add("--junit", metavar="FILE", help=msg("also write the results to FILE as JUnit XML"))
    options = parser.parse_args(arguments)
    language = language_of(arguments) if options.language else ENGLISH
    found = [
        (named, script_paths(named) if os.path.isdir(named) else [named])
        for named in options.scripts
    ]
    if options.junit is not None:
        files.check_target(options.junit, junit.REPORT, chain(*(paths for _, paths in found)))
    results = [r for named, paths in found for r in _results(named, paths, options, language)]
    if len(results) > 1 or os.path.isdir(options.scripts[0]):
        passed = sum(result.status == PASSED for result in results)
        _Report(language).tell(wording.total(passed, len(results)))
    if options.junit is not None:
        files.write_whole(options.junit, junit.to_xml(results))
    return max(result.status for result in results)


def load(path: str) -> list[Step]:
    return _read(path).steps


def _read(path: str, blanks_allowed: bool = False) -> Script:
    return read_script(path, partial(_read_start, os.path.dirname(path)), blanks_allowed)


def _results(
    named: str, paths: list[str], options: argparse.Namespace, language: Language
) -> Iterator[Result]:
    is_folder, found = os.path.isdir(named), False
    for path in paths:
        report, began = _Report(language), time.monotonic()
        try:
            if is_folder and files.is_stream(path):  # reading it could wait for ever
                raise NotAScript
            status = _check(_read(path, options.update), options, report)
        except MinespeakError as error:
            if is_folder and isinstance(error, NotAScript):
                report.tell(wording.skipped(path))
                continue
            report.warn(words_of(error))
            status = BAD
        found = True
        yield Result(path, status, time.monotonic() - began, report.lines)
    if not found:
        report = _Report(language)
        report.warn(msg("{path} holds no script that ends in .txt", path=printable(named)))
        yield Result(named, BAD, 0, report.lines)


def _check(script: Script, options: argparse.Namespace, report: _Report) -> int:
    path = script.path
    checked = failed = misunderstood = 0
    reworded: dict[int, str] = {}
    changes: list[Text] = []
    for line in script.idle_lines[:_MOST_SHOWN]:
        report.warn(wording.idle(path, line))
    for finding in _findings(script):
        if isinstance(finding, checker.Misunderstood):
            misunderstood += 1
            if misunderstood <= _MOST_SHOWN:
                report.warn(wording.not_understood(path, *finding))
            continue
        checked += 1
        line, keyword, expected = finding.expectation
        if finding.holds:
            continue
        # Rewording the reply to a mistyped line would make the slip pass.
        if options.update and keyword in WORDING and not (finding.misunderstood and expected):
            reworded[line] = finding.actual
            changes += wording.updated(path, line, expected, finding.actual)
            continue
        failed += 1
        if failed <= _MOST_SHOWN:
            report.tell(*wording.mismatch(path, line, keyword, expected, finding.actual))
    if reworded:
        updater.rewrite(script, reworded)
        report.tell(*changes)
    too_loose = options.strict and misunderstood
    counts = [
        wording.summary(path, checked, failed),
        wording.lines_updated(len(reworded)) if reworded else None,
        wording.lines_not_understood(misunderstood) if too_loose else None,
    ]
    report.tell(joined(" ", counts))
    return FAILED if failed or too_loose else PASSED


def _findings(script: Script) -> Iterator[checker.Outcome | checker.Misunderstood]:
    with in_file(script.path):
        yield from checker.findings(script.steps)


def _read_start(folder: str, text: str) -> tuple[Start, str | None]:
    words = shlex.shlex(text[:20_000], posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""  # keeps Windows paths
    try:
        arguments = [_lower_flag(word) for word in words]
    except ValueError as error:
        raise MinespeakError(msg("a quote is not closed")) from error
    if {"-h", "--help"} & set(arguments):
        raise MinespeakError(takes("start", msg("a mode and game options"), "--help"))
    options = parse_game(arguments)
    if options.record or options.save:
        raise MinespeakError(msg("a script cannot record or save"))
    if options.board is not None and not tatham.is_id(options.board):
        options.board = os.path.join(folder, options.board)
    start = start_from(options)
    view = dict(start.settings).get("view", options.view and "board")
    return start, str(view) if view else None


def _lower_flag(word: str) -> str:
    flag, equals, value = word.partition("=")
    return flag.lower() + equals + value if word.startswith("--") else word
