import random
import re
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minespeak.base.errors import MinespeakError
from minespeak.boards import challenge as codes
from minespeak.boards.challenge import Challenge, Dealt
from minespeak.boards.deal import FIXED_LAYOUT
from minespeak.boards.puzzles import Level, Puzzle
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.records import Outcome

# Codes that were released. Never change one.
RELEASED = {
    "MS-6T5R-M3N4-PCTH-CAHT": Challenge(
        Dealt(Size(9, 9), 10, Square(5, 5), 3_141_592_653, False), Outcome(100, 42, False)
    ),
    "MS-8NQ4-PWG3-9H60": Challenge(
        Dealt(Size(30, 16), 99, Square(8, 15), 7, True), Outcome(100, 2000, True)
    ),
    "MS-004C-QY9C-QG8W-RQMQ": Challenge(
        Dealt(Size(20, 10), 30, Square(1, 20), -5, False), Outcome(62, None, False)
    ),
    "MS-3P1T-WNM4-N668-R8DJ": Challenge(FIXED_LAYOUT, Outcome(100, None, False)),
    "MS-2RG9-E680-AMA8": Challenge(date(2026, 12, 25), Outcome(100, 192, False)),
    "MS-0001-GYE6-9V3T-8HRW": Challenge(date(2026, 12, 25), Outcome(100, 192, False), ties=1),
    "MS-VKVE-FDR2": Challenge(Puzzle(Level.MEDIUM, 12), Outcome(0, None, True, 0)),
    "MS-0001-8AYP-YP4C-79CY": Challenge(Puzzle(Level.MASTER, 300), Outcome(100, 75, False, 2)),
}
DIGITS = "0123456789ACDEFGHJKMNPQRTVWXY"

outcomes = st.one_of(
    st.builds(
        Outcome, st.just(100), st.none() | st.integers(0, 2**17 - 1), st.booleans(), st.none()
    ),
    st.builds(Outcome, st.integers(0, 99), st.none(), st.booleans(), st.none()),
)


@st.composite
def boards(draw, dealt):
    size = Size(
        draw(st.integers(4, 99 if dealt else 20)), draw(st.integers(4, 99 if dealt else 20))
    )
    start = Square(draw(st.integers(1, size.rows)), draw(st.integers(1, size.columns)))
    mines = draw(st.integers(1, size.area - 9))
    if dealt:
        return Dealt(
            size, mines, start, draw(st.integers(1 - 2**32, 2**32 - 1)), draw(st.booleans())
        )
    free = [square for square in neighbours(size) if square != start]
    return Layout(size, frozenset(draw(st.randoms()).sample(free, mines)), start)


def length(code):
    return len(code.removeprefix("MS").replace("-", ""))


@pytest.mark.parametrize(("code", "challenge"), RELEASED.items())
def test_a_released_code_still_means_the_same(code, challenge):
    assert (codes.find(code), codes.write(challenge)) == (challenge, code)


@given(boards(dealt=True) | boards(dealt=False), outcomes, st.integers(0, 3))
def test_a_code_gives_back_its_challenge(board, outcome, ties):
    code = codes.write(Challenge(board, outcome, ties))
    assert re.fullmatch(r"MS(-[0-9A-Z]{4})+", code) and codes.find(code) == (board, outcome, ties)


def test_the_longest_code_of_a_dealt_board_has_24_characters():
    board = Dealt(Size(99, 99), 99 * 99 - 9, Square(99, 99), 1 - 2**32, no_guess=True)
    assert length(codes.write(Challenge(board, Outcome(100, 10**6, assisted=True)))) == 24


@pytest.mark.parametrize(
    "written",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: " ".join(code.replace("-", "")),
        lambda code: code.replace("-", " \u2013\u00a0"),
        lambda code: code.translate(str.maketrans("01258V", "OlZSBU")),
        lambda code: code.translate(str.maketrans("MACEHKPTX", "МАСЕНКРТХ")),
        lambda code: f"Ms 5 says: beat 42 seconds!\r\n{code}. Good luck 2026",
        lambda code: f"<https://example.org/minespeak/?language=de#{code}>",
    ],
)
def test_how_a_code_is_written_makes_no_difference(written):
    assert [codes.find(written(code)) for code in RELEASED] == list(RELEASED.values())


@pytest.mark.parametrize("code", RELEASED)
def test_no_single_slip_gives_a_board(code):
    body = code.replace("-", "")[2:]
    slips = set()
    for at in range(len(body)):
        before, after = body[:at], body[at + 1 :]
        slips |= {before + after, before + after[:1] + body[at] + after[1:]}
        slips |= {before + new + rest for new in DIGITS for rest in (after, body[at:])}
    for slip in slips - {body}:
        text = "-".join(["MS", *re.findall(".{1,4}", slip)])
        if not slip.startswith(body):  # that is the whole code, and a word after it
            assert codes.find(text) is None and codes.resembles_code(text), text


def test_any_number_with_a_right_check_is_a_playable_board_or_is_refused():
    chooser, boards_found = random.Random(0), 0
    for _ in range(1500):
        number = chooser.getrandbits(chooser.randint(1, 120))
        body = codes._in_digits(number)
        with suppress(MinespeakError):
            board = codes.find(f"MS{body}{codes._check(number, len(body))}").board
            if isinstance(board, Layout | Dealt):
                assert board.size.holds(board.start) and board.mines
                boards_found += 1
    assert boards_found > 100


def test_noise_holds_no_code():
    chooser = random.Random(0)
    pieces = [*DIGITS, "MS", "MS-", " ", "-", "\n", "ß", "\u0663", "\ud800", "_", "\ufb01", "\0"]
    for _ in range(1000):
        assert codes.find("".join(chooser.choices(pieces, k=chooser.randint(0, 60)))) is None
    assert codes.find("MS-" * 300_000) is None
