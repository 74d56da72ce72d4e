"""Other people's puzzles: puzz.link addresses, and .mine positions with their numbers revealed."""

import random
import re
from itertools import product

import pytest

from minespeak import MinespeakError
from minespeak.boards.formats import grid, layout_from_text, mine, positions, puzzlink
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout

ADDRESS = "mines/4/2/j1221"
POSITION = "4x2x2\nHHHH\n1221"


def puzzle(text):
    return layout_from_text(text, revealed=True)


@pytest.mark.parametrize(
    "text",
    [
        ADDRESS,
        f"https://puzz.link/p?{ADDRESS}",
        f"http://pzv.jp/p.html?type=player&{ADDRESS}/",
        f"Try <https://puzz.link/p?{ADDRESS}>!",
        f"My puzzle\r\n\r\nIt is at puzz.link/p?{ADDRESS}.\r\n",
        f"HTTPS://PUZZ.LINK/P?{ADDRESS.upper()}",
        f"https://puzz.link/p?{ADDRESS.replace('/', '%2F')}&fbclid=x1",
        f"https://puzz.link/p?{ADDRESS.replace('mines/', 'mines_edit/v:/')}",
    ],
)
def test_an_address_reads_the_same_however_it_was_sent(text):
    assert puzzlink.write(puzzle(text)) == ADDRESS


def test_only_an_address_s_own_numbers_ever_show():
    layout = puzzle("mines/5/2/k1121.")
    assert grid.write(layout) == ".*.*.\n.....\n"
    assert [layout.number_on(square) for square in layout.size.row(2)] == [1, 1, 2, 1, None]
    assert layout.number_on(Square(1, 1)) is None


def test_a_position_is_settled_by_its_numbers_whatever_is_flagged():
    layout = puzzle(POSITION)
    assert grid.write(layout) == ".**.\n....\n" and len(layout.opened) == 4 and not layout.hidden
    assert puzzle(POSITION.replace("HHHH", "FHHH")) == puzzle(mine.write(layout)) == layout
    assert puzzle(mine.find(f"Try {' '.join(POSITION.split())} today")) == layout


def test_with_its_mines_marked_a_position_may_need_numbers_that_are_still_covered():
    assert len(puzzle("4x1x1\n0H?H").opened) == 1
    with pytest.raises(MinespeakError, match="row 1 column 3"):
        puzzle("4x1x1\n0HHH")
    assert not layout_from_text("4x1x1\n0H?H").opened


def test_the_count_of_mines_settles_a_position_but_an_address_has_none():
    assert grid.write(puzzle("3x1x1\n1HH")) == ".*.\n"
    with pytest.raises(MinespeakError, match="nothing settles row 1 column 3"):
        puzzle("mines/3/1/1h")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x2x1\n1HH\n1HH", "nothing settles row 1 column 2"),
        ("3x2x1\n1?H\n1HH", "nothing settles row 1 column 2"),
        ("mines/2/2/4i", "the 4 at row 1 column 1"),
        ("3x1x3\n1HH", "impossible with 3 mines"),
        ("HHHH\n1221", "starts with columns, rows and mines"),
        ("4x2\nHHHH\n1221", "starts with columns, rows and mines"),
        ("2x1x1\n1H", "both covered"),
        ("mines/2/1/0g", "both covered"),
        ("mines/3/2/g9j", '"9" for row 1 column 2'),
        ("mines/2/1/1g1", "more squares"),
        ("mines/100/2/g", "not 100 by 2"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "not of a Minesweeper puzzle"),
    ],
)
def test_a_position_that_is_no_puzzle_is_refused_with_the_cause(text, cause):
    with pytest.raises(MinespeakError, match=cause):
        puzzle(text)


def scattered(chooser, size, density, given):
    mines = frozenset(square for square in neighbours(size) if chooser.random() < density)
    opened = (s for s in neighbours(size) if s not in mines and chooser.random() < given)
    return Layout(size, mines, opened=frozenset(opened))


@pytest.mark.parametrize("write", [puzzlink.write, mine.write])
def test_a_position_too_hard_to_check_is_refused(write):
    with pytest.raises(MinespeakError, match="work limit"):
        puzzle(write(scattered(random.Random(1), Size(99, 99), 0.3, 0.4)))


def test_a_position_that_opens_a_few_squares_at_a_time_is_refused_after_few_rounds(monkeypatch):
    rounds, odds, size = [], positions.odds, Size(99, 99)
    monkeypatch.setattr(positions, "odds", lambda *given: rounds.append(1) or odds(*given))
    gaps = {3: (98, 99), 0: (1, 2)}  # which make one winding corridor
    walls = (s for s in neighbours(size) if s.column not in gaps.get(s.row % 6, [s.column]))
    with pytest.raises(MinespeakError, match="work limit"):
        puzzle(mine.write(Layout(size, frozenset(walls), opened=frozenset([Square(1, 1)]))))
    assert len(rounds) < 300


@pytest.mark.parametrize("counted", [False, True])
def test_a_position_is_taken_only_if_trying_every_layout_finds_just_one(counted, rounds):
    chooser, taken = random.Random(2), 0
    for _ in range(rounds(80, long=3000)):
        made = scattered(chooser, Size(4, 3), 0.3, 0.5)
        covered = [square for square in neighbours(made.size) if square not in made.opened]
        if not (made.opened and made.mines and made.mines != set(covered)):
            continue
        choices = product((False, True), repeat=len(covered))
        every = ({s for s, mined in zip(covered, c, strict=True) if mined} for c in choices)
        fitting = [
            mines
            for mines in every
            if (len(mines) == len(made.mines) or not counted)
            and all(len(mines & {*neighbours(made.size)[s]}) == made.counts[s] for s in made.opened)
        ]
        text = mine.write(made).replace("?", "H") if counted else puzzlink.write(made)
        if len(fitting) == 1:
            taken += 1
            assert puzzle(text).mines == made.mines
        else:
            with pytest.raises(MinespeakError) as refusal:
                puzzle(text)
            named = Square(*map(int, re.findall(r"\d+", str(refusal.value))))
            assert {named in mines for mines in fitting} == {False, True}, text
    assert taken > 5


@pytest.mark.parametrize("text", [f"puzz.link/p?{ADDRESS}", POSITION, "4x1x1\n0H?H"])
def test_a_damaged_puzzle_is_still_a_puzzle_or_one_printable_line(text, rounds):
    chooser = random.Random(3)
    for _ in range(rounds(500, long=100_000)):
        marks = list(text)
        for _ in range(chooser.randint(1, 3)):
            place = chooser.randrange(len(marks))
            noise = chooser.choices(
                "0123489ghzHFm?x./%-_+= \n\x00\x1bé٣İ²", k=chooser.randint(0, 2)
            )
            marks[place : place + chooser.randint(0, 1)] = noise
        try:
            layout = puzzle("".join(marks))
        except MinespeakError as error:
            assert str(error).isprintable()
        else:
            assert layout.mines and layout.mines.isdisjoint(layout.opened)
