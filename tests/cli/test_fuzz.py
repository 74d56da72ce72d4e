"""Damaged scripts and boards either work or give one printable line.

MINESPEAK_FUZZ_ROUNDS asks for a longer run.
"""

import os
import random
import re

import pytest

from minespeak import MinespeakError
from minespeak.boards.formats import WRITERS, load_layout, load_position, read_layout
from minespeak.cli.check import load
from minespeak.scripts import checker
from tests.rigs import ROOT

ROUNDS = int(os.environ.get("MINESPEAK_FUZZ_ROUNDS", "300"))
SAMPLES = ROOT / "tests/release1/scripts"
ODD_WORDS = [
    *(b"", b"0", b"-1", b"1.5", b"99", b"1e999", b"9" * 30, b"9" * 5000, b"null", b"true"),
    *(b"[]", b"{}", b'"', b'""', b"\x00", b"\x1b[2J", b"\xff", b"\r", b"\n", b"--", b"-h", b"%s"),
    *(word.encode() for word in ("\u00b2", "\u0663", "\u0130", "\u2028", "\ufeff", "{x}")),
]
NEWER_LINES = b"""given piped
given language auto
given played daily 2 1
given finished {"mode": "daily", "date": "2026-01-30", "milliseconds": 900, "score": 10, \
"assisted": false, "bbbv": 3, "bbbv_solved": 3, "actions": 4, "day": "2026-01-30"}
given remembered ["drills", "{}"]
given date 2026-01-31
start daily --date 2026-01-31 --language en
heard doubtfully reveal
news The voice is back
type records
phase playing
cursor 1 1
score 10
braille fits 20
braille contains x
start drill --seed 1
type new
"""


def damaged(content, chooser):
    pieces = re.findall(rb"\w+|.", content, re.DOTALL)
    for _ in range(chooser.choice([1, 1, 2, 5])):
        at = chooser.randrange(len(pieces))
        pieces[at] = chooser.choice(
            [
                chooser.choice(ODD_WORDS),
                chooser.choice(pieces),
                chooser.randbytes(1),
                pieces[at] * 2,
            ]
        )
    return b"".join(pieces if chooser.random() < 0.9 else pieces[: chooser.randrange(len(pieces))])


def fuzz(sample, path, use, rounds):
    chooser, refused = random.Random(sample), 0
    for _ in range(rounds):
        path.write_bytes(damaged(sample, chooser))
        try:
            use(str(path))
        except MinespeakError as error:
            assert str(error).isprintable() and len(str(error)) < 600
            refused += 1
    assert 0 < refused < rounds, "the damage must reach both outcomes"


@pytest.mark.parametrize("name", ["by_hand.txt", "recording.txt", "newer"])
def test_a_damaged_script(name, tmp_path, home):
    def play(path):
        for outcome in checker.run(load(path)):
            assert outcome.actual.isprintable()

    (tmp_path / "fixed.grid").write_bytes((SAMPLES / "fixed.grid").read_bytes())
    sample = NEWER_LINES if name == "newer" else (SAMPLES / name).read_bytes()
    fuzz(sample, tmp_path / "script.txt", play, ROUNDS // 3)


@pytest.mark.parametrize("form", [*WRITERS, "hex"])
def test_a_damaged_board(form, tmp_path):
    def survives_writing(path):
        layout = load_layout(path)
        assert read_layout(WRITERS["mbf"](layout)).mines == layout.mines

    layout = load_layout(str(SAMPLES / "fixed.grid"))
    sample = WRITERS["mbf"](layout).hex(" ").encode() if form == "hex" else WRITERS[form](layout)
    fuzz(sample, tmp_path / "board", survives_writing, ROUNDS)


def test_a_damaged_position(tmp_path):
    fuzz(b"4x3x2\nF2HH\n1H?H\n01HH\nA note\n", tmp_path / "a.mine", load_position, ROUNDS)
