"""minespeak-window: the window with no console, where a printed error would be lost."""

import io
import os
import sys
import traceback
from contextlib import redirect_stdout, suppress

from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.files import cause
from minespeak.base.messages import ENGLISH, Language, Text, sentence
from minespeak.cli import play
from minespeak.cli.parser import language_of
from minespeak.cli.play import parse_game
from minespeak.output import catalogue
from minespeak.output.channel import Channel
from minespeak.output.driver import Utterance
from minespeak.storage.desktop.folders import store_and_settings_paths
from minespeak.window import show_dialog
from minespeak.wording import screen as words

REPORT_FILE = "crash.txt"
_SPEAKING_SECONDS = 15.0


def main() -> int:
    _open_missing_streams()
    problem: Text
    try:
        with redirect_stdout(io.StringIO()) as printed:
            status = 0
            with suppress(SystemExit):  # argparse has printed its help
                status = play.run(parse_game([*sys.argv[1:], "--window"]))
    except MinespeakError as error:
        problem, status = words_of(error), 2
    except OSError as error:
        problem, status = cause(error), 2
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        problem, status = words.crashed(f"{type(error).__name__}: {error}", _report(error)), 1
    else:
        print(printed.getvalue(), end="", flush=True)  # from --help or --version
        if printed.getvalue() and not _has_console():
            show_dialog(printed.getvalue(), "info")
        return status
    language = _language()
    print(f"minespeak: {language.say(problem)}", file=sys.stderr, flush=True)
    if not _has_console():
        _speak_and_show(language.say(sentence(problem)))
    return status


def _open_missing_streams() -> None:
    """pythonw starts with no standard streams, so give it ones that lead nowhere."""
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            nowhere = open(os.devnull, "r+", encoding="utf-8")  # noqa: SIM115
            os.dup2(nowhere.fileno(), descriptor)
            setattr(sys, name, nowhere)


def _has_console() -> bool:
    """isatty will not do, since on Windows the null device passes for a terminal."""
    try:
        os.get_terminal_size(sys.stderr.fileno())
    except (OSError, ValueError):
        return False
    return True


def _language() -> Language:
    with suppress(Exception):  # choosing it may be what failed
        return language_of(sys.argv[1:], at_a_window=True)
    return ENGLISH


def _report(error: Exception) -> str | None:
    """Keep the traceback beside the saved games, and say where, if it can be written."""
    with suppress(OSError):
        folder = os.path.dirname(store_and_settings_paths()[0])
        os.makedirs(folder, exist_ok=True)
        with open(os.path.join(folder, REPORT_FILE), "w", encoding="utf-8") as report:
            traceback.print_exception(error, file=report)
        return report.name
    return None


def _speak_and_show(text: str) -> None:
    """The voice and the message box do not wait for each other, since either may be broken."""
    voice = None
    with suppress(Exception):
        voice = Channel(catalogue.voices("auto"))
        voice.send(Utterance(text))
    show_dialog(text, "error")
    if voice:
        voice.settle(_SPEAKING_SECONDS)
        voice.close(drain=True)
        voice.join(_SPEAKING_SECONDS)
