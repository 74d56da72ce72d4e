import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minespeak.events.inputs import Click, Focus, Key, Paste
from minespeak.live.mouse import MouseButton
from minespeak.terminal.picture import Pointer
from minespeak.terminal.sequences import Decoder

PAUSE = ""  # the decoder's patience runs out
ESCAPE = Key("escape")
REPORTS = [
    "\x1b]11;rgb:2020/2020/2020\x1b\\",
    "\x1b]52;c;ff f\r\x07",
    "\x1bP>|XTerm(379)\x1b\\",
    "\x1b_Gi=1;OK\x1b\\",
    "\x1b^f f\x1b\\",
    "\x1b[?62;1;4c",
    "\x1b[?2004;1$y",
    "\x1b[4;1$y",
    "\x1b[1;1R",
    "\x1b[8;24;80t",
    "\x1b[3A",
    "\x1b[" + "1;" * 100 + "F",
    "\x1b[201~",
]
SEQUENCES = {
    **{report: [] for report in REPORTS},
    "\x1b(B": [],
    "\x9d11;ff\x9c": [],
    "\x9bA": [Key("up")],
    "\x1b[A": [Key("up")],
    "\x1bOD": [Key("left")],
    "\x1b[1;5C": [Key("ctrl+right")],
    "\x1b[5~": [Key("pageup")],
    "\x1b[[A": [Key("f1")],
    "\x1b[Z": [Key("shift+tab")],
    "\x1b[7$": [Key("shift+home")],
    "\x1b[8^": [Key("ctrl+end")],
    "\x1bOw": [Key("7")],
    "\x1bOk": [Key("+")],
    "\x1bOM": [Key("enter")],
    "\x1b[99;42u": [Key("unknown")],
    "\x1bx": [Key("alt+x")],
    "\x1b\r": [Key("alt+enter")],
    "\x1b\x7f": [Key("alt+backspace")],
    "\x1b\u0103": [Key("alt+\u0103")],
    "\x1b\x1b[A": [Key("alt+up")],
    "\x1b\x1b\x1b[A": [ESCAPE, ESCAPE, Key("up")],
    "\x1b\x1b[I": [ESCAPE, Focus(True)],
    "\x1b[I": [Focus(True)],
    "\x1b[O": [Focus(False)],
    "\x1b[<2;10;5M\x1b[<2;10;5m": [Pointer(4, 9, MouseButton.RIGHT), Pointer(4, 9, None)],
    "\x1b[M *%": [Pointer(4, 9, MouseButton.LEFT)],
    "\x1b[<1;1;1M": [Pointer(0, 0, MouseButton.MIDDLE)],
    "\x1b[<128;1;1M": [Click()],
    "\x1bOl": [Key(".")],
    "\x1b[200~q\x1b[A\n\x1b[201~": [Paste("q\x1b[A\n")],
    "\u0103": [Key("\u0103")],
    "f": [Key("f")],
}


def decode(*chunks):
    decoder = Decoder()
    return [put for chunk in (*chunks, PAUSE) for put in decoder.feed(chunk)]


def pieces(text, step):
    return [text[start : start + step] for start in range(0, len(text), step)]


@given(st.lists(st.sampled_from(list(SEQUENCES))), st.integers(1, 9))
def test_sequences_mean_the_same_however_they_are_split(sequences, step):
    expected = [put for sequence in sequences for put in SEQUENCES[sequence]]
    assert decode(*pieces("".join(sequences), step)) == expected


@pytest.mark.parametrize("count", [1, 2, 3])
def test_escapes_alone_are_escapes_and_do_not_wait(count):
    decoder = Decoder()
    found = decoder.feed("\x1b" * count)
    assert decoder.patience < 0.05
    assert found + decoder.feed(PAUSE) == [ESCAPE] * count


@pytest.mark.parametrize("step", [1, 99])
@pytest.mark.parametrize("sequence", [*REPORTS, "\x1b[D", "\x1bOF", "\x1b[200~f \x1b[201~"])
def test_the_tail_of_an_answered_escape_never_runs(sequence, step):
    assert decode("\x1b", PAUSE, *pieces(sequence[1:], step), "w") == [ESCAPE, Key("w")]


@pytest.mark.parametrize("key", "OP[f")
def test_a_key_typed_soon_after_escape_is_still_a_key(key):
    assert decode("\x1b", PAUSE, key) == [ESCAPE, Key(key)]


@pytest.mark.parametrize(("typed", "name"), [(" ", "space"), ("[", "["), ("P", "p"), ("O", "o")])
def test_a_chord_that_could_begin_a_sequence_is_answered_and_eats_no_later_key(typed, name):
    assert decode(f"\x1b{typed}", PAUSE, "f") == [Key(f"alt+{name}"), Key("f")]


@pytest.mark.parametrize("broken", ["\x1b]11;f f", "\x1bPf \x1b", "\x1b[1;2", "\x1bO2"])
def test_a_sequence_that_never_ends_does_nothing(broken):
    assert decode(broken, PAUSE, "w") == [Key("w")]
    assert decode(broken.removesuffix("\x1b"), "\x1b[A") == [Key("up")]


def test_an_endless_paste_or_string_is_not_kept():
    flood = ["x" * 4096] * 500
    (paste,) = decode("\x1b[200~", *flood)
    assert len(paste.text) == 4001
    assert decode("\x1b]", *flood, "\x1b", "\\w") == [Key("w")]


def test_no_random_string_of_the_grammar_gives_a_key():
    chooser, printable = random.Random(1), [chr(code) for code in range(0x20, 0x7F)]
    for _ in range(2000):
        body = "".join(chooser.choices([*printable, "\r", "\t", "\xe9"], k=chooser.randint(0, 90)))
        numbers = "".join(chooser.choices("0123456789;:", k=chooser.randint(0, 9)))
        final = chooser.choice(printable[0x20:])
        text = chooser.choice(
            [
                f"\x1b{chooser.choice(']P^_X')}{body}\x1b\\",
                f"\x1b[{chooser.choice('?>=')}{numbers}{chooser.choice(['', '$', ' '])}{final}",
            ]
        )
        assert decode(*pieces(text, chooser.randint(1, 20)), "w") == [Key("w")], repr(text)


def test_random_bytes_never_raise_or_leave_the_decoder_deaf():
    chooser = random.Random(2)
    alphabet = "\x1b" * 8 + "[[[O]PMN<;;0129~$^ fA\\\r\x07\x18\x9b\x9c\xb2\u0663\u0130"
    for _ in range(5000):
        chunks = ["".join(chooser.choices(alphabet, k=chooser.randint(0, 6))) for _ in range(6)]
        assert decode(*chunks, PAUSE, PAUSE, "w")[-1] == Key("w"), chunks
