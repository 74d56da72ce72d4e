"""minespeak [GAME]."""

import argparse
import sys
from contextlib import ExitStack, closing
from functools import partial

from minespeak import terminal, window
from minespeak.base import log
from minespeak.base.files import check_target
from minespeak.base.release import VERSION
from minespeak.cli.arguments import start_from
from minespeak.cli.devices import exit_past_stuck_driver, silenced_stderr
from minespeak.cli.log import Logbook, start_log
from minespeak.cli.manual import open_manual
from minespeak.live import microphone
from minespeak.live.host import Host
from minespeak.play.conversation import Conversation
from minespeak.play.state.world import real_world
from minespeak.scripts.recorder import RECORDING, Recorder
from minespeak.storage.desktop import open_store
from minespeak.storage.desktop.folders import settings_folder, store_and_settings_paths
from minespeak.storage.store import Store
from minespeak.terminal import plain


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
    at_a_terminal = sys.stdin.isatty() and sys.stdout.isatty() and not options.json
    start = start_from(options, real_world(Store()).reading())
    start = start._replace(interactive=options.window or at_a_terminal)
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
    in_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return not options.window and (options.plain or options.json or not in_a_terminal)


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
