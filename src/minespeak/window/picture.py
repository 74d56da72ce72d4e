"""Laying a scene out as figures, with the caret's place and what a click would hit."""

from collections.abc import Sequence

from minespeak.events.inputs import Click, Input, ItemClick, SquareClick
from minespeak.events.scene import Covered, Listing, Paused, PromptLine, Scene
from minespeak.rules.grid import Square
from minespeak.view.cover import sheet_in
from minespeak.view.palette import Palette
from minespeak.window import board, controls, cover, text
from minespeak.window.layout import (
    STATUS_SIZE,
    Arrangement,
    Box,
    Viewport,
    layout_for,
    viewport_for,
)
from minespeak.window.listing import ListingView
from minespeak.window.painter import CanvasPainter, Figure, Fill, Fonts, Plate, Stack
from minespeak.window.tiles import Cursor
from minespeak.wording.screen import TITLE

_NOWHERE = Box(0, 0, 0, 0)
_LEAST_SIDE = 200  # a window manager may ignore the least size. The picture is then cut off


class WindowPicture:
    """It remembers how far the board and the menu have scrolled."""

    def __init__(self, fonts: Fonts, scale: float) -> None:
        self._fonts, self._scale = fonts, scale
        self._squares, self._listing = board.Squares(), ListingView(fonts)
        self._corner = Square(1, 1)
        self.buttons: dict[Box, Input] = {}
        self.view: Viewport | None = None
        self.items: dict[int, Box] = {}
        self.parts: dict[str, Sequence[Figure]] = {}
        self.caret = _NOWHERE
        self.title = TITLE

    def compose(self, scene: Scene, window: Box, palette: Palette, page: int) -> None:
        """`page` chooses a part of a caption that is too long to show whole."""
        panel, settings = scene.panel, scene.settings
        self.view, self.items, self.buttons, self.title = None, {}, {}, TITLE
        window = Box(0, 0, max(window.right, _LEAST_SIDE), max(window.bottom, _LEAST_SIDE))
        if isinstance(panel, Covered):
            sheet = sheet_in(scene.language)
            figure, self.caret = cover.spreadsheet(
                self._fonts, sheet, panel.way_back, window, self._scale
            )
            self.parts, self.title = {"sheet": [figure]}, sheet.title
            return
        size, status = scene.standing.board.size, settings.status_line
        layout = layout_for(window, self._scale, size, settings.squares, status)
        if isinstance(panel, Listing):
            self.parts = {"list": self._listing.figures(panel, layout.body, layout.em, palette)}
            self.items = self._listing.boxes
            chosen = self.items.get(panel.selected, layout.body)
            self.caret = chosen._replace(right=chosen.left + layout.em)
        elif isinstance(panel, Paused):
            self._pause(layout.body, palette)
        else:
            self._board(scene, layout, palette)
        self._words(scene, layout, palette, page)

    def click_at(self, x: int, y: int, right: bool) -> Input:
        if self.view and (square := self.view.square_at(x, y)):
            return SquareClick(square, right)
        for box, put in self.buttons.items():
            if box.holds(x, y) and not right:
                return put
        hit = (ItemClick(index) for index, box in self.items.items() if box.holds(x, y))
        return next(hit, Click())

    def _board(self, scene: Scene, layout: Arrangement, palette: Palette) -> None:
        cursor, size = scene.standing.cursor, scene.standing.board.size
        body = layout.body
        margin = min(body.width, body.height) // 7
        if scene.standing.board.totals:
            body = body._replace(right=body.right - margin, bottom=body.bottom - margin)
            layout = layout._replace(body=body)
        view = viewport_for(layout, self._scale, size, scene.settings.squares, cursor, self._corner)
        self.view, self.caret = view, view.box_of(cursor)
        self._corner = Square(view.rows.start, view.columns.start)
        self.parts = {
            "squares": self._squares.tiles(view, scene),
            CanvasPainter.ON_TOP: [Cursor(self.caret, view.clearance)],
            "rows": board.row_numbers(view, cursor, palette),
            "columns": board.column_numbers(view, cursor, palette),
            "totals": board.totals(view, scene.standing.board, margin, palette),
            "signs": board.signs(view, size),
        }

    def _pause(self, room: Box, palette: Palette) -> None:
        (x, y), unit = room.centre, min(room.width, room.height) // 20
        self.caret = Box(x - 3 * unit, y - 4 * unit, x + 3 * unit, y + 4 * unit)
        bars = self.caret._replace(right=x - unit), self.caret._replace(left=x + unit)
        self.parts = {"pause": [Fill(bar, palette.ink) for bar in bars]}

    def _words(self, scene: Scene, layout: Arrangement, palette: Palette, page: int) -> None:
        fonts, em = self._fonts, layout.em
        self.parts["buttons"], self.buttons = controls.buttons(fonts, scene, layout, palette)
        self.parts["counters"] = list(controls.counters(fonts, scene, layout.counters, palette))
        self.parts["status"] = text.status_line(
            fonts, scene.status, layout.status, round(em * STATUS_SIZE), palette.ink
        )
        box = layout.caption.inset(em * 2 // 5)
        figures: list[Figure] = [Plate(layout.caption, palette.panel)]
        if isinstance(scene.panel, PromptLine):
            field = box._replace(bottom=box.top + em * 8 // 5)
            figure, self.caret = text.prompt(fonts, scene.panel, field, em, palette)
            figures.append(figure)
            box = box._replace(top=field.bottom + em // 5)
        told, sizes = [scene.caption, *scene.notices], text.shrinking(em, 100, 85, 72)
        if box.height > 9 * em:  # beside a small board there is room to spare
            sizes.insert(0, em * 5 // 4)
        figures += text.paragraphs(fonts, told, box, sizes, palette.ink, page)
        self.parts["caption"] = [Stack(tuple(figures))]
