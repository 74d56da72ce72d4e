"""One layout for displays of every size."""

import random
import re
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minespeak.base.messages import ENGLISH, joined, msg, sentences
from minespeak.events.inputs import ItemClick, Route
from minespeak.events.reply import BrailleLine, Rendered
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.view.braille import Panning, wrapped
from minespeak.wording.units import braille_line, counted, instruction, letter_run, unit
from tests.players import Player
from tests.rigs.monkey import random_inputs

SIZES = [Size(32, 8), Size(40, 9), Size(20, 5), Size(40, 2), Size(12, 3)]


def texts(line, width):
    return [row.text for row in wrapped(line, width)]


class Reader(Player):
    """A player at a display whose size the game knows."""

    def __init__(self, game, display, **options):
        super().__init__(game, **options)
        self.panning = Panning(display)
        self.panning.show(self.latest.braille, self.latest.on_show)

    def put(self, put):
        reply = super().put(put)
        self.panning.show(self.latest.braille, self.latest.on_show)
        return reply

    @property
    def rows(self):
        width, height = self.panning.display
        text = self.panning.shown.text.ljust(width * height)
        assert len(text) == width * height
        return [text[start : start + width] for start in range(0, len(text), width)]

    @property
    def squares(self):
        """The cell of each square on the board's page."""
        shown = self.panning.shown
        return {shown.target(n): n for n, cell in enumerate(shown.text) if cell >= "⠁"}


def test_each_step_of_a_hint_starts_a_row():
    line = BrailleLine("safe 3,4. 1 at 2,2 is full; so open the rest of them")
    assert texts(line, 20) == ["safe 3,4.", "1 at 2,2 is full;", "so open the rest of", "them"]


@given(st.text("ab .;", max_size=120), st.integers(2, 40))
def test_every_character_is_shown_once(text, width):
    rows = texts(BrailleLine(text), width)
    assert max(map(len, rows)) <= width
    assert "".join(rows).replace(" ", "") == text.replace(" ", "")


@given(
    st.lists(st.from_regex(r"\d [a-h]{1,8}", fullmatch=True), min_size=1),
    st.sampled_from([" ", ". ", ", "]),
    st.integers(10, 40),
)
def test_no_unit_is_split(clues, separator, width):
    rows = texts(braille_line(joined(separator, map(unit, clues)), ENGLISH), width)
    assert [clue for row in rows for clue in re.findall(r"\d [a-h]+", row)] == clues


@given(st.text("ab ", max_size=60), st.integers(2, 20), st.data())
def test_the_display_opens_at_the_caret(text, width, data):
    caret, panning = data.draw(st.integers(0, len(text))), Panning(Size(width, 1))
    panning.show(BrailleLine(text, cursor=caret), None)
    assert panning.shown.text[panning.shown.cursor] == f"{text} "[caret]


def test_a_clue_routes_by_its_count_and_by_each_letter():
    a, b = Square(1, 2), Square(1, 3)
    clue = counted(1, letter_run([("A", a), ("B", b)]), 0)
    line = braille_line(msg("so {clue}", clue=clue), ENGLISH)
    assert line.text == str(msg("so {clue}", clue=clue)) == "so 1 ab"
    assert line.targets == (None, None, None, 0, None, a, b)


def test_an_instruction_follows_the_facts_once():
    words = sentences("won", instruction("Press N"), unit("3,4", Square(3, 4)))
    first = braille_line(words, ENGLISH)
    assert (str(words), first.text) == ("won. Press N. 3,4", "won. 3,4. Press N")
    assert first.target(5) == (3, 4)
    assert braille_line(words, ENGLISH, [Rendered("", first)]).text == "won. 3,4"


def test_a_classic_board_is_at_the_top_left_in_the_cells_of_its_rows():
    reader = Reader("fixed", Size(40, 9))
    reader.type("reveal 1 1", "flag 9 9", "go 3 5")
    rows = reader.rows
    assert [row[:9] for row in rows] == [reader.type(f"row {n}").braille[:9] for n in range(1, 10)]
    assert rows[0][13:].startswith("covered 3,5")


@pytest.mark.parametrize("display", SIZES)
@pytest.mark.parametrize("game", ["practice", "classic", "expert", "99x20/10"])
def test_the_cursor_is_on_the_page_and_is_found_without_dots_7_and_8(display, game):
    reader = Reader(game, display)
    size = reader.session.board.size
    for square in (Square(1, 1), size.centre, Square(size.rows, size.columns)):
        reader.type("go {} {}".format(*square))
        cell = reader.squares[square]
        assert reader.panning.shown.cursor == cell and reader.panning.shown.text[cell] == "⣿"
        beside = re.search(rf"⣿⠿* <{square.column}\b", reader.rows[cell // display.columns])
        said = " ".join(row.text for pan in reader.panning.pans for row in pan)
        assert beside or "<{},{}".format(*square) in said
        first, last = min(reader.squares), max(reader.squares)
        corners = "{},{}-{},{}".format(*first, *last)
        assert (corners in said) == (len(reader.squares) < size.area)


@pytest.mark.parametrize("display", SIZES[:3])
def test_pans_reach_every_square_with_all_its_neighbours(display):
    reader = Reader("expert", display)
    reader.type("go 1 1")
    unseen = dict(neighbours(reader.session.board.size))
    for _ in range(50):
        page = reader.squares.keys()
        unseen = {s: around for s, around in unseen.items() if not page >= {s, *around}}
        reader.panning.pan(1)
    assert not unseen


def test_the_page_turns_only_when_the_cursor_leaves_it():
    reader = Reader("classic", Size(32, 8))
    reader.type("go 9 1")
    assert min(reader.squares) == (2, 1)
    reader.put(Route(Square(2, 3)))
    assert min(reader.squares) == (2, 1)
    reader.press("Up")
    assert min(reader.squares) == (1, 1)


@pytest.mark.parametrize("settings", [{}, {"braille_row": True}])
def test_a_move_changes_two_squares_the_pointer_and_a_digit(settings):
    reader = Reader("classic", Size(40, 9), **settings)
    reader.type("go 5 5")
    for move in (lambda: reader.press("Right"), lambda: reader.put(Route(Square(5, 2)))):
        before = "".join(reader.rows)
        move()
        assert sum(old != new for old, new in zip(before, "".join(reader.rows), strict=True)) == 4


@pytest.mark.parametrize("command", ["pause", "hide", "menu"])
def test_the_board_is_hidden_while_the_timer_is_stopped(command):
    reader = Reader("fixed", Size(40, 9))
    reader.type("reveal 1 1", command)
    assert not reader.squares


def test_a_puzzle_shows_letters_that_six_dots_tell_from_every_other_square():
    reader = Reader("puzzle medium 7", Size(40, 9))
    reader.type("clues")
    letters, shown = reader.conversation.scene().letters, reader.panning.shown.text
    dots = {square: chr(ord(shown[cell]) & ~0xC0) for square, cell in reader.squares.items()}
    alphabet = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵", strict=True))
    assert letters and len(dots) == 81
    lettered = {square: cell for square, cell in dots.items() if cell in alphabet.values()}
    assert lettered == {square: alphabet[letter.text] for square, letter in letters.items()}


def test_the_list_stays_on_several_rows_while_the_player_steps_and_acts():
    reader = Reader("puzzle medium 7", Size(40, 9))
    reader.press(";")
    shown = reader.panning.shown
    assert reader.put(ItemClick(shown.target(shown.text.index("2 fgh")))).braille == "2 fgh"
    beside = [row[13:].strip() for row in reader.rows]
    assert beside[:3] == ["2 fgh", "", "1 abc. 1 bcd. 3 cdefg."]
    assert "abc" not in reader.press("Space", "i").braille
    assert "1 abc" in reader.panning.shown.text


@pytest.mark.parametrize("width", [12, 20, 32])
def test_a_screen_readers_line_is_padded_so_that_no_clue_is_cut(width):
    plain, padded = (Player("puzzle medium 7", braille_width=w) for w in ("auto", width))
    clues, line = (
        re.findall(r"\d [a-z]+", plain.type("clues").braille),
        padded.type("clues").braille,
    )
    pans = [line[start : start + width] for start in range(0, len(line), width)]
    assert [clue for pan in pans for clue in re.findall(r"\d [a-z]+", pan)] == clues
    assert all(pan.endswith(" ") for pan in pans[:-1])


def test_a_screen_readers_line_holds_the_board_row_after_row():
    player = Player("fixed", braille_rows=9, braille_width=40)
    line = player.type("go 3 5").braille
    assert line[:120] == "".join(
        row.ljust(40) for row in ("⠿⠿⠿⠿⠿⠿⠿⠿⠿    covered 3,5", "⠿⠿⠿⠿⠿⠿⠿⠿⠿", "⠿⠿⠿⠿⣿⠿⠿⠿⠿ <5")
    )
    assert player.conversation.scene().braille.target(8 * 40 + 8) == (9, 9)


@pytest.mark.parametrize("display", [*SIZES, Size(20, 1), Size(2, 2)])
@pytest.mark.parametrize("game", ["expert", "puzzle master 1"])
def test_whatever_happens_each_pan_fits_and_no_word_is_lost(display, game, rounds):
    chooser, reader = random.Random(f"{display} {game}"), Reader(game, display)
    for put in islice(random_inputs(chooser, reader), rounds(60, long=1500)):
        reader.put(put)
        line, pans = reader.latest.braille, reader.panning.pans
        assert all(len(rows) == display.rows for rows in pans)
        assert all(len(row.text) <= display.columns for rows in pans for row in rows)
        felt = iter("".join(row.text for rows in pans for row in rows))
        assert all(cell in felt for cell in line.text[line.strip :].replace(" ", ""))
        reader.panning.pan(chooser.choice([-1, 1]))
