"""Every colour on a screen, worked out from a theme's three."""

from functools import lru_cache
from typing import NamedTuple

from minespeak.settings import Settings

CONTRAST = 7.0  # WCAG's level AAA
LEAST_CONTRAST = 4.5  # level AA, which black or white reaches on any paper

_HUES_ON_DARK = "#7fbfff #6fe07f #ff9a8f #d9a8ff #ffc05c #5fe3e3 #ffffff #c4c4c4"
_HUES_ON_LIGHT = "#0038d0 #006010 #b00000 #6a12a8 #7a3a00 #005a66 #000000 #505050"
_GREEN, _RED = 1, 2


class Theme(NamedTuple):
    ink: str
    paper: str
    cursor: str


THEMES = {
    "dark": Theme("#ffffff", "#000000", "#ffe000"),
    "light": Theme("#000000", "#ffffff", "#0030d8"),
    "yellow": Theme("#ffff00", "#000000", "#00ffff"),
}


class Palette(NamedTuple):
    ink: str
    paper: str
    cursor: str
    panel: str  # behind the caption
    rule: str  # between open squares
    tile: str  # a covered square
    on_tile: str
    mark_on_tile: str
    flag: str  # a flagged square, and a loss
    won: str
    numbers: tuple[str, ...]  # for 1 to 8


def chosen_theme(settings: Settings) -> Theme | None:
    """None leaves the colours to the terminal or the desktop."""
    if settings.theme == "custom":
        paper = settings.paper
        return Theme(
            _readable(settings.ink, paper), paper, _readable(settings.cursor_colour, paper)
        )
    return THEMES.get(settings.theme)


def _readable(colour: str, paper: str) -> str:
    """A player's own colour, made lighter or darker if it would be lost on the paper."""
    if contrast(colour, paper) >= LEAST_CONTRAST:
        return colour
    return _legible(colour, paper, "#ffffff" if is_dark(paper) else "#000000")


@lru_cache(maxsize=4)
def palette_for(theme: Theme, solid_tiles: bool, number_colours: bool) -> Palette:
    ink, paper, cursor = theme
    tile, on_tile = (
        (_legible(mixed(ink, paper, 0.16), paper, ink), paper)
        if solid_tiles
        else (_legible(mixed(paper, ink, 0.22), ink, paper), ink)
    )
    numbers = tuple(_legible(hue, paper, ink) for hue in _hues_on(paper))
    return Palette(
        ink=ink,
        paper=paper,
        cursor=cursor,
        panel=_legible(mixed(paper, ink, 0.1), ink, paper),
        rule=mixed(paper, ink, 0.3),
        tile=tile,
        on_tile=on_tile,
        mark_on_tile=on_tile if solid_tiles else _legible(cursor, tile, on_tile),
        flag=numbers[_RED],
        won=numbers[_GREEN],
        numbers=numbers if number_colours else (ink,) * len(numbers),
    )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(colour: str) -> bool:
    return contrast(colour, "#ffffff") > contrast(colour, "#000000")


def mixed(colour: str, towards: str, share: float) -> str:
    pairs = zip(channels(colour), channels(towards), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def _legible(colour: str, beside: str, towards: str) -> str:
    """`colour`, moved only as far as it must be to stand out."""
    steps = (mixed(colour, towards, step / 20) for step in range(20))
    return next((step for step in steps if contrast(step, beside) >= CONTRAST), towards)


def _hues_on(ground: str) -> list[str]:
    return (_HUES_ON_DARK if is_dark(ground) else _HUES_ON_LIGHT).split()


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
