"""The command line of a game, which is also what follows `start` in a script."""

import argparse
from typing import NoReturn

from minespeak.base.errors import MinespeakError, printable
from minespeak.play.state.starting import Start, make_start
from minespeak.settings import SETTINGS

LEARN, DAILY, DRILL = "learn", "daily", "drill"
_SETTING_FLAGS = ("view", "voice", "braille", "verbosity", "language")
_OTHER_COMMANDS = """other commands:
  minespeak learn [NUMBER]: lessons for a newcomer
  minespeak daily [--date YYYY-MM-DD]: the board of the day
  minespeak drill [--seed N]: practise patterns
  minespeak records: your wins and best times
  minespeak doctor: test speech, braille, audio and the terminal
  minespeak check SCRIPT...: run announcement scripts
  minespeak analyze FILE: the odds in a .mine position
  minespeak convert FILE_OR_ID --to FORMAT: write a board in another format"""


class Parser(argparse.ArgumentParser):
    """Gives one line for a bad argument. Abbreviations are off, so new flags break no script."""

    def __init__(self, command: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            f"minespeak {command}".strip(),
            description=description,
            epilog=epilog,
            allow_abbrev=False,
            # With a width given, argparse does not import shutil to measure the terminal.
            formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=78),
        )

    def error(self, message: str) -> NoReturn:
        raise MinespeakError(printable(message[:300]))


def parse_game(arguments: list[str]) -> argparse.Namespace:
    if [word.lower() for word in arguments] == ["help"]:
        arguments = ["--help"]
    first = arguments[0].lower() if arguments else ""
    if first == LEARN:
        parser = Parser(LEARN, "Short spoken lessons on small boards.")
        parser.add_argument("lesson", nargs="?", type=int, default=1, help="where to start")
    elif first == DAILY:
        parser = Parser(DAILY, "Today's board, the same for everyone.")
        parser.add_argument("--date", metavar="YYYY-MM-DD", help="play an earlier day's board")
    elif first == DRILL:
        parser = Parser(DRILL, "Small positions that each turn on one idea.")
        parser.add_argument("--seed", type=int, metavar="N", help="deal what N always deals")
    else:
        parser = Parser("", "Minesweeper in speech and braille.", _OTHER_COMMANDS)
        _add_board_options(parser)
        parser.add_argument("--version", action="store_true", help="name the release, and exit")
    parser.set_defaults(mode=None, new=False, seed=None, no_guess=False, board=None, date=None)
    parser.set_defaults(version=False, daily=first == DAILY, drill=first == DRILL)
    parser.set_defaults(lesson=1 if first == LEARN else None)
    add = parser.add_argument
    add("--save", action=argparse.BooleanOptionalAction, help="use stored games and settings")
    for name in _SETTING_FLAGS:
        add(f"--{name}", metavar=name.upper(), help=str(SETTINGS[name].allowed))
    add("--mute", action="store_true", help="play no earcons")
    add("--plain", action="store_true", help="read typed commands, and print a line for each")
    add("--json", action="store_true", help="as --plain, with each line a JSON object")
    add("--record", metavar="FILE", help="write the game to FILE as an announcement script")
    add("--window", action="store_true", help="play in a window")
    add("--listen", action="store_true", help="take voice commands from the microphone")
    add("--log", metavar="FILE", help="write what happens to FILE, for a bug report")
    return parser.parse_args(arguments[first in (LEARN, DAILY, DRILL) :])


def _add_board_options(parser: Parser) -> None:
    add = parser.add_argument
    modes = "fixed, practice, classic, intermediate, expert, or a size such as 20x10/30"
    add("mode", nargs="?", metavar="MODE", help=modes)
    add("--new", action="store_true", help="replace the saved game of this mode")
    add("--seed", type=int, metavar="N", help="deal the board that N always deals")
    add("--no-guess", action="store_true", help="deal a board that needs no guess")
    add("--board", metavar="FILE_OR_ID", help="play a board from a file or a game ID")


def start_from(options: argparse.Namespace) -> Start:
    given = {name: getattr(options, name) for name in _SETTING_FLAGS}
    # Auto is not an override: it takes the saved setting, if there is one.
    settings = {
        name: v for name, v in given.items() if v is not None and (name, v) != ("view", "auto")
    }
    if options.mute:
        settings["earcons"] = False
    if options.no_guess:
        settings["no_guess"] = True
    if options.lesson is not None:
        from minespeak.play.lessons import check_number

        check_number(options.lesson)
    start = make_start(options.mode, options.seed, options.board, settings)
    return start._replace(
        new=options.new,
        lesson=options.lesson,
        daily=options.daily,
        date=options.date,
        drill=options.drill,
    )
