"""minespeak [GAME]. Its arguments are also what follows `start` in a script."""

import argparse
import os
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing
from functools import partial

from minespeak import terminal, window
from minespeak.base import log
from minespeak.base.errors import MinespeakError
from minespeak.base.files import check_target
from minespeak.base.messages import msg, one_of
from minespeak.base.release import VERSION
from minespeak.boards.naming import Reading, name_from, read_day
from minespeak.cli.log import Logbook, exit_past_stuck_driver, silenced_stderr, start_log
from minespeak.cli.parser import Parser, at_a_terminal
from minespeak.events.notices import Notice
from minespeak.live import microphone
from minespeak.live.host import Host
from minespeak.play.conversation import Conversation
from minespeak.play.state.start import Start, settings_for_run
from minespeak.play.state.world import real_world
from minespeak.rules.modes import MODES
from minespeak.scripts.recorder import RECORDING, Recorder
from minespeak.settings import SETTINGS
from minespeak.storage.desktop import open_store
from minespeak.storage.desktop.folders import settings_folder, store_and_settings_paths
from minespeak.storage.store import Store
from minespeak.terminal import plain
from minespeak.wording.help import no_browser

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
    settings = {name: SETTINGS[name].parse(v) for name, v in given.items() if v is not None}
    if settings.get("view") == "auto":  # not an override: it takes the saved setting, if any
        del settings["view"]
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


def run(options: argparse.Namespace) -> int:
    if options.version:
        print(f"Minespeak {VERSION}")
        return 0
    if options.record is not None:
        check_target(
            options.record, RECORDING, [options.board, *options.game, *store_and_settings_paths()]
        )
    if options.log is not None:
        start_log(options.log, options.given, options.board, options.record, *options.game)
    try:
        status, all_closed = _converse(options)
    except Exception as error:
        log.note("ended by an error", error=error)
        raise
    log.note("ended with status %d%s", status, "" if all_closed else ", past a stuck driver")
    if not all_closed:
        exit_past_stuck_driver(status)
    return status


def _converse(options: argparse.Namespace) -> tuple[int, bool]:
    """The exit status, and whether every driver closed."""
    start = start_from(options, real_world(Store()).reading())
    start = start._replace(interactive=options.window or (at_a_terminal() and not options.json))
    piped = not (options.window or sys.stdin.isatty())
    with closing(_store(options.save, piped)) as store, ExitStack() as stack:
        world = real_world(store)._replace(piped=piped, catalogue_folder=settings_folder())
        if start.interactive:
            world = world._replace(open_manual=partial(open_manual, store.notices))
        conversation = Conversation(start, world)
        if options.log is not None:
            conversation.followers.append(Logbook())
        if options.record is not None:
            recorder = Recorder(conversation, start, options.record)
            conversation.followers.append(stack.enter_context(closing(recorder)))
        with silenced_stderr(options.log):
            return _play(conversation, options)


def _store(save: bool | None, piped: bool) -> Store:
    if save is False or (piped and not save):
        return Store()
    return open_store()


def _is_plain(options: argparse.Namespace) -> bool:
    return not options.window and (options.plain or options.json or not at_a_terminal())


def _play(conversation: Conversation, options: argparse.Namespace) -> tuple[int, bool]:
    # Unless asked, plain play leaves the display to the screen reader.
    use_braille = bool(options.braille) or not _is_plain(options)
    host = Host(conversation, options.voice is not None, use_braille)
    try:
        microphone.attach(host, listen=options.listen)
        status = _run_front_end(host, options)
    finally:
        all_closed = host.close()
    return status, all_closed


def _run_front_end(host: Host, options: argparse.Namespace) -> int:
    if options.window:
        return window.run(host)
    return plain.run(host, options.json) if _is_plain(options) else terminal.run(host)


def open_manual(notices: list[Notice], language: str) -> bool:
    """False if there is no HTML manual, which comes only with the Windows download."""
    folder = os.path.join(sys.prefix, "share", "doc", "minespeak")
    quick_start = os.path.join(folder, "docs", "quick-start", f"{language}.html")
    page = next(filter(os.path.isfile, (quick_start, os.path.join(folder, "index.html"))), None)
    if page:  # a browser can take seconds to start
        threading.Thread(target=_browse, args=(page, notices), daemon=True).start()
    return page is not None


def _browse(page: str, notices: list[Notice]) -> None:
    if not webbrowser.open(page):
        notices.append(no_browser(page))
