"""Putting a picture on a curses screen, in a theme."""

import curses
import os
from collections import defaultdict
from contextlib import suppress
from itertools import groupby
from operator import itemgetter

from minespeak.terminal.picture import Picture, Run, Style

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
        self._setup: tuple[str, int, int] | None = None
        self._attributes: dict[Style, int] = {}
        self._lines: dict[int, list[Run]] = {}

    def paint(self, window: "curses.window", picture: Picture, theme: str) -> None:
        """Only lines that have changed are handed to curses, which is most of a key's time."""
        height, width = window.getmaxyx()
        if (theme, height, width) != self._setup:
            self._setup, self._lines = (theme, height, width), {}
            self._attributes = _attributes(theme)
            window.bkgd(" ", self._attributes[Style.TEXT])
            window.erase()
        lines: dict[int, list[Run]] = defaultdict(list)
        for y, runs in groupby(picture.runs, itemgetter(0)):
            lines[y] += runs
        for y in range(height):
            if lines[y] != self._lines.get(y):
                self._paint_line(window, y, lines[y], width)
        self._lines = lines
        y, x = picture.caret
        with suppress(curses.error):  # the window has shrunk, or the terminal is gone
            window.move(min(y, height - 1), min(x, width - 1))
            window.refresh()

    def _paint_line(self, window: "curses.window", y: int, runs: list[Run], width: int) -> None:
        window.move(y, 0)
        window.clrtoeol()
        for _, x, text, style, solid in runs:
            attribute = self._attributes[style] | (curses.A_REVERSE if solid else 0)
            if x < width:
                # Wide characters would spill onto the next line if they were added, not inserted.
                write = window.addnstr if text.isascii() else window.insnstr
                try:  # noqa: SIM105 - suppress would double the time of this loop
                    write(y, x, text, width - x, attribute)
                except curses.error:  # raised after writing the bottom right corner
                    pass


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
