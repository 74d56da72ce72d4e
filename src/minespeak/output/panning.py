"""A line of braille seen through a display of a few cells."""

from minespeak.events.reply import BrailleLine
from minespeak.rules.grid import Square


class Panning:
    """Windows break after a sentence, or else a word. The first one shown holds the cursor."""

    def __init__(self, line: BrailleLine, cells: int) -> None:
        self._line = line
        self._cells = cells
        self._starts = [0]
        length = max(len(line.text), 1 + (line.cursor or 0))
        while (start := self._starts[-1]) + cells < length:
            self._starts.append(start + _fitting(line.text[start : start + cells + 1], cells))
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

    def square_under(self, cell: int) -> Square | None:
        index = self._starts[self._index] + cell
        return (
            self._line.squares[index]
            if cell < len(self.text) and index < len(self._line.squares)
            else None
        )


def _fitting(text: str, cells: int) -> int:
    """How much of `text` to show. The space at a break needs no cell."""
    sentence_end = max(text.rfind(". "), text.rfind("; "))
    space = sentence_end + 1 if sentence_end > 0 else text.rfind(" ")
    return space + 1 if space > 0 else cells
