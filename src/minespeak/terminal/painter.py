"""Putting a picture on a curses screen, in a theme."""

import curses
import os
import sys
from collections import defaultdict
from contextlib import suppress
from itertools import groupby
from operator import itemgetter

from minespeak.settings import Settings
from minespeak.terminal import colours
from minespeak.terminal.picture import BLOCKS, NUMBERS, Picture, Run, Style
from minespeak.view.palette import chosen_theme

_BOLD = (Style.HEADING, Style.FLAG, Style.MINE, Style.FOCUS, *NUMBERS)


class Painter:
    def __init__(self) -> None:
        self._setup: object = None
        self._attributes: dict[Style, int] = {}
        self._lines: dict[int, list[Run]] = {}

    def paint(self, window: curses.window, picture: Picture, settings: Settings) -> None:
        """Only lines that have changed are handed to curses, which is most of a key's time."""
        height, width = window.getmaxyx()
        custom = settings.ink, settings.paper, settings.cursor_colour
        setup = settings.theme, custom, settings.number_colours, height, width
        if setup != self._setup:
            self._setup, self._lines = setup, {}
            self._attributes = _attributes(settings)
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

    def _paint_line(self, window: curses.window, y: int, runs: list[Run], width: int) -> None:
        window.move(y, 0)
        window.clrtoeol()
        for _, x, text, style, solid in runs:
            attribute = self._attributes[style] | (curses.A_REVERSE if solid else 0)
            if x < width:
                # Wide characters would spill onto the next line if they were added, not inserted.
                narrow = text.isascii() or not text.strip(BLOCKS)
                write = window.addnstr if narrow else window.insnstr
                try:  # noqa: SIM105 - suppress would double the time of this loop
                    write(y, x, text, width - x, attribute)
                except curses.error:  # raised after writing the bottom right corner
                    pass


def _attributes(settings: Settings) -> dict[Style, int]:
    plain = {style: curses.A_BOLD if style in _BOLD else curses.A_NORMAL for style in Style}
    wanted = settings.theme != "terminal" or settings.number_colours
    if not wanted or os.environ.get("NO_COLOR") or not curses.has_colors():
        return plain
    curses.start_color()
    with suppress(curses.error):
        curses.use_default_colors()  # so that the terminal theme can come back
    paper, inks = colours.colours_for(
        chosen_theme(settings), settings.number_colours, curses.COLORS
    )
    for pair, style in enumerate(Style, 1):
        # Bold black is grey on many terminals. PDCurses adds 8 for bold, which turns white grey.
        if inks[style] == colours.BLACK or (sys.platform == "win32" and inks[style] >= 16):
            plain[style] = curses.A_NORMAL
        with suppress(curses.error, ValueError):  # a terminal with few pairs, or no own colours
            curses.init_pair(pair, _native(inks[style]), _native(paper))
            plain[style] |= curses.color_pair(pair)
    return plain


def _native(colour: int) -> int:
    """PDCurses swaps red and blue in the first 16 colours."""
    if not 0 <= colour < 16:
        return colour
    return colour & 0b1010 | (colour & 1) * curses.COLOR_RED | (colour >> 2 & 1) * curses.COLOR_BLUE
