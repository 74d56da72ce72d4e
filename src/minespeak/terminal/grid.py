"""Drawing the squares, at any size, scrolled to keep the cursor in view."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from minespeak.rules.board import Board, Face
from minespeak.rules.grid import Square
from minespeak.terminal.picture import Run, Style

_MARGIN = 3  # for row numbers


class Cell(NamedTuple):
    """A square's size. The gaps between squares hold the focus marker."""

    width: int
    height: int
    gap_across: int
    gap_down: int

    @property
    def across(self) -> int:
        return self.width + self.gap_across

    @property
    def down(self) -> int:
        return self.height + self.gap_down

    @property
    def lines_needed(self) -> int:
        """For the column numbers and one square with its marker."""
        return 1 + self.down + self.gap_down


TIGHT, SMALL, LARGE, HUGE = Cell(1, 1, 1, 0), Cell(1, 1, 2, 0), Cell(5, 3, 1, 1), Cell(10, 5, 2, 1)

_LOOKS = {
    Face.COVERED: ("#", Style.COVERED),
    Face.FLAGGED: ("F", Style.FLAG),
    Face.FLAGGED_MINE: ("F", Style.FLAG),
    Face.MINE: ("*", Style.MINE),
    Face.EXPLODED: ("X", Style.MINE),
    Face.WRONG_FLAG: ("W", Style.MINE),
}
_NUMBER_LOOKS = [(".", Style.TEXT), *((str(number), Style.NUMBER) for number in range(1, 9))]

_BLOCKS = " \u2580\u2584\u2588"  # empty, the upper half, the lower half, full
# Five rows of three pixels, each row an octal digit.
_FONT = {
    "1": "26227",
    "2": "71747",
    "3": "71717",
    "4": "55711",
    "5": "74717",
    "6": "74757",
    "7": "71222",
    "8": "75757",
    "F": "74644",
    "*": "02720",
    "X": "55255",
    "W": "55775",
}


def cell_for(setting: str, board: Board, width: int, lines: int) -> Cell:
    """The size that was asked for, or the largest below it that fits."""
    for cell in {"huge": (HUGE, LARGE), "large": (LARGE,)}.get(setting, ()):
        if cell.lines_needed <= lines and _MARGIN + cell.across + cell.gap_across <= width:
            return cell
    return SMALL if _MARGIN + SMALL.across * board.size.columns + 2 <= width else TIGHT


class Grid:
    """The part of a board that fits in `lines` lines from line `top`."""

    def __init__(
        self,
        board: Board,
        cursor: Square,
        corner: Square,
        cell: Cell,
        top: int,
        lines: int,
        width: int,
    ) -> None:
        self._board, self._cursor, self._cell, self._top = board, cursor, cell, top
        rows = (lines - 1 - cell.gap_down) // cell.down
        columns = (width - _MARGIN - cell.gap_across) // cell.across
        self.rows = scrolled(corner.row, rows, cursor.row, board.size.rows)
        self.columns = scrolled(corner.column, columns, cursor.column, board.size.columns)
        self._shown = slice(self.columns[0] - 1, self.columns[-1])
        self.corner = Square(self.rows[0], self.columns[0])
        self.bottom = top + 1 + cell.gap_down + len(self.rows) * cell.down

    @property
    def caret(self) -> tuple[int, int]:
        """In a square's last character, where a block cursor spoils no enlarged figure."""
        y, x = self._origin(self._cursor)
        return y + self._cell.height - 1, x + self._cell.width - 1

    def square_at(self, y: int, x: int) -> Square | None:
        cell, (top, left) = self._cell, self._origin(self.corner)
        row = self.corner.row + (y - top) // cell.down
        column = self.corner.column + (x - left + cell.gap_across // 2) // cell.across
        return Square(row, column) if row in self.rows and column in self.columns else None

    def runs(self) -> list[Run]:
        runs, (top, left) = list(self._labels()), self._origin(self.corner)
        for y, row in zip(count(top, self._cell.down), self.rows):
            looks = _looks(self._board, self._board.size.row(row)[self._shown])
            runs += _row_of_squares(y, left, looks, self._cell)
        return runs + list(self._focus())

    def _origin(self, square: Square) -> tuple[int, int]:
        cell = self._cell
        y = self._top + 1 + cell.gap_down + (square.row - self.corner.row) * cell.down
        return y, _MARGIN + cell.gap_across + (square.column - self.corner.column) * cell.across

    def _labels(self) -> Iterator[Run]:
        cell, cursor, (top, left) = self._cell, self._cursor, self._origin(self.corner)
        for y, row in zip(count(top + cell.height // 2, cell.down), self.rows):
            yield Run(y, 0, f"{row:2}", Style.TEXT, row == cursor.row)
        for x, column in zip(count(left + cell.width // 2, cell.across), self.columns):
            away = abs(column - cursor.column)
            # Two digits in a two-character square would run into their neighbours.
            if cell is not TIGHT or column < 9 or not away or (column % 5 == 0 and away > 1):
                yield Run(self._top, x - (column > 9), str(column), Style.TEXT, not away)

    def _focus(self) -> Iterator[Run]:
        """Characters as well as reverse video, so that it shows on any terminal."""
        cell, (y, x) = self._cell, self._origin(self._cursor)
        if cell.height == 1:
            # The square itself is left alone: under a block cursor, reverse video is unreadable.
            yield Run(y, x - 1, "[", Style.FOCUS, True)
            yield Run(y, x + 1, "]", Style.FOCUS, True)
            return
        side = "@" * cell.gap_across
        for line in (y - 1, y + cell.height):
            yield Run(line, x - len(side), side * 2 + "@" * cell.width, Style.FOCUS, True)
        for line in range(y, y + cell.height):
            yield Run(line, x - len(side), side, Style.FOCUS, True)
            yield Run(line, x + cell.width, side, Style.FOCUS, True)


def scrolled(first: int, room: int, focus: int, total: int) -> range:
    """Which of 1 to `total` to show. It moves from `first` only to keep `focus` off the edge."""
    room = max(1, min(room, total))
    margin = 1 if room > 2 else 0
    first = max(min(first, focus - margin), focus + margin - room + 1)
    first = max(1, min(first, total - room + 1))
    return range(first, first + room)


def _looks(board: Board, squares: Sequence[Square]) -> tuple[tuple[str, Style], ...]:
    numbers, face = board.numbers, board.face
    return tuple([_NUMBER_LOOKS[numbers[s]] if s in numbers else _LOOKS[face(s)] for s in squares])


@lru_cache(maxsize=128)
def _row_of_squares(y: int, x: int, looks: tuple[tuple[str, Style], ...], cell: Cell) -> list[Run]:
    """Cached, since a key changes few rows."""
    places = zip(count(x, cell.across), looks)
    if cell.height == 1:
        return [Run(y, left, *look) for left, look in places]
    return [run for left, look in places for run in _enlarged(y, left, *look, cell)]


def _enlarged(y: int, x: int, glyph: str, style: Style, cell: Cell) -> list[Run]:
    if style is Style.COVERED:
        return [Run(y + line, x, glyph * cell.width, style) for line in range(cell.height)]
    runs = [Run(y + n, x + cell.width // 5, line, style) for n, line in _figure(glyph, cell)]
    return [*runs, Run(y + cell.height - 1, x + cell.width - 1, glyph, style)]


def _figure(glyph: str, cell: Cell) -> Iterator[tuple[int, str]]:
    """A huge pixel is two blocks side by side, and a large one is half a block."""
    rows = [[bool(int(bits) & bit) for bit in (4, 2, 1)] for bits in _FONT.get(glyph, "")]
    if cell is HUGE:
        return enumerate("".join(_BLOCKS[3 * on] * 2 for on in row) for row in rows)
    pairs = zip([[False] * 3, *rows[1::2]], rows[::2], strict=False)
    return enumerate(
        "".join(_BLOCKS[upper + 2 * lower] for upper, lower in zip(*pair, strict=True))
        for pair in pairs
    )
