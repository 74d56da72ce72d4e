"""Putting figures on the canvas, and touching only those that have changed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, radians, sin
from tkinter import Canvas, font
from typing import Literal, NamedTuple, Protocol

from minespeak.view.palette import Palette
from minespeak.window.layout import Box

Anchor = Literal["w", "center", "e"]
Point = tuple[float, float]
_ROUNDEST = 10  # pixels
# Faces whose figures and letters are hard to mistake. The first that is installed is used.
_FAMILIES = ("Atkinson Hyperlegible", "Verdana", "DejaVu Sans")


class Figure(Protocol):
    """A value that can draw itself. Equal figures look the same."""

    def __hash__(self) -> int: ...
    def draw(self, pen: "Pen") -> None: ...


class Fonts:
    """Sizes are in pixels, so text is as sharp as the screen allows."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        faces = (canvas.tk.call("font", "actual", (name,), "-family") for name in _FAMILIES)
        usual = font.nametofont("TkDefaultFont", canvas).actual("family")
        self._family = next((str(face) for face in faces if str(face) in _FAMILIES), usual)
        self.width = lru_cache(maxsize=4096)(self._width)
        self._loaded: dict[tuple[int, bool], str] = {}

    def named(self, size: int, bold: bool) -> str:
        if (size, bold) not in self._loaded:
            canvas = self._canvas
            look = ("-size", -max(1, size), "-weight", "bold" if bold else "normal")
            name = str(canvas.tk.call("font", "create", "-family", self._family, *look))
            # Tk unloads a font that nothing uses, and would load it again for each measurement.
            canvas.create_text(0, 0, font=name, state="hidden")
            self._loaded[size, bold] = name
        return self._loaded[size, bold]

    def _width(self, text: str, size: int, bold: bool = False) -> int:
        measure = ("font", "measure", self.named(size, bold), "-displayof", self._canvas, text)
        return int(self._canvas.tk.call(measure))


class Pen:
    def __init__(self, canvas: Canvas, fonts: Fonts, palette: Palette) -> None:
        self._canvas, self._fonts = canvas, fonts
        self.palette = palette
        self.items: list[int] = []

    def fill(self, box: Box, colour: str) -> None:
        self.items.append(self._canvas.create_rectangle(box, fill=colour, width=0))

    def frame(self, box: Box, thickness: int, colour: str) -> None:
        """Inside `box`. Four bars have the same pixels on every platform, as an outline has not."""
        inner = box.inset(thickness)
        self.fill(box._replace(bottom=inner.top), colour)
        self.fill(box._replace(top=inner.bottom), colour)
        self.fill(box._replace(right=inner.left), colour)
        self.fill(box._replace(left=inner.right), colour)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self.items.append(self._canvas.create_polygon(list(points), fill=colour))

    def outline(self, box: Box, colour: str) -> None:
        self.items.append(self._canvas.create_rectangle(box, outline=colour))

    def text(self, at: Point, text: str, size: int, colour: str, bold: bool, side: Anchor) -> None:
        name = self._fonts.named(size, bold)
        self.items.append(
            self._canvas.create_text(at, text=text, font=name, fill=colour, anchor=side)
        )


class Fill(NamedTuple):
    box: Box
    colour: str

    def draw(self, pen: Pen) -> None:
        pen.fill(self.box, self.colour)


class Plate(NamedTuple):
    """A box with rounded corners."""

    box: Box
    colour: str

    def draw(self, pen: Pen) -> None:
        radius = min(self.box.height // 6, _ROUNDEST)
        left, top, right, bottom = self.box.inset(radius)
        centres = (right, bottom), (left, bottom), (left, top), (right, top)
        outline = [
            (round(x + radius * cos(angle)), round(y + radius * sin(angle)))
            for quarter, (x, y) in enumerate(centres)
            for angle in (radians(90 * quarter + part) for part in range(0, 91, 15))
        ]
        pen.polygon(outline, self.colour)


class Frame(NamedTuple):
    box: Box
    thickness: int
    colour: str

    def draw(self, pen: Pen) -> None:
        pen.frame(self.box, self.thickness, self.colour)


class Label(NamedTuple):
    at: Point
    text: str
    size: int
    colour: str
    bold: bool = False
    side: Anchor = "w"

    def draw(self, pen: Pen) -> None:
        pen.text(*self)


class Stack(NamedTuple):
    """Figures that overlap, from the back to the front."""

    figures: tuple[Figure, ...]

    def draw(self, pen: Pen) -> None:
        for figure in self.figures:
            figure.draw(pen)


class CanvasPainter:
    """A part is a set of figures that do not overlap. Only `ON_TOP` may lie over another part."""

    ON_TOP = "cursor"

    def __init__(self, canvas: Canvas, fonts: Fonts) -> None:
        self._canvas, self._fonts = canvas, fonts
        self._palette: Palette | None = None
        self._given: dict[str, Sequence[Figure]] = {}
        self._drawn: dict[str, dict[Figure, list[int]]] = {}

    def paint(self, parts: dict[str, Sequence[Figure]], palette: Palette) -> None:
        # Tk repaints one rectangle round all that has changed. Showing each part before the
        # next is changed keeps that small, but would flicker if the whole picture were changing.
        in_steps = palette == self._palette and parts.keys() == self._given.keys()
        if palette != self._palette:
            self._canvas.configure(background=palette.paper)
        for name in list(self._drawn):
            if name not in parts or palette != self._palette:
                self._erase(self._drawn.pop(name).values())
                del self._given[name]
        self._palette = palette
        for name, figures in parts.items():
            if figures is not self._given.get(name) and self._update(name, figures, palette):
                for item in (
                    i for items in self._drawn.get(self.ON_TOP, {}).values() for i in items
                ):
                    self._canvas.tag_raise(item)
                if in_steps:
                    self._canvas.update_idletasks()

    def _update(self, name: str, figures: Sequence[Figure], palette: Palette) -> bool:
        self._given[name] = figures
        drawn = self._drawn.setdefault(name, {})
        gone = drawn.keys() - figures
        self._erase([drawn.pop(figure) for figure in gone])
        new = [figure for figure in figures if figure not in drawn]
        for figure in new:
            pen = Pen(self._canvas, self._fonts, palette)
            figure.draw(pen)
            drawn[figure] = pen.items
        return bool(gone or new)

    def _erase(self, groups: Iterable[list[int]]) -> None:
        self._canvas.delete(*(item for items in groups for item in items))
