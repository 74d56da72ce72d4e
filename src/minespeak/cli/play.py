"""minespeak [MODE] and minespeak learn."""

import argparse
import sys
from contextlib import ExitStack, closing
from importlib import import_module

from minespeak.cli.arguments import parse_game, start_from
from minespeak.cli.devices import exit_past_stuck_driver, silenced_stderr
from minespeak.live.host import Host
from minespeak.play.conversation import Conversation
from minespeak.play.state.session import real_world
from minespeak.storage.store import Store


def run(arguments: list[str]) -> int:
    options = parse_game(arguments)
    if options.version:
        from importlib.metadata import version

        print(f"Minespeak {version('minespeak')}")
        return 0
    start = start_from(options)
    with closing(_store(options)) as store, ExitStack() as stack:
        conversation = Conversation(start, real_world(store))
        if options.record is not None:
            from minespeak.scripts.recorder import Recorder

            recorder = Recorder(conversation, start, options.record)
            conversation.listeners.append(stack.enter_context(closing(recorder)))
        with silenced_stderr():
            status, all_closed = _play(conversation, options)
    if not all_closed:
        exit_past_stuck_driver(status)
    return status


def _store(options: argparse.Namespace) -> Store:
    played_live = options.window or sys.stdin.isatty()
    if not (played_live if options.save is None else options.save):
        return Store()
    from minespeak.storage.disk import DiskStore

    return DiskStore()


def _is_plain(options: argparse.Namespace) -> bool:
    in_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return not options.window and (options.plain or options.json or not in_a_terminal)


def _play(conversation: Conversation, options: argparse.Namespace) -> tuple[int, bool]:
    # Unless asked, plain play leaves the display to the screen reader.
    use_braille = bool(options.braille) or not _is_plain(options)
    host = Host(conversation, options.voice is not None, use_braille)
    try:
        if options.listen:
            import_module("minespeak.live.microphone").attach(host)
        status = _run_front_end(host, options)
    finally:
        all_closed = host.close()
    return status, all_closed


def _run_front_end(host: Host, options: argparse.Namespace) -> int:
    if options.window:
        return int(import_module("minespeak.window").run(host))
    if _is_plain(options):
        from minespeak.terminal import plain

        return plain.run(host, options.json)
    from minespeak.terminal import loop

    return loop.run(host)
