import pytest
from hypothesis import given
from hypothesis import strategies as st

from minespeak.events.inputs import Click, Focus, Key, Paste
from minespeak.terminal.sequences import Decoder, Pointer

SEQUENCES = {
    "\x1b[A": [Key("up")],
    "\x1bOD": [Key("left")],
    "\x1b[1;5C": [Key("ctrl+right")],
    "\x1b[5~": [Key("pageup")],
    "\x1b[[A": [Key("f1")],
    "\x1b[Z": [Key("shift+tab")],
    "\x1b[99;42u": [Key("unknown")],
    "\x1bx": [Key("alt+x")],
    "\x1b[I": [Focus(True)],
    "\x1b[O": [Focus(False)],
    "\x1b[<2;10;5M\x1b[<2;10;5m": [Pointer(4, 9, True)],
    "\x1b[M *%": [Pointer(4, 9, False)],
    "\x1b[<1;1;1M": [Click()],
    "\x1b[200~q\x1b[A\n\x1b[201~": [Paste("q\x1b[A\n")],
    "\u0103": [Key("\u0103")],
}


def decode(chunks):
    decoder = Decoder()
    return [put for chunk in (*chunks, "") for put in decoder.feed(chunk)]


@given(st.lists(st.sampled_from(list(SEQUENCES))), st.integers(1, 9))
def test_sequences_mean_the_same_however_they_are_split(sequences, step):
    text = "".join(sequences)
    chunks = [text[start : start + step] for start in range(0, len(text), step)]
    assert decode(chunks) == [put for sequence in sequences for put in SEQUENCES[sequence]]


@pytest.mark.parametrize("count", [1, 2])
def test_escapes_alone_are_escapes(count):
    assert decode(["\x1b" * count]) == [Key("escape")] * count


def test_an_endless_paste_is_cut_short():
    (paste,) = decode(["\x1b[200~", *["x" * 4096] * 500])
    assert len(paste.text) == 1001
