"""The command line of a game, which is also what follows `start` in a script."""

import argparse

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg, one_of
from minespeak.boards.naming import Reading, name_from, read_day
from minespeak.cli.parser import Parser
from minespeak.play.state.start import Start, settings_for_run
from minespeak.rules.modes import MODES
from minespeak.settings import SETTINGS

_SETTING_FLAGS = ("view", "voice", "braille", "verbosity", "language")
ABOUT = msg("Minesweeper in speech and braille")


def parse_game(arguments: list[str]) -> argparse.Namespace:
    """Parse a game's arguments where no subcommand can be given, as after a script's `start`."""
    declare(parser := Parser("minespeak", ABOUT))
    return parser.parse_args(arguments)


def declare(parser: Parser) -> None:
    add = parser.add_argument
    examples = [*MODES, "20x10/30", "puzzle easy 5", "daily yesterday", "learn 3", "drill 1-2-1"]
    add("game", nargs="*", default=[], metavar="GAME", help=one_of(examples))
    add("--new", action="store_true", help=msg("replace the saved game of this mode"))
    # Translators: in the command line's help, options such as --plain and words in capitals, such
    # as FILE and N, stay as they are.
    add("--seed", type=int, metavar="N", help=msg("deal what N always deals"))
    add("--no-guess", action="store_true", help=msg("deal a board that needs no guess"))
    add("--board", metavar="FILE_OR_ID", help=msg("play a file, a game ID or a challenge code"))
    add("--date", metavar="YYYY-MM-DD", help=msg("play an earlier day's board"))
    add("--save", action=argparse.BooleanOptionalAction, help=msg("use stored games and settings"))
    for name in _SETTING_FLAGS:
        add(f"--{name}", metavar=name.upper(), help=one_of(SETTINGS[name].offered))
    add("--mute", action="store_true", help=msg("play no earcons"))
    add("--plain", action="store_true", help=msg("read typed commands, and print a line for each"))
    add("--json", action="store_true", help=msg("as --plain, with each line a JSON object"))
    add("--record", metavar="FILE", help=msg("write the game to FILE as an announcement script"))
    add("--window", action="store_true", help=msg("play in a window"))
    add("--listen", action="store_true", help=msg("take voice commands from the microphone"))
    add("--log", metavar="FILE", help=msg("write what happens to FILE, for a bug report"))
    add("--version", action="store_true", help=msg("name the release, and exit"))


def start_from(options: argparse.Namespace, reading: Reading) -> Start:
    given = {name: getattr(options, name) for name in _SETTING_FLAGS}
    # Auto is not an override: it takes the saved setting, if there is one.
    settings = {
        name: v for name, v in given.items() if v is not None and (name, v) != ("view", "auto")
    }
    if options.mute:
        settings["earcons"] = False
    if options.no_guess:
        settings["no_guess"] = True
    text = " ".join(options.game)
    if options.date is not None:
        if text.lower() != "daily":
            raise MinespeakError(msg("--date goes with daily alone"))
        text = str(read_day(options.date, reading))
    name = name_from(reading, text, options.board, options.seed)
    return Start(name, options.new, settings_for_run(settings))
