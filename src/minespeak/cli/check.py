"""minespeak check."""

import os
import re
import shlex
import sys
from functools import partial

from minespeak.base.errors import MinespeakError, printable
from minespeak.cli.arguments import Parser, parse_game, start_from
from minespeak.play.state.starting import Start
from minespeak.scripts import checker
from minespeak.scripts.reader import Step, read_script
from minespeak.wording.coach import count

_WANTED = {
    "says": ("Expected", "The game said"),
    "contains": ("Expected it to contain", "The game said"),
    "lacks": ("Expected it not to contain", "The game said"),
    "brailles": ("Expected braille", "The braille was"),
    "sounds": ("Expected the sound", "The sound was"),
    "event": ("Expected the event", "The event was"),
}
_MOST_MISMATCHES_SHOWN = 10


def run(arguments: list[str]) -> int:
    parser = Parser("check", "Check that the game says what announcement scripts expect.")
    parser.add_argument("scripts", nargs="+", metavar="SCRIPT")
    return max(_check(path) for path in parser.parse_args(arguments).scripts)


def load(path: str) -> list[Step]:
    return read_script(path, partial(_read_start, os.path.dirname(path)))


def _check(path: str) -> int:
    try:
        steps = load(path)
    except MinespeakError as error:
        print(f"minespeak: {error}", file=sys.stderr)
        return 2
    name, checked, failed = printable(path), 0, 0
    for expectation, _, _, actual, holds in checker.run(steps):
        checked, failed = checked + 1, failed + (not holds)
        if not holds and failed <= _MOST_MISMATCHES_SHOWN:
            wanted, found = _WANTED[expectation.keyword]
            print(f"{name}, line {expectation.line}: mismatch.")
            print(f"{wanted}: {printable(expectation.text[:2000])}\n{found}: {actual}")
            if expectation.keyword != "lacks" and _words(expectation.text) == _words(actual):
                print("They differ only in punctuation.")
    outcome = f"{failed} of {count(checked, 'expectation')} failed"
    print(f"{name}: {outcome if failed else count(checked, 'expectation') + ' held'}.")
    return 1 if failed else 0


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _read_start(folder: str, text: str) -> tuple[Start, str | None]:
    words = shlex.shlex(text[:20_000], posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""  # keeps Windows paths
    try:
        arguments = [_lower_flag(word) for word in words]
    except ValueError as error:
        raise MinespeakError("a quote is not closed") from error
    if {"-h", "--help"} & set(arguments):
        raise MinespeakError("start takes a mode and game options, and --help is neither")
    options = parse_game(arguments)
    if options.record or options.save:
        raise MinespeakError("a script cannot record or save")
    if options.board is not None:
        from minespeak.boards.formats.tatham import is_id

        options.board = (
            options.board if is_id(options.board) else os.path.join(folder, options.board)
        )
    start = start_from(options)
    view = dict(start.settings).get("view", options.view and "board")
    return start, str(view) if view else None


def _lower_flag(word: str) -> str:
    flag, equals, value = word.partition("=")
    return flag.lower() + equals + value if word.startswith("--") else word
