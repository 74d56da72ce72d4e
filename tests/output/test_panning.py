from hypothesis import given
from hypothesis import strategies as st

from minespeak.events.reply import BrailleLine
from minespeak.output.panning import Panning
from minespeak.rules.grid import Square


def windows(text, cells):
    panning, shown = Panning(BrailleLine(text), cells), []
    while not shown or panning._index == len(shown):
        shown.append(panning.text)
        panning.pan(1)
    return shown


def test_each_step_of_a_hint_starts_a_window():
    shown = windows("safe 3,4. 1 at 2,2 is full; so open the rest of them", 20)
    assert [w.strip() for w in shown] == [
        "safe 3,4.",
        "1 at 2,2 is full;",
        "so open the rest of",
        "them",
    ]


@given(st.text("ab .;", max_size=120), st.integers(2, 40))
def test_panning_shows_every_character_once(text, cells):
    shown = windows(text, cells)
    assert max(map(len, shown)) <= cells
    assert "".join(shown).replace(" ", "") == text.replace(" ", "")


@given(st.integers(1, 99), st.integers(2, 80), st.data())
def test_a_row_opens_at_the_cursor_and_routing_finds_it_there(columns, cells, data):
    squares = tuple(Square(12, column) for column in range(1, columns + 1))
    cursor = data.draw(st.integers(0, columns - 1))
    row = "x" * cursor + "f" + "x" * (columns - cursor - 1)
    panning = Panning(BrailleLine(f"{row} row 12. more", squares, cursor=cursor), cells)
    assert panning.text[panning.cursor] == "f"
    assert panning.square_under(panning.cursor) == squares[cursor]
