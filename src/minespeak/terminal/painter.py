"""Putting a picture on a curses screen, in a theme."""

import curses
import os
from contextlib import suppress

from minespeak.terminal.picture import Picture, Style

# Numbers from the fixed part of the 256-colour palette, each at least 7 to 1 against its paper.
THEMES = {
    "light": (
        231,
        {
            Style.TEXT: 16,
            Style.NUMBER: 19,
            Style.FLAG: 88,
            Style.MINE: 88,
            Style.COVERED: 238,
            Style.FOCUS: 18,
        },
    ),
    "dark": (
        16,
        {
            Style.TEXT: 231,
            Style.NUMBER: 123,
            Style.FLAG: 218,
            Style.MINE: 218,
            Style.COVERED: 250,
            Style.FOCUS: 226,
        },
    ),
}
_BOLD = (Style.NUMBER, Style.FLAG, Style.MINE, Style.FOCUS)
_BLACK, _WHITE, _BRIGHT_WHITE = 0, 7, 15


class Painter:
    def __init__(self) -> None:
        self._theme: str | None = None
        self._attributes: dict[Style, int] = {}

    def paint(self, window: "curses.window", picture: Picture, theme: str) -> None:
        if theme != self._theme:
            self._theme, self._attributes = theme, _attributes(theme)
            window.bkgd(" ", self._attributes[Style.TEXT])
        height, width = window.getmaxyx()
        window.erase()
        for y, x, text, style, solid in picture.runs:
            if y < height and x < width:
                attribute = self._attributes[style] | (curses.A_REVERSE if solid else 0)
                try:  # noqa: SIM105 - suppress would double the time that a board takes
                    window.addnstr(y, x, text, width - x, attribute)
                except curses.error:  # raised after writing the bottom right corner
                    pass
        y, x = picture.caret
        with suppress(curses.error):  # the window has shrunk, or the terminal is gone
            window.move(min(y, height - 1), min(x, width - 1))
            window.refresh()


def _attributes(theme: str) -> dict[Style, int]:
    plain = {style: curses.A_BOLD if style in _BOLD else curses.A_NORMAL for style in Style}
    if theme not in THEMES or os.environ.get("NO_COLOR") or not curses.has_colors():
        return plain
    curses.start_color()
    with suppress(curses.error):
        curses.use_default_colors()  # so that the terminal theme can come back
    paper, inks = THEMES[theme]
    if curses.COLORS < 256:
        white = _BRIGHT_WHITE if curses.COLORS > _BRIGHT_WHITE else _WHITE
        paper, ink = (white, _BLACK) if theme == "light" else (_BLACK, white)
        inks = {Style.TEXT: ink}
        if theme == "light":  # bold black is grey on many terminals
            plain = dict.fromkeys(Style, curses.A_NORMAL)
    for pair, style in enumerate(Style, 1):
        curses.init_pair(pair, inks.get(style, inks[Style.TEXT]), paper)
        plain[style] |= curses.color_pair(pair)
    return plain
