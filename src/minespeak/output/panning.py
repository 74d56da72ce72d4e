"""A line of braille seen through a display of a few cells."""

from minespeak.events.reply import BrailleLine
from minespeak.rules.grid import Square

_PATTERNS = range(0x2800, 0x2900)
_DOTS_7_AND_8 = 0xC0


class Panning:
    """Windows break between words where they can. The first one shown holds the cursor."""

    def __init__(self, line: BrailleLine, cells: int) -> None:
        self._line = line
        self._cells = cells
        self._starts = [0]
        length = max(len(line.text), 1 + (line.cursor or 0))
        while (start := self._starts[-1]) + cells < length:
            space = line.text.rfind(" ", start + 1, start + cells + 1)
            self._starts.append(space + 1 if space > 0 else start + cells)
        self._index = sum(start <= (line.cursor or 0) for start in self._starts) - 1

    def pan(self, step: int) -> None:
        self._index = max(0, min(len(self._starts) - 1, self._index + step))

    @property
    def text(self) -> str:
        start, end = [*self._starts, None][self._index : self._index + 2]
        return self._line.text[start:end][: self._cells]

    @property
    def cursor(self) -> int | None:
        """Always on the display: a cursor past its end makes BRLTTY drop the connection."""
        if self._line.cursor is None:
            return None
        cell = self._line.cursor - self._starts[self._index]
        return cell if 0 <= cell < self._cells else None

    @property
    def onwards(self) -> str:
        """From this window to the end, for a screen reader, which opens a message at its start.

        A message has no cursor, so the cursor's dots are added to its cell.
        """
        cells, cursor = list(self._line.text[self._starts[self._index] :]), self.cursor
        if cursor is not None and cursor < len(cells) and ord(cells[cursor]) in _PATTERNS:
            cells[cursor] = chr(ord(cells[cursor]) | _DOTS_7_AND_8)
        return "".join(cells)

    def square_under(self, cell: int) -> Square | None:
        index = self._starts[self._index] + cell
        return self._line.squares[index] if index < len(self._line.squares) else None
