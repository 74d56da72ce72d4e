"""A theme in the colours that a terminal has."""

from math import dist

from minespeak.terminal.picture import NUMBERS, Style
from minespeak.view.palette import CONTRAST, LEAST_CONTRAST, Theme, channels, contrast, palette_for

OWN = -1  # the terminal's own ink or paper
_FULL_SET = 256
_LEVELS = (0, 95, 135, 175, 215, 255)
# The first 16 are the player's to change, so the rest are used wherever they exist.
_FIXED = [
    *(bytes((red, green, blue)) for red in _LEVELS for green in _LEVELS for blue in _LEVELS),
    *(bytes([grey] * 3) for grey in range(8, 248, 10)),
]
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
_OWN_NUMBERS = (BLUE, GREEN, RED, MAGENTA, YELLOW, CYAN, OWN, OWN)


def available(count: int) -> dict[int, str]:
    """What each colour of a terminal with `count` of them looks like, by its ANSI number."""
    if count >= _FULL_SET:
        return {number: f"#{rgb.hex()}" for number, rgb in enumerate(_FIXED, 16)}
    first = 8 if count >= 16 else 0  # the bright ones, where there are any
    pure = {n: "#" + "".join("ff" if n & bit else "00" for bit in (1, 2, 4)) for n in range(1, 8)}
    return {BLACK: "#000000", BLUE: "#000080"} | {first + n: code for n, code in pure.items()}


def colours_for(
    theme: Theme | None, number_colours: bool, count: int
) -> tuple[int, dict[Style, int]]:
    """The paper, and each style's ink. Rounding to the terminal's colours costs no contrast."""
    if theme is None:
        inks = dict.fromkeys(Style, OWN)
        return OWN, inks | dict(zip(NUMBERS, _OWN_NUMBERS, strict=True)) if number_colours else inks
    palette, choices = palette_for(theme, True, number_colours), available(count)
    paper = _nearest_first(palette.paper, choices)[0]

    def ink(wanted: str) -> int:
        least = max(LEAST_CONTRAST, min(CONTRAST, 0.9 * contrast(wanted, palette.paper)))
        near = _nearest_first(wanted, choices)
        return max(near, key=lambda n: min(least, contrast(choices[n], choices[paper])))

    return paper, {
        **dict.fromkeys(Style, ink(palette.ink)),
        **dict.fromkeys((Style.FLAG, Style.MINE), ink(palette.flag)),
        **dict(zip(NUMBERS, map(ink, palette.numbers), strict=True)),
        Style.COVERED: ink(palette.tile),
        Style.FOCUS: ink(palette.cursor),
    }


def _nearest_first(wanted: str, choices: dict[int, str]) -> list[int]:
    target = channels(wanted)
    return sorted(choices, key=lambda number: dist(channels(choices[number]), target))
