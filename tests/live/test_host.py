import subprocess
import sys
import threading
import time

from minespeak.live.working import SLOW_SECONDS, WorkingSign
from tests.rigs import clean_environment

POSTING = """
import sys, threading, minespeak.cli as cli
from minespeak.events.inputs import Line
from minespeak.live.host import Host

start = Host.start

def start_with_a_source(host, front):
    host.add_source(lambda: print("closed"))
    host.post(Line("flag 2 2"))
    start(host, front)
    threading.Timer(0.1, host.post, [Line("go 3 3")]).start()

Host.start = start_with_a_source
sys.exit(cli.main())
"""
SLOW = """
import sys, threading, minespeak.cli as cli
from minespeak.output.outputs import Outputs
from minespeak.play.conversation import Conversation

played = threading.Event()
Outputs.play = lambda outputs, name: (print(name), played.set())
handle = Conversation.handle
Conversation.handle = lambda *given: played.wait(15) and handle(*given)
sys.exit(cli.main())
"""


def test_plain_play_answers_posts_while_nothing_is_typed_and_closes_their_source(home):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", POSTING, "fixed"]
    with subprocess.Popen(command, env=clean_environment(home), bufsize=0, **pipes) as game:
        assert b"Welcome" in game.stdout.readline()
        assert game.stdout.readline() == b"row 2 column 2, covered, flagged\n"
        assert game.stdout.readline() == b"row 3 column 3, covered\n"
        game.stdin.write(b"quit\n")
        assert game.stdout.read() == b"Goodbye\nclosed\n"
        assert (game.wait(), game.stderr.read()) == (0, b"")


def test_a_slow_input_plays_the_working_sound_before_its_answer(home):
    command = [sys.executable, "-c", SLOW, "fixed"]
    played = subprocess.check_output(command, input=b"flag\n", env=clean_environment(home))
    assert played.splitlines()[1:] == [b"working", b"row 1 column 1, covered, flagged"]


def test_only_slow_work_gets_a_sign_and_it_comes_meanwhile():
    signed = threading.Event()
    working = WorkingSign(signed.set)
    with working:
        pass
    assert not signed.wait(2 * SLOW_SECONDS)
    began = time.monotonic()
    with working:
        assert signed.wait(15)
    assert time.monotonic() - began >= SLOW_SECONDS
