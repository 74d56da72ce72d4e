"""Laying an announcement out on a braille display of any size, and panning through it."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from minespeak.events.context import Context
from minespeak.events.reply import BrailleLine, abutted
from minespeak.rules.grid import Size, Square
from minespeak.settings import Settings
from minespeak.wording import cells

_USUAL_WIDTH = 20
_NARROWEST_TEXT = 12  # beside the board; with less room, the text goes below it
_OVERLAP = 2  # so that each square is on some page with all its neighbours
_MARGIN = 2  # room for the cursor's brackets, or a neighbour
_BLANK = BrailleLine("")


class BoardPage(NamedTuple):
    rows: range
    columns: range

    def holds(self, square: Square) -> bool:
        return square.row in self.rows and square.column in self.columns

    def off_centre(self, square: Square) -> int:
        return sum(abs(2 * n - side[0] - side[-1]) for n, side in zip(square, self, strict=True))


def lay_out(
    line: BrailleLine, display: Size, context: Context | None = None, page: BoardPage | None = None
) -> list[list[BrailleLine]]:
    """The rows of the display at each pan. A page of the board stays put while the text pans."""
    board: list[BrailleLine] = []
    footer, indent = [], 0
    if context and page:
        line = line[line.strip + 1 :] if line.strip else line  # the board has those squares
        indent = _indent(context, display)
        most = display if indent else display._replace(rows=display.rows - 1)
        board, note = cells.board_rows(context, page.rows, page.columns, most)
        if line.cursor is not None:  # the caret is at the prompt
            board = [row._replace(cursor=None) for row in board]
        footer = wrapped(note, display.columns - indent) if note.text else []
    above = 0 if indent else len(board)
    room = display.rows - above
    text = wrapped(line, display.columns - indent)
    if line.backdrop and page:
        text += [_BLANK, *wrapped(line.backdrop, display.columns - indent)]
    if len(footer) >= room:
        text, footer = text + footer, []
    room -= len(footer)
    pans = []
    for first in range(0, len(text), room):
        rows = [*[_BLANK] * above, *(text[first : first + room] + [_BLANK] * room)[:room], *footer]
        beside = zip_longest(board, rows, fillvalue=_BLANK)
        pans.append([abutted([left.padded(indent), right]) for left, right in beside])
    return pans


def wrapped(line: BrailleLine, width: int) -> list[BrailleLine]:
    """Rows end after a sentence, or else a word, and inside a unit only if it is wider than one."""
    line, rows, start = line.padded((line.cursor or 0) + 1), [], 0
    while len(line.text) - start > width:
        ends = range(start + width, start, -1)
        gaps = [end for end in ends if line.text[end] == " " and end != line.cursor]
        free_gaps = [end for end in gaps if end not in line.bound]
        stops = [end for end in free_gaps if line.text[end - 1] in ".;"]
        end = (stops or free_gaps or [e for e in ends if e not in line.bound] or gaps or ends)[0]
        rows.append(line[start:end])
        start = end + (end in gaps)
    return [*rows, line[start:]]


class Panning:
    """What a display shows. Past either end of the text, a pan turns the board's page."""

    def __init__(self, display: Size) -> None:
        self.display = display
        self._page: BoardPage | None = None
        self.show(_BLANK, None)

    def show(self, line: BrailleLine, context: Context | None) -> None:
        """`context` has the board, unless that is hidden. A page stays until the cursor leaves."""
        self._line, self._context = line, context
        self._pages = _board_pages(context, self.display) if context else []
        page = self._page
        if not (context and page and page in self._pages and page.holds(context.cursor)):
            cursor = context.cursor if context else Square(1, 1)
            page = min(self._pages, key=lambda page: page.off_centre(cursor), default=None)
        self._turn_to(page)
        with_cursor = ([row.cursor is not None for row in rows] for rows in self.pans)
        self._pan = next((pan for pan, found in enumerate(with_cursor) if any(found)), 0)

    def pan(self, step: int) -> None:
        if 0 <= self._pan + step < len(self.pans):
            self._pan += step
        elif self._page and 0 <= (index := self._pages.index(self._page) + step) < len(self._pages):
            self._turn_to(self._pages[index])
            self._pan = min(self._pan, len(self.pans) - 1)

    @property
    def shown(self) -> BrailleLine:
        return _end_to_end(self.pans[self._pan], self.display.columns)

    def square_on_row(self, row: int) -> Square | None:
        """The one nearest the cursor, on that row of the display, counted from 0."""
        if not (self._context and self._page and row < len(self._page.rows)):
            return None
        rows, columns = self._page
        return Square(rows[row], max(columns[0], min(self._context.cursor.column, columns[-1])))

    def _turn_to(self, page: BoardPage | None) -> None:
        self._page = page
        self.pans = lay_out(self._line, self.display, self._context, page)


class LongLine:
    """Braille for a screen reader, which takes one line and cuts it to its display by itself."""

    def __init__(self) -> None:
        self._panning = Panning(Size(_USUAL_WIDTH, 1))

    def of(self, line: BrailleLine, settings: Settings, context: Context | None) -> BrailleLine:
        given, rows = settings.braille_width != "auto", int(settings.braille_rows)
        width = int(settings.braille_width) if given else _USUAL_WIDTH
        if rows == 1 and (not given or len(line.text) <= width):
            return _from_cursor(line, width)
        # A row ends in a blank, or NVDA would take it for a cut word and wrap it elsewhere.
        display = Size(width - 1, rows)
        if self._panning.display != display:
            self._panning = Panning(display)
        self._panning.show(_from_cursor(line, width - 1) if rows == 1 else line, context)
        return _end_to_end([row for pan in self._panning.pans for row in pan], width)


def _end_to_end(rows: Sequence[BrailleLine], width: int) -> BrailleLine:
    """Each row becomes a unit, for a terminal that must wrap the line again."""
    line = abutted(row.padded(width) for row in rows)
    line = line[: max(len(line.text.rstrip(" ")), (line.cursor or 0) + 1)]
    return line._replace(bound=frozenset(n for n in range(len(line.text)) if n % width))


def _from_cursor(line: BrailleLine, width: int) -> BrailleLine:
    """A screen reader shows a line from its start, so a long row's beginning is put last."""
    squares = list(dict.fromkeys(line.targets[: line.strip]))
    if line.cursor is None or len(squares) <= width:
        return line
    index, step = squares.index(line.targets[line.cursor]), width - 2 * _MARGIN
    start = min((index - _MARGIN) // step * step, len(squares) - width + _MARGIN)
    if start <= 0:
        return line
    shown, rest = BrailleLine(f" {start + 1}-{len(squares)}; "), BrailleLine(f" 1-{start}")
    return abutted([line[start:], shown, line[:start], rest])


def _indent(context: Context, display: Size) -> int:
    """Where the text begins beside the board, or 0 if it has to go below."""
    taken = cells.board_width(context.board) + 1
    return taken if display.columns - taken >= _NARROWEST_TEXT else 0


def _board_pages(context: Context, display: Size) -> list[BoardPage]:
    """In reading order. One row has no room for any."""
    if display.rows == 1:
        return []
    size, height = context.board.size, display.rows
    if not _indent(context, display):
        height -= 1 if size.rows < height or height < 4 else 2
    across = _stretches(size.columns, display.columns)
    return [BoardPage(rows, part) for rows in _stretches(size.rows, height) for part in across]


def _stretches(length: int, room: int) -> list[range]:
    room = min(room, length)
    last = length - room + 1
    starts = [*range(1, last, max(1, room - _OVERLAP)), last]
    return [range(start, start + room) for start in starts]
