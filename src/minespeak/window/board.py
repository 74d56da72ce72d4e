"""The board as figures: its squares, the cursor, the rulers, and the signs that it goes on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from minespeak.events.scene import Scene
from minespeak.rules.board import Board, Phase
from minespeak.rules.clues import Span
from minespeak.rules.grid import Size, Square
from minespeak.view.palette import Palette
from minespeak.window.layout import Box, Viewport
from minespeak.window.painter import Figure, Fill, Label, Pen, Stack
from minespeak.window.tiles import Tile

_NARROWEST_NUMBER = 22  # pixels; with less room, only every fifth line is numbered


class Squares:
    """Gives the same list again while nothing has changed, so that a move need not compare it."""

    def __init__(self) -> None:
        self._made_from: object = None
        self._tiles: list[Figure] = []

    def tiles(self, view: Viewport, scene: Scene) -> list[Figure]:
        board, marks, letters = scene.standing.board, scene.marks, scene.letters
        if (view, board, marks, letters) != self._made_from:
            self._made_from = view, board, marks, letters
            shown = (Square(row, column) for row in view.rows for column in view.columns)
            numbers, won = board.numbers, board.phase is Phase.WON
            self._tiles = [
                Tile(
                    view.box_of(s),
                    board.face(s),
                    numbers.get(s) or 0,
                    marks.get(s),
                    letters.get(s),
                    won,
                )
                for s in shown
            ]
        return self._tiles


def row_numbers(view: Viewport, cursor: Square, palette: Palette) -> list[Figure]:
    right = view.box.left - view.clearance
    boxes = (view.box_of(Square(row, view.columns.start)) for row in view.rows)
    places = [box._replace(left=right - view.ruler, right=right) for box in boxes]
    return list(_ruler(view, view.rows, places, cursor.row, palette))


def column_numbers(view: Viewport, cursor: Square, palette: Palette) -> list[Figure]:
    bottom = view.box.top - view.clearance
    boxes = (view.box_of(Square(view.rows.start, column)) for column in view.columns)
    places = [box._replace(top=bottom - view.ruler * 4 // 5, bottom=bottom) for box in boxes]
    return list(_ruler(view, view.columns, places, cursor.column, palette))


def totals(view: Viewport, board: Board, margin: int, palette: Palette) -> list[Figure]:
    """As "=2", in the margin right of a row or under a column, beyond any sign."""
    away = view.clearance + view.sign + margin // 2
    size = min(margin * 3 // 5, view.side * 11 // 20)
    figures: list[Figure] = []
    for (span, number), mines in board.totals.items():
        x, y = view.box_of(Square(number, number)).centre
        place = (view.box.right + away, y) if span is Span.ROW else (x, view.box.bottom + away)
        if number in (view.rows if span is Span.ROW else view.columns):
            figures.append(Label(place, f"={mines}", size, palette.ink, True, "center"))
    return figures


def _ruler(
    view: Viewport, numbers: range, places: Sequence[Box], current: int, palette: Palette
) -> Iterator[Figure]:
    crowded = view.side < _NARROWEST_NUMBER
    size = view.ruler * 3 // 5 if crowded else min(view.ruler * 3 // 5, view.side * 11 // 20)
    for number, box in zip(numbers, places, strict=True):
        if number == current:
            words = Label(box.centre, str(number), size, palette.paper, True, "center")
            x, y = box.centre
            across, down = max(box.width, size * 3 // 2) // 2, max(box.height, size + 2) // 2
            yield Stack(
                (Fill(Box(x - across, y - down, x + across, y + down), palette.cursor), words)
            )
        elif not crowded or (number % 5 == 0 and abs(number - current) > 1):
            yield Label(box.centre, str(number), size, palette.ink, False, "center")


class Sign(NamedTuple):
    """Arrowheads along one side, so that a magnified view of any part of it holds one."""

    strip: Box
    across: int
    down: int

    def draw(self, pen: Pen) -> None:
        strip, across, down = self
        reach = min(strip.width, strip.height) // 3
        for share in (1 / 6, 1 / 2, 5 / 6):
            x = strip.left + strip.width * (share if down else 0.5)
            y = strip.top + strip.height * (share if across else 0.5)
            back_x, back_y = x - across * reach, y - down * reach
            wing_x, wing_y = 2 * reach * down, 2 * reach * across
            wings = [(back_x - wing_x, back_y - wing_y), (back_x + wing_x, back_y + wing_y)]
            pen.polygon([(x + across * reach, y + down * reach), *wings], pen.palette.ink)


def signs(view: Viewport, size: Size) -> list[Figure]:
    box, sign, clear = view.box, view.sign, view.clearance
    top, left = box.top - view.ruler * 4 // 5 - clear, box.left - view.ruler - clear
    bottom, right = box.bottom + clear, box.right + clear
    sides = (
        (view.rows.start > 1, Sign(box._replace(top=top - sign, bottom=top), 0, -1)),
        (view.rows[-1] < size.rows, Sign(box._replace(top=bottom, bottom=bottom + sign), 0, 1)),
        (view.columns.start > 1, Sign(box._replace(left=left - sign, right=left), -1, 0)),
        (view.columns[-1] < size.columns, Sign(box._replace(left=right, right=right + sign), 1, 0)),
    )
    return [figure for more, figure in sides if more]
