"""What is on the real canvas."""

from itertools import product

import pytest

from minespeak.events import Mark
from minespeak.events.inputs import Answer, Click, Key, ModeClick, Paste, Press
from minespeak.events.scene import Letter, Pencil
from minespeak.rules.board import Face
from minespeak.rules.grid import Square
from minespeak.view.palette import THEMES, palette_for
from minespeak.window.layout import Box
from tests.players import winning_reveals


def test_a_move_on_expert_leaves_every_square_alone_and_a_flag_redraws_one(inside):
    game = inside("expert --seed 1")
    game.send("reveal 8 15", "go 16 1")

    def drawn_anew(key):
        before, board = set(game.canvas.find_all()), game.picture.view.box
        game.press(key)
        return set(game.canvas.find_enclosed(*board.inset(-2))) - before

    for key in "Up", "Right", "f":
        items = drawn_anew(key)
        near = game.picture.caret.inset(-game.picture.view.side // 2)
        assert items and items <= set(game.canvas.find_enclosed(*near))


@pytest.mark.parametrize("size", [(1000, 640), (640, 700), (340, 300)])
def test_words_never_move_the_board_nor_leave_the_window(inside, size):
    game = inside("expert --seed 1")
    game.resize(*size)
    game.send("reveal 8 15")
    for zoom in "small", "large", "huge":
        game.send(f"set squares {zoom}")
        places = set()
        for key in ["j", "h", "h", "o", "t", ":", "escape", "?", "down", "escape"]:
            game.now += 1000
            game.put(Key(key))
            places |= {game.picture.view.box} if game.picture.view else set()
            for text, (left, top, right, bottom) in game.texts():
                assert left >= 0 and top >= 0 and right <= size[0] and bottom <= size[1], text
        assert len(places) == 1


def test_a_caption_too_long_for_its_box_turns_a_page_each_time_it_is_said(inside):
    game = inside("expert")
    game.resize(400, 400)
    game.send("set")
    whole, pages = game.latest.reply.speech, [game.caption]
    while pages[-1].endswith("\u2026"):
        game.press("a")
        pages.append(game.caption)
        assert len(pages) < 50
    assert len(pages) > 1
    assert " ".join(pages).replace("\u2026", "") == whole


def test_a_sign_stands_on_each_side_where_the_board_goes_on(inside):
    game = inside("expert")

    def sides(line):
        game.send(line)
        return {(sign.across, sign.down) for sign in game.picture.parts["signs"]}

    assert sides("go 1 1") == set()
    assert sides("set squares huge") == {(1, 0), (0, 1)}
    assert sides("go 8 15") == {(1, 0), (0, 1), (-1, 0), (0, -1)}
    assert sides("go 16 30") == {(-1, 0), (0, -1)}


@pytest.mark.parametrize("solid", [False, True])
def test_no_two_looks_of_a_square_differ_in_colour_alone(inside, solid):
    from minespeak.window.painter import Fonts, Pen
    from minespeak.window.tiles import Tile

    canvas = inside("fixed").canvas
    fonts, palette = Fonts(canvas), palette_for(THEMES["dark"], solid, True)

    def shape(*look):
        pen = Pen(canvas, fonts, palette)
        Tile(Box(0, 0, 100, 100), *look).draw(pen)
        texts = [canvas.itemcget(i, "text") for i in pen.items if canvas.type(i) == "text"]
        return str([[canvas.coords(item) for item in pen.items], texts])

    faces = [(face, 0) for face in Face if face is not Face.FLAGGED_MINE]  # which is still a flag
    faces += [(Face.OPEN, number) for number in range(1, 9)]
    looks = [(*face, mark) for face, mark in product(faces, (None, Mark.NAMED))]
    letters = [Letter("B"), *(Letter("A", pencil) for pencil in (None, *Pencil))]
    looks += [(Face.COVERED, 0, *look) for look in product((None, Mark.NAMED), letters)]
    looks += [(Face.MINE, 0, None, None, True)]  # on a board that is won
    assert len({shape(*look) for look in looks}) == len(looks)


def test_the_caret_follows_the_square_the_menu_and_the_prompt_unless_parked(inside):
    game = inside("fixed")

    def caret():
        return tuple(int(game.root.tk.call("tk", "caret", game.canvas, at)) for at in ("-x", "-y"))

    game.send("go 3 5")
    square = game.picture.view.box_of(Square(3, 5))
    assert square.holds(*caret())
    game.send("set caret parked", "go 9 9")
    assert square.holds(*caret())
    game.send("set caret pointer")
    game.press("Up")
    x, y = game.picture.view.box_of(Square(8, 9)).centre
    on_screen = game.canvas.winfo_rootx() + x, game.canvas.winfo_rooty() + y
    game.until(lambda: game.root.winfo_pointerxy() == on_screen)
    game.press("m")
    game.press("Down")
    assert game.picture.items[1].holds(*caret())
    game.send("go 1 1")
    game.press("colon")
    start = caret()
    game.put(Paste("go " * 200))
    assert start[0] < caret()[0] < game.canvas.winfo_width()


def test_the_cover_and_the_pause_leave_nothing_of_the_board(inside):
    game = inside("fixed")
    game.send("reveal", "go 2 2")
    square = game.picture.caret
    game.send("pause")
    assert [text for text, _ in game.texts() if text.isdecimal()] == ["10"]  # the mines left
    game.send("hide")
    written = " ".join(text for text, _ in game.texts())
    assert "Salaries" in written and "mode" not in written and "revealed" not in written
    assert game.root.title() == "Budget.xlsx"
    assert game.click(square) == Click()
    game.send("hide")
    assert game.root.title() == "Minespeak"
    assert "Salaries" not in [text for text, _ in game.texts()]


def test_the_status_line_can_go(inside):
    game = inside("fixed")
    assert any("safe squares" in text for text, _ in game.texts())
    game.send("set status line none")
    assert not any("safe squares" in text for text, _ in game.texts())


def test_the_menu_and_the_status_grow_with_the_zoom(inside):
    game = inside("classic")
    game.resize(1152, 720)

    def sizes(zoom):
        game.send(f"set squares {zoom}", "menu")
        written = game.sizes()
        status = next(size for text, size in written.items() if text.startswith("0 of 71"))
        return written["New game"], status, written["10"]

    for small, large, huge in zip(*map(sizes, ("small", "large", "huge")), strict=True):
        assert 1.1 * small < large < huge / 1.1
    menu, status, counter = sizes("huge")
    assert menu >= 48 and status >= 34 and counter >= 64


def test_the_counters_follow_the_flags_and_tick_with_no_input_until_a_pause(inside):
    game = inside("classic --seed 2")
    game.send("reveal 3 3", "flag 9 9", "set squares huge")
    assert {"Mines left", "9", "Time", "0:00"} <= game.sizes().keys()
    game.now += 61_000
    game.until(lambda: "1:01" in game.sizes())
    game.send("pause")
    game.now += 5000
    game.put(Key("x"))
    assert "1:01" in game.sizes()


def test_a_new_game_help_and_the_menu_need_only_the_mouse(inside):
    game = inside("classic --seed 2")
    game.send("reveal 3 3")
    new = game.button(Press("new"))
    game.click(new)
    assert game.button(Answer("y")) != new
    game.click(game.button(Answer("y")))
    assert game.latest.reply.phase == "ready"
    for name in "help", "menu":
        game.click(game.button(Press(name)))
        assert game.host.scene().panel.title.lower() == name
        game.click(game.button(Answer("escape")))
        assert game.picture.view
    game.click(game.button(ModeClick()))
    assert "Flag mode" in game.sizes()


def test_an_ending_is_written_large_and_a_won_board_shows_no_bomb(inside):
    game = inside("fixed")
    game.send("reveal", "reveal 3 1")
    assert game.sizes()["You lost"] > game.sizes()["Menu"] and "You won" not in game.sizes()
    lost = {tile for tile in game.picture.parts["squares"] if tile.face is Face.MINE}
    game.send("restart", *(f"reveal {row} {column}" for row, column in winning_reveals()))
    assert "You won" in game.sizes() and "You lost" not in game.sizes()
    assert lost and not lost & set(game.picture.parts["squares"])


@pytest.mark.parametrize("size", [(1, 1), (5, 5), (5, 700), (900, 5), (60, 40), (210, 200)])
def test_a_window_of_any_size_draws_everything_and_plays_on(inside, size):
    game = inside("expert --seed 1")
    game.root.minsize(1, 1)  # as a tiling window manager would have it
    game.resize(*size)
    for zoom in "small", "huge":
        game.send(f"set squares {zoom}", "reveal 8 15")
        for opening in "help", "menu", "pause", "hide", "go", "overview":
            game.send(opening)
            assert game.picture.parts
            game.now += 1000
            game.put(Key("z" if opening == "hide" else "escape"))
    game.send("go 2 2")
    assert game.latest.reply.cursor == (2, 2)


def test_each_letter_of_a_list_of_clues_is_written_on_its_square(inside):
    game = inside("puzzle easy 1")
    game.send("clues")
    letters, written = game.host.scene().letters, dict(game.texts())
    assert len(letters) > 2
    for square, letter in letters.items():
        assert game.picture.view.square_at(*Box(*written[letter.text]).centre) == square


@pytest.mark.parametrize("size", [(1000, 640), (640, 700), (400, 400)])
def test_a_total_is_about_as_large_as_a_letter_and_beside_the_board(inside, size):
    game = inside("puzzle totals 2")
    game.resize(*size)
    sizes, board = game.sizes(), game.picture.view.box
    assert min(sizes["=1"], sizes["=2"]) >= 0.7 * sizes["M"]
    boxes = {text: Box(*box) for text, box in game.texts()}
    assert board.right <= boxes["=1"].left and boxes["=1"].right <= size[0]
    assert board.bottom <= boxes["=2"].top and boxes["=2"].bottom <= size[1]


def test_close_keeps_its_place_in_a_question(inside):
    game = inside("fixed")
    game.send("reveal 1 1", "menu")
    close = game.button(Answer("escape"))
    game.press("Escape")
    game.press("n")
    assert game.picture.buttons[close] == Answer("escape")
