from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from minespeak.rules.grid import Size, Square, neighbours
from minespeak.window.layout import Box, layout_for, viewport_for

ZOOMS = ("small", "large", "huge")
windows = st.builds(Box, st.just(0), st.just(0), st.integers(320, 3840), st.integers(280, 2160))


def view_of(window, size, zoom, cursor=Square(1, 1), corner=Square(1, 1)):  # noqa: B008
    return viewport_for(layout_for(window, 1, size, zoom, "full"), 1, size, zoom, cursor, corner)


def squares_of(size):
    return st.builds(Square, st.integers(1, size.rows), st.integers(1, size.columns))


@settings(max_examples=300)
@given(windows, st.builds(Size, st.integers(1, 40), st.integers(1, 40)), st.data())
def test_the_cursor_and_its_neighbours_are_in_the_window_and_can_be_clicked(window, size, data):
    zoom, cursor = data.draw(st.sampled_from(ZOOMS)), data.draw(squares_of(size))
    view = view_of(window, size, zoom, cursor, data.draw(squares_of(size)))
    body = layout_for(window, 1, size, zoom, "full").body
    for square in (cursor, *neighbours(size)[cursor]):
        box = view.box_of(square)
        assert body.holds(box.left, box.top) and body.holds(box.right, box.bottom)
        assert view.square_at(*box.centre) == square
    assert view.side >= 12


@given(windows, st.sampled_from([Size(6, 6), Size(9, 9), Size(30, 16), Size(99, 99)]))
def test_each_step_of_zoom_makes_the_squares_bigger(window, size):
    small, large, huge = (view_of(window, size, zoom).side for zoom in ZOOMS)
    assert small < large < huge


def test_small_squares_show_all_of_expert_and_grow_with_the_window():
    views = [view_of(Box(0, 0, n * 640, n * 480), Size(30, 16), "small") for n in (1, 2, 4)]
    assert {(len(view.columns), len(view.rows)) for view in views} == {(30, 16)}
    assert all(view.box.width > 0.85 * 640 * n for view, n in zip(views, (1, 2, 4), strict=True))


def test_a_step_keeps_the_view_still_and_a_leap_centres_it():
    window, size = Box(0, 0, 1200, 700), Size(30, 16)
    assert view_of(window, size, "large", Square(2, 3)).columns.start == 1
    columns = view_of(window, size, "huge", Square(8, 20)).columns
    assert columns[len(columns) // 2] == 20


@given(windows, st.sampled_from([Size(9, 9), Size(30, 16)]))
def test_no_zoom_makes_the_words_smaller_or_any_part_overlap_another(window, size):
    layouts = [layout_for(window, 1, size, zoom, "full") for zoom in ZOOMS]
    assert layouts[0].em <= layouts[1].em <= layouts[2].em
    for layout in layouts:
        parts = [layout.counters, *layout.buttons, layout.status, layout.body, layout.caption]
        assert all(part.width > 0 and part.height > 0 for part in parts)
        for a, b in combinations(parts, 2):
            assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top
