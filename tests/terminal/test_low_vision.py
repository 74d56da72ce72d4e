"""The board view's layout, read from its picture."""

import random
import re

import pytest

from minespeak.events import Mark
from minespeak.events.inputs import SquareClick
from minespeak.events.scene import Letter, Pencil
from minespeak.rules.grid import Square, neighbours
from minespeak.terminal.colours import available, colours_for
from minespeak.terminal.picture import Pointer
from minespeak.terminal.views import BoardView
from minespeak.view.palette import THEMES, Theme, contrast
from tests.players import Player, winning_reveals


class Viewer:
    def __init__(self, size, *commands, mode="expert"):
        self.player, self._view, self._size = Player(mode, seed=1), BoardView(), size
        self.type("where", *commands)

    def type(self, *commands):
        self.player.type(*commands)
        return self.look()

    def look(self, **changes):
        width, height = self._size
        self.scene = self.player.conversation.scene()._replace(**changes)
        self.picture = self._view.picture(self.scene, width, height)
        cells = [[" "] * width for _ in range(height)]
        for run in self.picture.runs:
            cells[run.y][run.x : run.x + len(run.text)] = run.text
        self.lines = ["".join(line[:width]).rstrip() for line in cells]
        self.text = " ".join(" ".join(self.lines).split())
        return self

    def places(self):
        """Where on the screen each square in view begins."""
        width, height = self._size
        spots = [(y, x) for y in reversed(range(height)) for x in reversed(range(width))]
        hits = ((self.picture.hit(Pointer(*spot, False)), spot) for spot in spots)
        return {hit.square: spot for hit, spot in hits if isinstance(hit, SquareClick)}


@pytest.mark.parametrize("squares", ["small", "large", "huge"])
@pytest.mark.parametrize("size", [(12, 7), (40, 12), (60, 16), (80, 24)])
def test_the_neighbours_are_in_view_and_no_announcement_moves_the_board(size, squares):
    viewer, chooser = Viewer(size, f"set squares {squares}", "reveal 8 8"), random.Random(1)
    for _ in range(4):
        viewer.type(f"go {chooser.randint(1, 16)} {chooser.randint(1, 30)}")
        standing, places = viewer.scene.standing, viewer.places()
        assert {standing.cursor, *neighbours(standing.board.size)[standing.cursor]} <= set(places)
        assert viewer.look(caption="a long hint " * 60).places() == places
        viewer.player.press(":")
        assert viewer.look().places() == places
        viewer.player.press("enter")


def test_large_squares_stay_large_at_60_by_16():
    assert "#####" in Viewer((60, 16), "set squares large").text


def test_the_status_is_whole_at_40_by_12_and_gives_way_by_clauses():
    viewer = Viewer((40, 12), "reveal 8 8", "set squares large")
    assert viewer.scene.status in viewer.text
    kept = viewer.look(caption="word " * 32).text.rpartition("word ")[2]
    assert kept and viewer.scene.status.startswith(f"{kept}, ")
    assert viewer.look(caption="word " * 99).text.endswith("word...")


def test_a_shorter_status_line_leaves_more_room_for_the_board():
    full, none = (Viewer((80, 16), f"set status line {length}") for length in ("full", "none"))
    assert len(none.places()) > len(full.places()) and "safe squares" not in none.text


@pytest.mark.parametrize("squares", ["small", "large", "huge"])
@pytest.mark.parametrize(
    ("square", "signs"), [("1 1", ">v"), ("14 22", "<>^v"), ("16 30", "<^"), ("1 30", "<v")]
)
def test_a_sign_marks_each_side_where_more_board_lies(squares, square, signs):
    viewer = Viewer((44, 24 if squares == "huge" else 18), f"set squares {squares}", f"go {square}")
    text = viewer.look(caption="", status="", mode_control="").text
    assert {sign for sign in "<>^v" if sign in text} == set(signs)


def test_a_board_that_fits_has_no_sign():
    assert not {*"<>^"} & {*Viewer((80, 24), mode="classic").text}


@pytest.mark.parametrize("squares", ["small", "large"])
def test_each_mark_has_a_sign_and_reverse_video(squares):
    viewer = Viewer((80, 24), f"set squares {squares}")
    marks = {Square(2, column): mark for column, mark in enumerate(Mark, 3)}
    viewer.look(marks=marks)
    y = viewer.places()[Square(2, 3)][0]
    assert [c for c in viewer.lines[y] if c not in "# 2>"] == list("!+")
    assert len({run.x for run in viewer.picture.runs if run.y == y and run.solid}) == len(marks)


@pytest.mark.parametrize("squares", ["small", "large", "huge"])
def test_a_square_shows_its_letter_and_what_is_supposed_of_it(squares):
    viewer = Viewer((80, 24), f"set squares {squares}")
    written = Letter("F"), Letter("G", Pencil.MINE), Letter("H", Pencil.SAFE)
    viewer.look(letters={Square(2, n): letter for n, letter in enumerate(written, 2)}, status="")
    assert any(re.search(r"f .*g\*.*h-", line) for line in viewer.lines)


def test_a_won_board_shows_flags_where_a_lost_one_shows_mines():
    won = Viewer((80, 24), *(f"reveal {r} {c}" for r, c in winning_reveals()), mode="fixed")
    lost = Viewer((80, 24), "reveal 3 1", mode="fixed")
    won_board, lost_board = ("".join(viewer.lines[2:11]) for viewer in (won, lost))
    assert (won_board.count("F"), won_board.count("*")) == (10, 0)
    assert (lost_board.count("F"), lost_board.count("*")) == (0, 9)


def test_tiles_are_solid():
    text = Viewer((80, 24), "set tiles on").text
    assert text.count("\u2588") == 480 and "#" not in text


def test_help_wraps_at_words_and_the_chosen_line_is_whole():
    viewer = Viewer((30, 20))
    viewer.player.press("?")
    for _ in viewer.look().scene.panel.lines:
        panel = viewer.look(caption="", status="").scene.panel
        assert f"> {panel.lines[panel.selected]}" in viewer.text
        assert viewer.lines[viewer.picture.caret[0]].startswith(">")
        viewer.player.press("down")


@pytest.mark.parametrize("count", [8, 16, 256])
@pytest.mark.parametrize("name", THEMES)
def test_themes_have_7_to_1_contrast(name, count):
    paper, inks = colours_for(THEMES[name], True, count)
    looks = available(count)
    assert min(contrast(looks[ink], looks[paper]) for ink in inks.values()) >= 7


def test_the_players_own_ink_never_rounds_to_the_paper():
    paper, inks = colours_for(Theme("#101010", "#000000", "#000000"), False, 8)
    assert paper not in inks.values()
