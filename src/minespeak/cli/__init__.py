"""The minespeak command. Each subcommand is a module here with a `run` function."""

import io
import os
import sys

from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.files import cause
from minespeak.cli import analyze, check, convert, doctor, play, records, transfer
from minespeak.cli.language import language_of

SUBCOMMANDS = {
    "analyze": analyze.run,
    "check": check.run,
    "convert": convert.run,
    "doctor": doctor.run,
    "export": transfer.run_export,
    "import": transfer.run_import,
    "records": records.run,
}


def main() -> int:
    _use_utf8()
    arguments = sys.argv[1:]
    subcommand = SUBCOMMANDS.get(arguments[0].lower()) if arguments else None
    try:
        status = subcommand(arguments[1:]) if subcommand else play.run(arguments)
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


def _use_utf8() -> None:
    """Pipes carry UTF-8 on every platform, and no character can crash a read or a write."""
    for name, encoding in (("stdin", "utf-8-sig"), ("stdout", "utf-8"), ("stderr", "utf-8")):
        stream = getattr(sys, name)
        if stream is None:  # it was closed before the program started
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors="replace")
