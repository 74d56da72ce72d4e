"""minespeak [MODE] and minespeak learn."""

import argparse
import sys
from contextlib import ExitStack, closing

from minespeak.cli.arguments import parse_game, start_from
from minespeak.cli.devices import exit_past_stuck_driver, silenced_stderr
from minespeak.output.outputs import Outputs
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
    if not (sys.stdin.isatty() if options.save is None else options.save):
        return Store()
    from minespeak.storage.disk import DiskStore

    return DiskStore()


def _play(conversation: Conversation, options: argparse.Namespace) -> tuple[int, bool]:
    settings, voice_given = conversation.session.settings, options.voice is not None
    if options.plain or options.json or not (sys.stdin.isatty() and sys.stdout.isatty()):
        from minespeak.terminal.plain import play_plain

        # Unless asked, plain play leaves the display to the screen reader. It takes no routing.
        outputs = Outputs(settings, (lambda routed: None) if options.braille else None)

        def play() -> int:
            return play_plain(conversation, outputs, options.json, voice_given)
    else:
        from minespeak.terminal.loop import Loop, open_console

        console = open_console()
        outputs = Outputs(settings, console.post)
        play = Loop(conversation, console, outputs, voice_given).run
    try:
        status = play()
    finally:
        all_closed = outputs.close()
    return status, all_closed
