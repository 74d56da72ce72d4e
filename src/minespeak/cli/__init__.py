"""The minespeak command. Each subcommand is a module here with a `run` function."""

import gc
import io
import os
import sys
from importlib import import_module

from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.files import cause

SUBCOMMANDS = ("analyze", "check", "convert", "doctor", "records")
# Importing makes many objects and no garbage, and looking for it would delay the greeting.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> int:
    _use_utf8()
    arguments = sys.argv[1:]
    name = arguments.pop(0).lower() if arguments and arguments[0].lower() in SUBCOMMANDS else "play"
    try:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        command = import_module(f"{__name__}.{name}")
        status: int = command.run(arguments)
        sys.stdout.flush()
    except MinespeakError as error:
        from minespeak.cli.language import language_of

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
