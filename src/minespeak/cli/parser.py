"""argparse, with help and errors in the player's language, and finding what that language is.

argparse's own words come from a catalogue that Python does not ship, so none of them is shown.
"""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise, takewhile
from textwrap import fill
from typing import Any

from minespeak.base.errors import NUMBER, MinespeakError, quote, takes
from minespeak.base.messages import ENGLISH, Language, Text, joined, msg, one_of
from minespeak.play.state.world import language_for
from minespeak.settings import Settings, find_setting
from minespeak.storage.desktop import settings_file
from minespeak.storage.desktop.folders import SETTINGS_FILE, settings_folder
from minespeak.wording.languages import system_languages

_HELP_WIDTH = 78


class Parser(argparse.ArgumentParser):
    """Gives one line for a bad argument. Abbreviations are off, so new flags break no script."""

    def __init__(self, prog: str, about: Text, closing: Sequence[Text] = (), **more: Any) -> None:
        super().__init__(
            prog,
            allow_abbrev=False,
            add_help=False,
            exit_on_error=False,
            conflict_handler="resolve",
            **more,
        )
        self._about, self._closing_lines = about, closing
        self._declared: dict[str, tuple[argparse.Action, Text | None]] = {}
        self._needed: list[argparse.Action] = []
        self._given: list[str] = []
        languages = one_of(Settings.language.offered)
        self.add_argument("-h", "--help", action="help", help=msg("show this help"))
        self.add_argument("--language", type=_known_language, metavar="CODE", help=languages)

    def add_argument(self, *names: str, **details: Any) -> argparse.Action:
        """`help` may be a message."""
        about, choices = details.pop("help", None), details.pop("choices", None)
        if choices:
            details["type"] = partial(_choice, names[-1], details.get("type", str), choices)
            about = about or one_of(choices)
        elif details.get("type") is int:
            details["type"] = partial(_whole_number, self._label(names[-1]))
        action = super().add_argument(*names, **details)
        if action.required:
            action.required = False
            self._needed.append(action)
        self._declared[action.dest] = action, about
        return action

    def parse_known_args(  # type: ignore[override]
        self, args: list[str], namespace: argparse.Namespace | None = None
    ) -> tuple[argparse.Namespace, list[str]]:
        """An unknown argument is an error. `options.given` keeps the arguments as typed."""
        self._given = args
        try:
            options, unknown = super().parse_known_args(args, argparse.Namespace(given=args))
        except argparse.ArgumentError as error:
            raise MinespeakError(self._misuse(error.argument_name or "")) from error
        for action, _ in self._declared.values():
            if action.nargs in ("*", "+"):  # argparse takes only the words before an option
                more = list(takewhile(lambda word: not word.startswith("-"), unknown))
                words = [*(getattr(options, action.dest) or ()), *more]
                setattr(options, action.dest, words or action.default)
                del unknown[: len(more)]
        if unknown:
            problem = msg(
                "{text} is not expected here; see {command} --help",
                text=quote(" ".join(unknown)),
                command=self.prog,
            )
            raise MinespeakError(problem)
        for action in self._needed:
            if getattr(options, action.dest) is None:
                # Translators: {argument} is how the help writes it, such as FILE or --to FORMAT.
                problem = msg(
                    "{command} needs {argument}", command=self.prog, argument=_form(action)
                )
                raise MinespeakError(problem)
        return options, []

    def format_help(self) -> str:
        return self._help_in(language_of(self._given))

    def _help_in(self, language: Language) -> str:
        """One option to a line and no columns, which a screen reader would read across."""
        actions = sorted(self._declared.values(), key=lambda pair: _rank(pair[0]))
        usage = [
            _form(action) if action in self._needed else f"[{_form(action)}]"
            for action, _ in actions
            if action in self._needed or not action.option_strings
        ]
        lines = [
            msg("usage: {command} [options]", command=" ".join([self.prog, *usage])),
            self._about,
            "",
            *(joined(": ", [_form(action), about]) for action, about in actions if about),
            *self._closing_lines,
        ]
        wrap = partial(fill, width=_HELP_WIDTH, subsequent_indent="  ", break_on_hyphens=False)
        return "".join(f"{wrap(language.say(line))}\n" for line in lines)

    def _label(self, name: str) -> str:
        return name if name.startswith("-") else self.prog

    def _misuse(self, name: str) -> Text:
        option = name.split("/")[0]
        for action, _ in self._declared.values():
            if option in action.option_strings and action.nargs == 0:
                return msg("{option} takes no value", option=option)
        return msg("{option} needs a value", option=option)


def _rank(action: argparse.Action) -> tuple[bool, bool]:
    """The order in the help: arguments, then options, then those that every command has."""
    return bool(action.option_strings), action.dest in ("help", "language")


def _form(action: argparse.Action) -> str:
    value = "" if action.nargs == 0 else str(action.metavar or action.dest.upper())
    more = "..." if action.nargs == "+" else ""
    return f"{', '.join(action.option_strings)} {value}{more}".strip()


def _whole_number(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise MinespeakError(takes(name, NUMBER, text)) from None


def _choice(name: str, tidy: Callable[[str], str], choices: Sequence[str], text: str) -> str:
    if tidy(text) not in choices:
        raise MinespeakError(takes(name, one_of(choices), text))
    return tidy(text)


def _known_language(text: str) -> str:
    language = language_for(Settings.language.parse(text), settings_folder(), system_languages())
    if language.trouble:
        print(f"minespeak: {language.say(language.trouble)}", file=sys.stderr)
    return language.code


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def language_of(arguments: list[str], at_a_window: bool = False) -> Language:
    """--language if given. Else a person gets their own language, and a program gets English."""
    words = [part for word in arguments for part in word.split("=", 1)]
    asked = [value for name, value in pairwise(words) if name == "--language"]
    person = at_a_terminal() and "--json" not in arguments
    if not (asked or person or at_a_window or "--window" in arguments):
        return ENGLISH
    folder = settings_folder()
    with suppress(MinespeakError):  # whoever parses the arguments names the mistake
        choice = Settings.language.parse(asked[-1] if asked else _stored_language(folder))
        return language_for(choice, folder, system_languages())
    return ENGLISH


def _stored_language(folder: str) -> object:
    values = settings_file.read(os.path.join(folder, SETTINGS_FILE))[0]
    chosen = (value for name, value in values.items() if find_setting(name) is Settings.language)
    return next(chosen, Settings.language.default)
