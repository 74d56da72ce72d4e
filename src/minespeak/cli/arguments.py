"""The command line of a game, which is also what follows `start` in a script."""

import argparse
from difflib import get_close_matches

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import Text, joined, msg, one_of
from minespeak.boards.naming import Reading, name_from, read_day
from minespeak.cli.parser import Parser
from minespeak.play.state.start import Start, settings_for_run
from minespeak.rules.modes import MODES
from minespeak.settings import SETTINGS

__all__ = ["ABOUT", "parse_game", "start_from"]

_NEARLY = 0.8
_SETTING_FLAGS = ("view", "voice", "braille", "verbosity", "language")
# Translators: each of these says what one command does, in the command line's help.
ABOUT = {
    "learn": msg("Short spoken lessons on small boards"),
    "daily": msg("Today's board, the same for everyone"),
    "puzzle": msg("Graded boards that need thought, and never a guess"),
    "drill": msg("Small positions that each turn on one idea"),
    "records": msg("Your games and best times"),
    "export": msg("Write your games and records to a file, for a backup or another device"),
    "import": msg("Add the games and records in an exported file"),
    "doctor": msg("Test speech, braille, audio and the terminal"),
    "check": msg("Check that the game says what announcement scripts expect"),
    "analyze": msg("The exact odds and a hint for a .mine position"),
    "convert": msg("Write a board in another format"),
}


def parse_game(arguments: list[str]) -> argparse.Namespace:
    if [word.lower() for word in arguments] == ["help"]:
        arguments = ["--help"]
    first = arguments[0].lower() if arguments else ""
    near = get_close_matches(first[:20], [*ABOUT, *MODES], 1, _NEARLY)  # expert is near export
    if near and near[0] in ABOUT and first not in ABOUT:
        raise MinespeakError(
            msg("There is no command {name}; did you mean {near}?", name=quote(first), near=near[0])
        )
    others = [joined(": ", [f"minespeak {name}", about]) for name, about in ABOUT.items()]
    closing_lines: list[Text] = ["", msg("Other games and commands:"), *others]
    parser = Parser("", msg("Minesweeper in speech and braille"), closing_lines)
    add = parser.add_argument
    examples = [*MODES, "20x10/30", "puzzle easy 5", "daily yesterday", "learn 3", "drill 1-2-1"]
    add("game", nargs="*", metavar="GAME", help=one_of(examples))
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
    return parser.parse_args(arguments)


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
