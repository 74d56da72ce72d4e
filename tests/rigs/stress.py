"""Seeded random keys, clicks, resizes and pastes in a real pty."""

import random
import string
from contextlib import closing

from minespeak.play.commands.table import MENUS
from tests.rigs import SILENT, eventually
from tests.rigs.terminal import Terminal
from tests.scripted import outcomes_of

_BATCH = 50
# Q, and Enter anywhere but at the prompt, could quit or switch a real voice on.
_KEYS = [
    *(string.ascii_letters + string.digits + string.punctuation).replace("q", "").replace("Q", ""),
    *"\t\x7f\x01\x04\x13\x15\u0103\u4e2d",
    *(["\x1b[A", "\x1b[B", "\x1bOC", "\x1b[D", "j", "d"] * 12),
    *("\x1b[H", "\x1b[6~", "\x1b[Z", "\x1bOP", "\x1b[1;5A", "\x1b[99~", "\x1bx"),
]
_REACHING_OUTSIDE = ("quit", "listen", "talk", "manual", "export", "import", "challenge")
_LINES = [
    *(c.name for group in MENUS.values() for c in group if c.name not in _REACHING_OUTSIDE),
    *(["reveal"] * 20),
    *("new 12x7/9", "play expert", "play fixed", "set undo on", "set theme dark", "learn 4"),
    *("set squares large", "set squares small", "set squares huge", "set braille row on"),
]
_UNKNOWN_KEY = "\x1b[99~"
_DOUBLE_ESCAPE = [_UNKNOWN_KEY, "\x1b", "\x1b", _UNKNOWN_KEY]


def stress(view, count, environment, folder, seed=0):
    """Sends `count` inputs or a few more. Each must get one answer, the same as in a replay."""
    chooser, script, expected = random.Random(f"{view} {seed}"), folder / "stress.txt", 1
    arguments = ["classic", "--view", view, *SILENT, "--record", script]
    script.write_bytes(b"")
    with closing(Terminal(arguments, environment)) as game, script.open("rb") as recording:
        answers, partial, last_said = 0, b"", b""

        def send(inputs):
            nonlocal expected
            expected += len(inputs)
            game.send("".join(inputs))
            eventually(caught_up)
            assert answers == expected

        def caught_up():
            nonlocal answers, partial, last_said
            game.read(emulate=False)
            *lines, partial = (partial + recording.read()).split(b"\n")
            said = [line for line in lines if line.startswith(b"says ")]
            answers, last_said = answers + len(said), said[-1] if said else last_said
            return answers >= expected

        send([])
        while expected < count:
            game.resize(chooser.randint(1, 130), chooser.randint(1, 45))
            send([_input(chooser) for _ in range(_BATCH)] + _DOUBLE_ESCAPE)
            if b"to return" in last_said:  # the double Escape raised the cover
                send(["z"])
            # A right click between left ones, since half of a double click may go unanswered.
            send([_click(chooser, button) for button in (0, 2, chooser.choice([0, 1, 64]), 2)])
            send([_UNKNOWN_KEY, ":", _pasted(chooser.choice(_LINES)), _UNKNOWN_KEY, "\r"])
        send(["\x03"])
        assert game.exit_status() == 130
    assert all(outcome.holds for outcome in outcomes_of(script))
    return expected


def _input(chooser):
    if chooser.random() < 0.03:
        return _pasted("".join(chooser.choices("ab 1\r\x1b\u4e2d", k=chooser.randint(0, 30))))
    return chooser.choice(_KEYS)


def _pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def _click(chooser, button):
    x, y = chooser.randint(1, 40), chooser.randint(1, 14)
    return f"\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m"
