"""Where things go. It depends on the window, the board's size and the settings, never on words."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from minespeak.rules.grid import Size, Square
from minespeak.view.scrolling import scrolled

_ZOOM_STEPS = {"small": 0, "large": 1, "huge": 2}
_SMALLEST_TEXT = 16
_SMALLEST_SQUARE = 12
_CAPTION_LINES = 3
STATUS_SIZE = 0.72  # of an em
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

    def columns(self, count: int, gap: int) -> tuple["Box", ...]:
        edges = (self.left + (self.width + gap) * n // count for n in range(count + 1))
        return tuple(self._replace(left=left, right=right - gap) for left, right in pairwise(edges))

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Arrangement(NamedTuple):
    em: int  # the height of large text, in pixels
    ruler: int  # the room for row and column numbers
    counters: Box
    buttons: tuple[Box, ...]
    status: Box
    body: Box
    caption: Box


def layout_for(window: Box, scale: float, size: Size, zoom: str, status: str) -> Arrangement:
    """The words go beside the board, unless it is wide and to be seen whole, or room is short."""
    width, height, step = window.width, window.height, _ZOOM_STEPS[zoom]
    usual = max(min(width / 34, height / 27), min(_SMALLEST_TEXT * scale, height / 18 + 1))
    below, beside = _stacked(window, usual, step, status), _beside(window, usual, step, status)
    roomier = step or _fitted(beside.body, size) > _fitted(below.body, size)
    return beside if roomier and width > 1.3 * height else below


def _sizes(usual: float, largest: float, step: int) -> tuple[int, int]:
    """The em and the ruler. The rulers grow less, since they take their room from the squares."""
    em = usual + max(0, min(largest, 1.9 * usual) - usual) * step / 2
    return round(em), round(0.7 * usual + 0.5 * em)


def _status_height(em: int, status: str, lines_if_full: int) -> int:
    lines = {"full": lines_if_full, "short": 1}.get(status, 0)
    return ceil(lines * LEADING * round(em * STATUS_SIZE))


def _stacked(window: Box, usual: float, step: int, status: str) -> Arrangement:
    em, ruler = _sizes(usual, window.height / 22, step)
    gap = em // 4
    left, top, right, _ = window.inset(em // 3)
    counters = Box(left, top, right, top + em * 8 // 5)
    if one_row := window.width > 33 * em:
        counters = counters._replace(right=left + 14 * em)
        bar = Box(counters.right + gap, top, right, counters.bottom)
    else:
        bar = Box(left, counters.bottom + gap, right, counters.bottom + gap + em * 5 // 4)
    status_bottom = bar.bottom + gap + _status_height(em, status, 1 if one_row else 2)
    caption = window.bottom - round(em * (_CAPTION_LINES * LEADING + 0.8))
    return Arrangement(
        em,
        ruler,
        counters,
        buttons=bar.columns(4, gap),
        status=Box(left, bar.bottom + gap, right, status_bottom),
        body=Box(left, status_bottom, right, caption - gap),
        caption=Box(left, caption, right, window.bottom - gap),
    )


def _beside(window: Box, usual: float, step: int, status: str) -> Arrangement:
    em, ruler = _sizes(usual, window.height / 14, step)
    gap, edge = round(usual / 3), window.right * (64 - 4 * step) // 100
    _, top, right, bottom = window.inset(gap)
    counters = Box(edge, top, right, top + round(1.4 * em + 1.7 * usual))
    row = counters._replace(top=counters.bottom + gap, bottom=counters.bottom + gap + em * 13 // 10)
    second_row = row._replace(top=row.bottom + gap, bottom=row.bottom + gap + row.height)
    status_top = second_row.bottom + gap
    status_bottom = status_top + _status_height(em, status, 3)
    return Arrangement(
        em,
        ruler,
        counters,
        buttons=(*row.columns(2, gap), *second_row.columns(2, gap)),
        status=Box(edge, status_top, right, status_bottom),
        body=window._replace(right=edge).inset(gap),
        caption=Box(edge, status_bottom + gap, right, bottom),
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
    layout: Arrangement, scale: float, size: Size, zoom: str, cursor: Square, corner: Square
) -> Viewport:
    """It scrolls from `corner` only as far as it must to show the cursor's neighbours."""
    ruler, smallest = layout.ruler, round(_SMALLEST_SQUARE * scale)
    room = layout.body._replace(left=layout.body.left + ruler, top=layout.body.top + ruler)
    room = room._replace(right=room.right - ruler // 3, bottom=room.bottom - ruler // 3)
    side, sign = _fitted(room, size), 0
    if zoom != "small" or side < smallest:
        sign = ruler * 2 // 3
        room = room.inset(sign)
        largest = _fitted(room, Size(min(3, size.columns), min(3, size.rows)))
        large = max(min(side * 3 // 2, largest * 3 // 4), largest * 3 // 7, smallest + 1)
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
