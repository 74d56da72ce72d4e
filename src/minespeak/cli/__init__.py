"""The minespeak command. Each subcommand is a module here, with its arguments and its work."""

import argparse
import io
import os
import sys
from difflib import get_close_matches

from minespeak.base.errors import MinespeakError, quote, words_of
from minespeak.base.files import cause
from minespeak.base.messages import Text, joined, msg
from minespeak.boards.naming import begins_a_name
from minespeak.cli import analyze, check, convert, doctor, play, records, transfer
from minespeak.cli.parser import Parser, language_of
from minespeak.rules.modes import MODES

_PLAY = "play"  # the subcommand that is meant when none is named
_NEARLY = 0.8
# Translators: each of these says what one command does, in the command line's help.
_GAMES = {
    "learn": msg("Short spoken lessons on small boards"),
    "daily": msg("Today's board, the same for everyone"),
    "puzzle": msg("Graded boards that need thought, and never a guess"),
    "drill": msg("Small positions that each turn on one idea"),
}
_TOOLS = {
    "records": (records.declare, records.run, msg("Your games and best times")),
    "export": (transfer.declare, transfer.run_export,
               msg("Write your games and records to a file, for a backup or another device")),
    "import": (transfer.declare, transfer.run_import,
               msg("Add the games and records in an exported file")),
    "doctor": (doctor.declare, doctor.run, msg("Test speech, braille, audio and the terminal")),
    "check": (check.declare, check.run,
              msg("Check that the game says what announcement scripts expect")),
    "analyze": (analyze.declare, analyze.run,
                msg("The exact odds and a hint for a .mine position")),
    "convert": (convert.declare, convert.run, msg("Write a board in another format")),
}  # fmt: skip


def main() -> int:
    _use_utf8()
    try:
        options = _parser().parse_args(_with_subcommand(sys.argv[1:]))
        status: int = options.run(options)
        sys.stdout.flush()
    except MinespeakError as error:
        print(f"minespeak: {language_of(sys.argv[1:]).say(words_of(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"minespeak: {cause(error)}", file=sys.stderr)
        return 2
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False)
    subparsers = parser.add_subparsers(parser_class=Parser)
    others = _GAMES | {name: about for name, (_, _, about) in _TOOLS.items()}
    closing: list[Text] = ["", msg("Other games and commands:")]
    closing += [joined(": ", [f"minespeak {name}", about]) for name, about in others.items()]
    game = subparsers.add_parser(_PLAY, prog="minespeak", about=play.ABOUT, closing=closing)
    play.declare(game)
    game.set_defaults(run=play.run)
    for name, (declare, run, about) in _TOOLS.items():
        declare(tool := subparsers.add_parser(name, prog=f"minespeak {name}", about=about))
        tool.set_defaults(run=run)
    return parser


def _with_subcommand(given: list[str]) -> list[str]:
    first = given[0].lower() if given else ""
    # Every subcommand takes --language, so that may come first.
    at = 2 if first == "--language" else 1 if first.startswith("--language=") else 0
    if given[at:] and given[at].lower() in (_PLAY, *_TOOLS):
        return [given[at].lower(), *given[:at], *given[at + 1 :]]
    near = get_close_matches(first[:20], [*_GAMES, *_TOOLS, *MODES], 1, _NEARLY)
    nearly_a_command = near and near[0] not in MODES  # expert is near export
    if nearly_a_command and not (begins_a_name(first) or os.path.isfile(given[0])):
        raise MinespeakError(
            msg("There is no command {name}; did you mean {near}?", name=quote(first), near=near[0])
        )
    return [_PLAY, *(["--help"] if [first, *given[1:]] == ["help"] else given)]


def _use_utf8() -> None:
    """Pipes carry UTF-8 on every platform, and no character can crash a read or a write."""
    for name, encoding in (("stdin", "utf-8-sig"), ("stdout", "utf-8"), ("stderr", "utf-8")):
        stream = getattr(sys, name)
        if stream is None:  # it was closed before the program started
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors="replace")
