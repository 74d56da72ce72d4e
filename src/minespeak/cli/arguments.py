"""The command line of a game, which is also what follows `start` in a script."""

import argparse
from datetime import date, timedelta
from difflib import get_close_matches

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import Text, joined, msg, one_of
from minespeak.boards.drills import Idea
from minespeak.boards.puzzles import Level
from minespeak.cli.parser import Parser
from minespeak.play.grammar.choices import read_idea, read_puzzle
from minespeak.play.lessons import check_number
from minespeak.play.state.starting import Start, make_start, parse_day
from minespeak.rules.modes import MODES
from minespeak.settings import SETTINGS

__all__ = ["ABOUT", "parse_game", "start_from"]

_DAY = "yesterday"
_GAMES = LEARN, DAILY, DRILL, PUZZLE = "learn", "daily", "drill", "puzzle"
_NEARLY = 0.8
_SETTING_FLAGS = ("view", "voice", "braille", "verbosity", "language")
# Translators: each of these says what one command does, in the command line's help.
ABOUT = {
    LEARN: msg("Short spoken lessons on small boards"),
    DAILY: msg("Today's board, the same for everyone"),
    PUZZLE: msg("Graded boards that need thought, and never a guess"),
    DRILL: msg("Small positions that each turn on one idea"),
    "records": msg("Your games and best times"),
    "export": msg("Write your games and records to a file, for a backup or another device"),
    "import": msg("Add the games and records in an exported file"),
    "doctor": msg("Test speech, braille, audio and the terminal"),
    "check": msg("Check that the game says what announcement scripts expect"),
    "analyze": msg("The exact odds and a hint for a .mine position"),
    "convert": msg("Write a board in another format"),
}
# Translators: in the command line's help, options such as --plain and words in capitals, such as
# FILE and N, stay as they are.
_SEED = msg("deal what N always deals")


def parse_game(arguments: list[str]) -> argparse.Namespace:
    if [word.lower() for word in arguments] == ["help"]:
        arguments = ["--help"]
    first = arguments[0].lower() if arguments else ""
    near = get_close_matches(first[:20], [*ABOUT, *MODES], 1, _NEARLY)  # expert is near export
    if near and near[0] in ABOUT and first not in ABOUT:
        raise MinespeakError(
            msg("There is no command {name}; did you mean {near}?", name=quote(first), near=near[0])
        )
    if first in _GAMES:
        parser = Parser(first, ABOUT[first])
    else:
        others = [joined(": ", [f"minespeak {name}", about]) for name, about in ABOUT.items()]
        closing_lines: list[Text] = ["", msg("Other commands, each with its own --help:"), *others]
        parser = Parser("", msg("Minesweeper in speech and braille"), closing_lines)
    add = parser.add_argument
    if first == LEARN:
        add("lesson", nargs="?", type=int, metavar="NUMBER", help=msg("the lesson to start at"))
    elif first == DAILY:
        about = msg("play yesterday's daily board")
        add("day", nargs="?", metavar=_DAY, type=str.lower, choices=[_DAY], help=about)
        add("--date", metavar="YYYY-MM-DD", help=msg("play an earlier day's board"))
    elif first == PUZZLE:
        add("level", nargs="?", metavar="LEVEL", help=one_of(Level))
        add("number", nargs="?", metavar="NUMBER", help=msg("without it, the first unsolved"))
    elif first == DRILL:
        add("pattern", nargs="?", metavar="PATTERN", help=one_of(Idea))
        add("--seed", type=int, metavar="N", help=_SEED)
    else:
        _add_board_options(parser)
    parser.set_defaults(mode=None, new=False, seed=None, no_guess=False, board=None, date=None)
    parser.set_defaults(version=False, daily=first == DAILY, drill=first == DRILL)
    parser.set_defaults(learn=first == LEARN, lesson=None, day=None)
    parser.set_defaults(puzzle=first == PUZZLE, level=None, number=None, pattern=None)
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
    return parser.parse_args(arguments[first in _GAMES :])


def _add_board_options(parser: Parser) -> None:
    add = parser.add_argument
    modes = one_of([*MODES, msg("a size such as 20x10/30")])
    add("mode", nargs="?", metavar="MODE", help=modes)
    add("--new", action="store_true", help=msg("replace the saved game of this mode"))
    add("--seed", type=int, metavar="N", help=_SEED)
    add("--no-guess", action="store_true", help=msg("deal a board that needs no guess"))
    add("--board", metavar="FILE_OR_ID", help=msg("play a file, a game ID or a challenge code"))
    add("--version", action="store_true", help=msg("name the release, and exit"))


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
        check_number(options.lesson)
    today = date.today()
    if options.day:
        options.date = (today - timedelta(1)).isoformat()
    start = make_start(options.mode, options.seed, options.board, settings)
    puzzle = " ".join(filter(None, (options.level, options.number)))
    return start._replace(
        new=options.new,
        learn=options.learn,
        lesson=options.lesson,
        daily=options.daily,
        date=None if options.date is None else parse_day(options.date, today.isoformat()),
        drill=options.drill,
        idea=None if options.pattern is None else read_idea(options.pattern),
        puzzle=read_puzzle(puzzle) if options.puzzle else None,
    )
