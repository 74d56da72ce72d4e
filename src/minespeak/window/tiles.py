"""How a square looks. Each state and each mark has a shape of its own, whatever the colours."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from minespeak.events import Mark
from minespeak.events.scene import Letter, Pencil
from minespeak.rules.board import Face
from minespeak.window.layout import Box
from minespeak.window.painter import Pen, Point

Shape = Sequence[Point]  # in hundredths of a square, from its centre


def _circle(radius: float) -> list[Point]:
    angles = map(radians, range(0, 361, 10))
    return [(radius * sin(angle), -radius * cos(angle)) for angle in angles]


def _bar(degrees: int, length: float, width: float) -> list[Point]:
    across, down = cos(radians(degrees)), sin(radians(degrees))
    corners = ((-length, -width), (length, -width), (length, width), (-length, width))
    return [(x * across - y * down, x * down + y * across) for x, y in corners]


_FLAG = [(-25, -33), (-15, -33), (33, -11), (-15, 11), (-15, 33), (-25, 33)]
_MINE = [_circle(25), *(_bar(degrees, 37, 4) for degrees in (0, 45, 90, 135))]
_GLINT = [(x - 8, y - 8) for x, y in _circle(6)]
_BURST = [
    (x * reach, y * reach) for (x, y), reach in zip(_circle(1)[::2], [38, 18] * 9, strict=False)
]
_CROSS = [_bar(45, 38, 7), _bar(135, 38, 7)]
_TICK = [(-33, 3), (-22, -8), (-10, 5), (23, -29), (34, -18), (-10, 27)]
_DIAMOND = [(0, -30), (30, 0), (0, 30), (-30, 0)]
_PENCILS = {  # beside the letter
    Pencil.MINE: [(24 + x * 0.5, y * 0.5) for x, y in _FLAG],
    Pencil.SAFE: [(22 + x, y) for x, y in (*_circle(16), *reversed(_circle(9)))],
}
_CORNERS = [
    [(x * 44, y * 44), (x * 18, y * 44), (x * 44, y * 18)] for x in (-1, 1) for y in (-1, 1)
]


class Tile(NamedTuple):
    box: Box
    face: Face
    number: int
    mark: Mark | None
    letter: Letter | None = None
    won: bool = False

    def draw(self, pen: Pen) -> None:
        palette, mark_colour = pen.palette, pen.palette.paper
        match self.face:
            case Face.MINE | Face.FLAGGED_MINE if self.won:
                pen.fill(self._inner, palette.won)
                self._shapes(pen, [_TICK], palette.paper)
            case Face.FLAGGED | Face.FLAGGED_MINE if self.mark:
                self._shapes(pen, [_FLAG], palette.flag)
                mark_colour = palette.cursor
            case Face.FLAGGED | Face.FLAGGED_MINE:
                pen.fill(self._inner, palette.flag)
                self._shapes(pen, [_FLAG], palette.paper)
            case Face.EXPLODED:
                pen.fill(self._inner, palette.flag)
                self._shapes(pen, [_BURST], palette.paper)
            case Face.COVERED | Face.WRONG_FLAG:
                self._covered(pen)
                mark_colour = palette.mark_on_tile
            case Face.OPEN | Face.HIDDEN_NUMBER | Face.MINE:
                self._open(pen)
                mark_colour = palette.cursor
        covered = self.face is Face.COVERED
        if self.letter and covered:
            self._write(pen, self.letter, mark_colour)
        if self.mark:
            self._shapes(pen, [_DIAMOND] if covered and not self.letter else _CORNERS, mark_colour)

    def _write(self, pen: Pen, letter: Letter, colour: str) -> None:
        (x, y), side = self.box.centre, self.box.width
        if letter.pencil:
            pen.text((x - side * 0.17, y), letter.text, side * 9 // 20, colour, True, "center")
            self._shapes(pen, [_PENCILS[letter.pencil]], colour)
        else:
            pen.text((x, y), letter.text, side * 3 // 5, colour, True, "center")

    def _open(self, pen: Pen) -> None:
        palette, box = pen.palette, self.box
        pen.outline(box, palette.rule)
        if self.face is Face.MINE:
            self._shapes(pen, _MINE, palette.ink)
            self._shapes(pen, [_GLINT], palette.paper)
        elif self.face is Face.HIDDEN_NUMBER:
            pen.text(box.centre, "?", box.width * 3 // 5, palette.ink, False, "center")
        elif self.number:
            colour, size = palette.numbers[self.number - 1], box.width * 4 // 5
            pen.text(box.centre, str(self.number), size, colour, True, "center")
        else:
            pen.fill(Box(*box.centre, *box.centre).inset(-max(1, box.width // 28)), palette.ink)

    def _covered(self, pen: Pen) -> None:
        palette, inner = pen.palette, self._inner
        if palette.on_tile == palette.ink:  # a tint is too faint to tell a covered square by
            pen.fill(inner, palette.ink)
            inner = inner.inset(max(1, self.box.width // 28))
        pen.fill(inner, palette.tile)
        if self.face is Face.WRONG_FLAG:
            self._shapes(pen, _CROSS, palette.on_tile)

    @property
    def _inner(self) -> Box:
        return self.box.inset(max(1, self.box.width // 16))

    def _shapes(self, pen: Pen, shapes: Sequence[Shape], colour: str) -> None:
        (across, down), unit = self.box.centre, self.box.width / 100
        for shape in shapes:
            pen.polygon([(across + x * unit, down + y * unit) for x, y in shape], colour)


class Cursor(NamedTuple):
    """A thick frame with an edge of paper, which sets it off from a tile of any colour."""

    box: Box
    reach: int  # how far it may stick out

    def draw(self, pen: Pen) -> None:
        side = self.box.width
        thickness = min(max(3, side // 7, min(6, side // 4)), self.reach * 3 // 2)
        edge = max(1, thickness // 4)
        outer = self.box.inset(-min(thickness * 2 // 3, self.reach - edge))
        pen.frame(outer.inset(-edge), thickness + 2 * edge, pen.palette.paper)
        pen.frame(outer, thickness, pen.palette.cursor)
