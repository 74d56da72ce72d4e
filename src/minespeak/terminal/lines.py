"""The lines view: each announcement is appended, for the screen reader to speak.

The line break comes before the text, since Orca says "blank" if the caret rests on an empty line.
Most of this file is for VTE, the widget of GNOME Terminal and its kin. When it scrolls, it
works out what is new from the change in the screen's length, and is one character out: Orca then
reads the line above as well. So there every line ends in a space, which is taken away as the
next line arrives.
"""

import os
import sys
import time

from minespeak.events.reply import BrailleLine
from minespeak.terminal.console import Console
from minespeak.terminal.views import sheet_lines, wrap
from minespeak.view.cover import Spreadsheet

_TO_BOTTOM_ROW = "\x1b[999B"
_ERASE_SPACE = "\b\x1b[K"
_SETTLE_SECONDS = 0.1
_NEW_WINDOW_SECONDS = 1.0


class LinesView:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._in_vte = console.can_draw and "VTE_VERSION" in os.environ
        self._on_console = console.can_draw and os.environ.get("TERM") == "linux"
        self._length = 0  # of the last line

    def append_braille(self, line: BrailleLine) -> None:
        """A display shows the caret's place: the player's square, or else the start."""
        self._append(line.text, key="")
        if not self._in_vte and len(line.text) % self._console.size().columns == 0:
            self._console.write_text(" ")  # or terminals would differ on where the caret is
            self._length += 1
        self._console.place_caret(line.cursor or 0, self._length)

    def append(self, speech: str, key: str) -> None:
        if self._on_console and not self._in_vte:
            # Fenrir reads the screen by rows, and would say each half of a split word.
            speech = "\r\n".join(wrap(speech, max(1, self._console.size().columns - 1)))
        self._append(speech, key)

    def _append(self, text: str, key: str) -> None:
        console = self._console
        if not self._in_vte:
            # With empty rows below, Fenrir can take the end of the last line for the new one's.
            first = self._on_console and not console.line_is_open
            console.write_text(f"{_TO_BOTTOM_ROW if first else ''}\r\n{text}")
            self._length = len(text)
            return
        width = console.size().columns
        if not console.line_is_open:
            _let_orca_reach_the_window()
            lead, self._length = f"{_TO_BOTTOM_ROW}\r\n\r\n", 0
        elif key in ("backspace", "delete") and self._length % width + len(text) + 2 < width:
            lead = ""  # after these keys Orca reads out whatever scrolls off the top
        else:
            lead, self._length = f"{_ERASE_SPACE}\r\n", 0
        if text.replace(" ", "").isdecimal():  # after Space or Enter, Orca ignores bare digits
            text += "."
        # A space in the last column would leave the caret on it, not after it.
        text += "  " if (self._length + len(text) + 1) % width == 0 else " "
        self._length += len(text)
        console.write_text(lead + text)

    def cover(self, sheet: Spreadsheet) -> None:
        """Scroll the game away behind the spreadsheet."""
        text = "\r\n" + "\r\n".join(sheet_lines(sheet, *self._console.size()))
        if self._in_vte:
            # Orca takes a line of just a tilde for an editor redrawing, and reads none of it.
            self._console.write_text(f"{text}\r\n~ ")
            time.sleep(_SETTLE_SECONDS)
        else:
            self._console.write_text(text)


def _let_orca_reach_the_window() -> None:
    """Of what is already in a window when it gets there, Orca reads only the last row."""
    age = time.time() - os.fstat(sys.stdout.fileno()).st_ctime
    if 0 <= age < _NEW_WINDOW_SECONDS:
        time.sleep(_NEW_WINDOW_SECONDS - age)
