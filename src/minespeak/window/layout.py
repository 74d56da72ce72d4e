"""Where things go. It depends on the window, the board's size and the settings, never on words."""

from typing import NamedTuple

from minespeak.rules.grid import Size, Square
from minespeak.view.scrolling import scrolled

_TEXT_GROWTH = {"small": 1.0, "large": 1.2, "huge": 1.4}
_SMALLEST_TEXT = 16
_SMALLEST_SQUARE = 12
_CAPTION_LINES = 3
LEADING = 1.25


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def inset(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Layout(NamedTuple):
    em: int  # the height of large text, in pixels
    control: Box
    status: Box
    body: Box
    caption: Box


def layout_for(window: Box, scale: float, size: Size, zoom: str, status: bool) -> Layout:
    """The words go beside the board when that makes its squares bigger, and else below it."""
    width, height = window.width, window.height
    share, least = min(width / 34, height / 27), min(_SMALLEST_TEXT * scale, height / 18 + 1)
    usual, zoomed = (round(max(share * growth, least)) for growth in (1, _TEXT_GROWTH[zoom]))
    stacked, beside = (arrange(window, usual, status) for arrange in (_stacked, _beside))
    roomier = width > 1.3 * height and _fitted(beside.body, size) > _fitted(stacked.body, size)
    return (_beside if roomier else _stacked)(window, zoomed, status)


def _stacked(window: Box, em: int, status: bool) -> Layout:
    left, top, right, _ = window.inset(em // 3)
    bar = top + round(em * 1.7)
    caption = window.bottom - round(em * (_CAPTION_LINES * LEADING + 0.8))
    split = left + min(8 * em, window.width // 3)
    return Layout(
        em,
        control=Box(left, top, split, bar),
        status=Box(split + em // 2, top, right, bar),
        body=Box(left, bar + em // 4, right, caption - em // 3),
        caption=Box(0, caption, window.right, window.bottom),
    )


def _beside(window: Box, em: int, status: bool) -> Layout:
    edge = window.right * 16 // 25
    _, top, right, _ = window._replace(left=edge).inset(em // 2)
    bar = top + round(em * 1.7)
    caption = bar + em // 2 + (4 * em if status else 0)
    return Layout(
        em,
        control=Box(edge, top, right, bar),
        status=Box(edge, bar + em // 4, right, caption - em // 4),
        body=window._replace(right=edge).inset(em // 3),
        caption=Box(edge, caption, right, window.bottom - em // 2),
    )


def _fitted(room: Box, size: Size) -> int:
    return min(room.width // size.columns, room.height // size.rows)


class Viewport(NamedTuple):
    """The part of the board that is in view."""

    rows: range
    columns: range
    side: int
    box: Box  # of the squares alone
    ruler: int  # the room for row and column numbers
    sign: int  # the room on each side for a sign that the board goes on

    @property
    def clearance(self) -> int:
        """The room for the cursor's frame, which reaches a little way off the board."""
        return min(max(5, self.side // 7), self.ruler // 3)

    def box_of(self, square: Square) -> Box:
        x = self.box.left + (square.column - self.columns.start) * self.side
        y = self.box.top + (square.row - self.rows.start) * self.side
        return Box(x, y, x + self.side, y + self.side)

    def square_at(self, x: int, y: int) -> Square | None:
        if not self.box.holds(x, y):
            return None
        down, across = (y - self.box.top) // self.side, (x - self.box.left) // self.side
        return Square(self.rows[down], self.columns[across])


def viewport_for(
    layout: Layout, scale: float, size: Size, zoom: str, cursor: Square, corner: Square
) -> Viewport:
    """It scrolls from `corner` only as far as it must to show the cursor's neighbours."""
    ruler, smallest = round(layout.em * 1.2), round(_SMALLEST_SQUARE * scale)
    room = layout.body._replace(left=layout.body.left + ruler, top=layout.body.top + ruler)
    room = room._replace(right=room.right - layout.em // 3, bottom=room.bottom - layout.em // 3)
    side, sign = _fitted(room, size), 0
    if zoom != "small" or side < smallest:
        sign = round(layout.em * 0.8)
        room = room.inset(sign)
        largest = _fitted(room, Size(min(3, size.columns), min(3, size.rows)))
        large = max(min(side * 3 // 2, largest * 4 // 5), largest * 3 // 7)
        wanted = {"small": smallest, "large": large, "huge": largest}
        side = min(wanted[zoom], largest)
    side = max(1, side)
    rows = _following(corner.row, room.height // side, cursor.row, size.rows)
    columns = _following(corner.column, room.width // side, cursor.column, size.columns)
    width, height = len(columns) * side, len(rows) * side
    x, y = room.left + (room.width - width) // 2, room.top + (room.height - height) // 2
    return Viewport(rows, columns, side, Box(x, y, x + width, y + height), ruler, sign)


def _following(first: int, room: int, focus: int, total: int) -> range:
    """After a leap out of sight, the focus is put in the middle."""
    return scrolled(
        first if first <= focus < first + room else focus - room // 2, room, focus, total
    )
