"""Drawing the board, scrolled to keep the cursor and its eight neighbours in view."""

from collections.abc import Iterator, Mapping
from itertools import count

from minespeak.events import Mark
from minespeak.events.scene import Letter, Pencil, Scene
from minespeak.events.standing import Standing
from minespeak.rules.board import Face
from minespeak.rules.clues import Span
from minespeak.rules.grid import Square
from minespeak.terminal import squares
from minespeak.terminal.picture import Run, Style
from minespeak.terminal.squares import HUGE, LARGE, PACKED, SMALL, TIGHT, Cell
from minespeak.view.scrolling import scrolled

NEIGHBOURHOOD = 3  # rows, and columns
_TOP = 1
_MARGIN = 3  # for row numbers, and the sign that more lies to the left
_TOTAL_ROOM = 3  # on the right, for a row's total
_SIGNS = {Mark.CLUE: "!", Mark.NAMED: "+"}
_PENCILS = {Pencil.MINE: "*", Pencil.SAFE: "-"}
_LARGEST_FIRST = {"huge": (HUGE, LARGE, PACKED), "large": (LARGE, PACKED)}


def lines_for(rows: int, cell: Cell) -> int:
    """The lines that `rows` take, with the column numbers and the sign that more lies below."""
    return 2 + rows * cell.down


def cell_for(setting: str, columns: int, width: int, lines: int) -> Cell:
    """The size that was asked for, or the largest below it at which a neighbourhood fits."""
    for cell in _LARGEST_FIRST.get(setting, ()):
        if lines_for(NEIGHBOURHOOD, cell) <= lines and _columns_in(width, cell) >= NEIGHBOURHOOD:
            return cell
    return SMALL if _columns_in(width, SMALL) >= columns else TIGHT


def _columns_in(width: int, cell: Cell) -> int:
    return (width - _MARGIN - cell.gap_across - 1) // cell.across


class Grid:
    """The part of a board that fits in `lines` lines, below the screen's first."""

    def __init__(
        self, standing: Standing, corner: Square, cell: Cell, lines: int, width: int
    ) -> None:
        self._board, self._cursor, self._cell = standing.board, standing.cursor, cell
        size, cursor = standing.board.size, standing.cursor
        rows = (lines - lines_for(0, cell)) // cell.down
        self.rows = scrolled(corner.row, rows, cursor.row, size.rows)
        width -= _TOTAL_ROOM if standing.board.totals else 0
        self.columns = scrolled(
            corner.column, _columns_in(width, cell), cursor.column, size.columns
        )
        self.corner = Square(self.rows[0], self.columns[0])
        self.bottom = _TOP + lines_for(len(self.rows), cell)

    @property
    def caret(self) -> tuple[int, int]:
        """The caret goes in a square's last character, where a block spoils no enlarged figure."""
        y, x = self._origin(self._cursor)
        return y + self._cell.height - 1, x + self._cell.width - 1

    def square_at(self, y: int, x: int) -> Square | None:
        cell, (top, left) = self._cell, self._origin(self.corner)
        row = self.corner.row + (y - top) // cell.down
        column = self.corner.column + (x - left + cell.gap_across // 2) // cell.across
        return Square(row, column) if row in self.rows and column in self.columns else None

    def runs(self, scene: Scene) -> list[Run]:
        runs = [*self._labels(), *self._more(), *self._totals()]
        top, left = self._origin(self.corner)
        shown = slice(self.columns[0] - 1, self.columns[-1])
        for y, row in zip(count(top, self._cell.down), self.rows):
            looks = squares.looks(
                self._board, self._board.size.row(row)[shown], scene.settings.tiles
            )
            runs += squares.row_of_squares(y, left, looks, self._cell)
        return [*runs, *self._marked(scene.marks, scene.letters), *self._focus()]

    def _origin(self, square: Square) -> tuple[int, int]:
        cell = self._cell
        y = _TOP + 1 + cell.gap_down + (square.row - self.corner.row) * cell.down
        return y, _MARGIN + cell.gap_across + (square.column - self.corner.column) * cell.across

    def _labels(self) -> Iterator[Run]:
        cell, cursor, (top, left) = self._cell, self._cursor, self._origin(self.corner)
        for y, row in zip(count(top + cell.height // 2, cell.down), self.rows):
            yield Run(y, 0, f"{row:2}", Style.TEXT, row == cursor.row)
        for x, column in zip(count(left + cell.width // 2, cell.across), self.columns):
            away = abs(column - cursor.column)
            # Two digits in a two-character square would run into their neighbours.
            if cell is not TIGHT or column < 9 or not away or (column % 5 == 0 and away > 1):
                yield Run(_TOP, x - (column > 9), str(column), Style.TEXT, not away)

    def _totals(self) -> Iterator[Run]:
        """As "=2", right of a row or under a column."""
        cell = self._cell
        for (span, number), mines in self._board.totals.items():
            if span is Span.ROW and number in self.rows:
                y, x = self._origin(Square(number, self.columns.stop))
                yield Run(y + cell.height // 2, x + 1, f"={mines}", Style.HEADING)
            elif span is Span.COLUMN and number in self.columns:
                _, x = self._origin(Square(self.corner.row, number))
                yield Run(self.bottom - 1, x + cell.width // 2 - 1, f"={mines}", Style.HEADING)

    def _more(self) -> Iterator[Run]:
        """A sign on each side where more board lies."""
        cell, size, (top, left) = self._cell, self._board.size, self._origin(self.corner)
        span = len(self.columns) * cell.across
        if self.rows[0] > 1:
            yield Run(_TOP, 0, "^" * _MARGIN, Style.HEADING)
            if cell.gap_down:
                yield Run(top - 1, left, "^" * (span - cell.gap_across), Style.HEADING)
        if self.rows[-1] < size.rows:
            yield Run(self.bottom - 1, 0, "v" * (left + span - cell.gap_across), Style.HEADING)
        for y in range(top, self.bottom - 1):
            if self.columns[0] > 1:
                yield Run(y, _MARGIN - 1, "<", Style.HEADING)
            if self.columns[-1] < size.columns:
                yield Run(y, left + span, ">", Style.HEADING)

    def _marked(
        self, marks: Mapping[Square, Mark], letters: Mapping[Square, Letter]
    ) -> Iterator[Run]:
        """Marked squares are in reverse video, with a sign on the right that tells why."""
        cell = self._cell
        for square in {**marks, **letters}:
            if square.row not in self.rows or square.column not in self.columns:
                continue
            (y, x), (look,) = self._origin(square), squares.looks(self._board, [square], False)
            sign = _SIGNS[marks[square]] if square in marks else ""
            if square in letters and self._board.face(square) is Face.COVERED:
                letter = letters[square]
                look = letter.text.lower(), Style.TEXT  # F, W and X in capitals have other meanings
                sign = _PENCILS[letter.pencil] if letter.pencil else sign
            if square != self._cursor or cell.height > 1:
                yield from squares.highlighted(y, x, look, cell)
            else:
                yield Run(y, x, *look)
            for line in range(y, y + cell.height) if sign else ():
                yield Run(line, x + cell.width, sign, Style.HEADING)

    def _focus(self) -> Iterator[Run]:
        """The cursor, drawn with characters as well as reverse video, to show on any terminal."""
        cell, (y, x) = self._cell, self._origin(self._cursor)
        if cell.height == 1:
            # The square itself is left alone: under a block cursor, reverse video is unreadable.
            yield Run(y, x - 1, "[", Style.FOCUS, True)
            yield Run(y, x + 1, "]", Style.FOCUS, True)
            return
        side = "@" * cell.gap_across
        for line in (y - 1, y + cell.height) if cell.gap_down else ():
            yield Run(line, x - len(side), side * 2 + "@" * cell.width, Style.FOCUS, True)
        for line in range(y, y + cell.height):
            yield Run(line, x - len(side), side, Style.FOCUS, True)
            yield Run(line, x + cell.width, side, Style.FOCUS, True)
