"""Damaged scripts and boards either work or give one printable line."""

import random
import re

import pytest

from minespeak import MinespeakError
from minespeak.boards.deal import FIXED_LAYOUT
from minespeak.boards.formats import WRITERS, load_layout, load_position, read_layout
from tests.scripted import outcomes_of

ODD_WORDS = [
    *(b"", b"0", b"-1", b"1.5", b"99", b"1e999", b"9" * 30, b"9" * 5000, b"null", b"true"),
    *(b"[]", b"{}", b'"', b'""', b"\x00", b"\x1b[2J", b"\xff", b"\r", b"\n", b"--", b"-h", b"%s"),
    *(word.encode() for word in ("\u00b2", "\u0663", "\u0130", "\u2028", "\ufeff", "{x}")),
]
STEPS = b"""A title
start --board fixed.grid --view quiet
type go 3 5
says "row 3 column 5, covered"
press Page Up
sounds nothing
click 1 1
contains row 1 column 1
rightclick 3 2
route 2 1
paste go 1 1
focus lost
suspend
wait 0.5
notice The voice is back
type nonsense
event error
lacks You won
"""
SAVED_GAME = b"""given setting undo on
given key i up
given luck 7
given view lines
given win classic 2026-01-30 41500 710
given game fixed ended
given game practice [{"mode":"practice","size":[6,6],"mine_count":5,"seed":9,"seeded":false,\
"no_guess":false,"assisted":false,"counted":true,"mines":[[1,4],[2,5],[3,5],[5,3],[5,5]],\
"start":[3,3],"moves":[["reveal",[3,3]]]},{"cursor":[3,3],"milliseconds":0,"flag_mode":false,\
"bookmarks":{},"heard":[]}]
start practice
type undo
type records
event records
"""
RECORDS = b"""given piped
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


@pytest.mark.parametrize("sample", [STEPS, SAVED_GAME, RECORDS], ids=["steps", "game", "records"])
def test_a_damaged_script(sample, tmp_path, home, rounds):
    def play(path):
        for outcome in outcomes_of(path):
            assert outcome.actual.isprintable()

    (tmp_path / "fixed.grid").write_bytes(WRITERS["grid"](FIXED_LAYOUT))
    fuzz(sample, tmp_path / "script.txt", play, rounds(100, long=10_000))


@pytest.mark.parametrize("form", [*WRITERS, "hex"])
def test_a_damaged_board(form, tmp_path, rounds):
    def survives_writing(path):
        layout = load_layout(path)
        assert read_layout(WRITERS["mbf"](layout)).mines == layout.mines

    layout = FIXED_LAYOUT
    sample = WRITERS["mbf"](layout).hex(" ").encode() if form == "hex" else WRITERS[form](layout)
    fuzz(sample, tmp_path / "board", survives_writing, rounds(300, long=30_000))


def test_a_damaged_position(tmp_path, rounds):
    fuzz(
        b"4x3x2\nF2HH\n1H?H\n01HH\nA note\n",
        tmp_path / "a.mine",
        load_position,
        rounds(300, long=30_000),
    )
