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
from minespeak.base.errors import MinespeakError, in_file, takes, words_of
from minespeak.base.messages import ENGLISH, Language, Text, joined, msg
from minespeak.boards.naming import Reading
from minespeak.cli.parser import Parser, language_of
from minespeak.cli.play import parse_game, start_from
from minespeak.play.state.start import Start
from minespeak.scripts import checker
from minespeak.scripts.expectations import WORDING
from minespeak.scripts.folders import SUFFIX, script_paths
from minespeak.scripts.reader import NotAScript, Script, read_script, rewrite
from minespeak.scripts.results import (
    BAD,
    FAILED,
    JUNIT_REPORT,
    PASSED,
    SKIPPED,
    ReportLine,
    Result,
    to_junit,
)
from minespeak.settings.views import View
from minespeak.wording import scripts as wording

_MOST_SHOWN = 10  # of one script's mismatches, and of its warnings


class _Report:
    """What there is to say about one script."""

    def __init__(self, language: Language) -> None:
        self._say = language.say
        self.lines: list[ReportLine] = []
        self.updated = False

    def tell(self, *texts: Text) -> None:
        self.lines += (ReportLine(self._say(text), is_warning=False) for text in texts)

    def warn(self, text: Text) -> None:
        self.lines.append(ReportLine(self._say(text), is_warning=True))


def declare(parser: Parser) -> None:
    add = parser.add_argument
    add("scripts", nargs="+", metavar="SCRIPT_OR_FOLDER")
    add("--strict", action="store_true", help=msg("fail on a typed line that is not understood"))
    # Translators: "says" and "brailles" are keywords of scripts, and stay in English.
    add("--update", action="store_true", help=msg("rewrite the words after says and brailles"))
    add("--junit", metavar="FILE", help=msg("also write the results to FILE as JUnit XML"))


def run(options: argparse.Namespace) -> int:
    language = language_of(options.given) if options.language else ENGLISH
    found = [
        (named, script_paths(named) if os.path.isdir(named) else [named])
        for named in options.scripts
    ]
    if options.junit is not None:
        files.check_target(options.junit, JUNIT_REPORT, chain(*(paths for _, paths in found)))
    results = [r for named, paths in found for r in _results(named, paths, options, language)]
    if len(results) > 1 or os.path.isdir(options.scripts[0]):
        passed = sum(result.status == PASSED for result in results)
        print(language.say(wording.total(passed, len(results))))
    if options.junit is not None:
        files.write_whole(options.junit, to_junit(results))
    return max(result.status for result in results)


def check_script(
    path: str,
    language: Language = ENGLISH,
    *,
    update: bool = False,
    strict: bool = False,
    may_skip: bool = False,
) -> Result:
    """`may_skip` passes over a file that is no script, unless its ending says that it is one."""
    report, began = _Report(language), time.monotonic()
    status = SKIPPED
    try:
        if not (may_skip and files.is_stream(path)):  # reading a pipe could wait for ever
            status = _check(load(path, update), update, strict, report)
    except MinespeakError as error:
        if not (may_skip and isinstance(error, NotAScript)) or path.lower().endswith(SUFFIX):
            report.warn(words_of(error))
            status = BAD
    if status == SKIPPED:
        report.tell(wording.skipped(path))
    return Result(path, status, time.monotonic() - began, report.lines, report.updated)


def load(path: str, blanks_allowed: bool = False) -> Script:
    return read_script(path, _read_start, blanks_allowed)


def _results(
    named: str, paths: list[str], options: argparse.Namespace, language: Language
) -> Iterator[Result]:
    check = partial(check_script, language=language, update=options.update, strict=options.strict)
    found = False
    for path in paths:
        result = check(path, may_skip=os.path.isdir(named))
        _print(result.report)
        if result.status != SKIPPED:
            found = True
            yield result
    if not found:
        report = _Report(language)
        report.warn(wording.no_scripts(named))
        _print(report.lines)
        yield Result(named, BAD, 0, report.lines)


def _print(lines: list[ReportLine]) -> None:
    for text, is_warning in lines:
        if is_warning:
            print(f"minespeak: {text}", file=sys.stderr)
        else:
            print(text, flush=True)  # keeps the order where both streams go to one log


def _check(script: Script, update: bool, strict: bool, report: _Report) -> int:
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
        # The reply to a mistyped line is never recorded, or the typing mistake would pass.
        if update and keyword in WORDING and not (finding.misunderstood and expected):
            reworded[line] = finding.actual
            changes += wording.updated(path, line, expected, finding.actual)
            continue
        failed += 1
        if failed <= _MOST_SHOWN:
            report.tell(*wording.mismatch(path, line, keyword, expected, finding.actual))
    if reworded:
        rewrite(script, reworded)
        report.tell(*changes)
        report.updated = True
    too_loose = strict and misunderstood
    counts = [
        wording.summary(path, checked, failed),
        wording.lines_updated(len(reworded)) if reworded else None,
        wording.lines_not_understood(misunderstood) if too_loose else None,
    ]
    report.tell(joined(" ", counts))
    return FAILED if failed or too_loose else PASSED


def _findings(script: Script) -> Iterator[checker.Checked | checker.Misunderstood]:
    with in_file(script.path):
        yield from checker.findings(script.steps)


def _read_start(text: str, reading: Reading) -> tuple[Start, View]:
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
    start = start_from(options, reading)
    view = dict(start.settings).get("view", options.view and "board")
    return start, View(str(view or View.PLAIN))


def _lower_flag(word: str) -> str:
    flag, equals, value = word.partition("=")
    return flag.lower() + equals + value if word.startswith("--") else word
