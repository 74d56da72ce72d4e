"""A row or a column in braille, one cell per square."""

from minespeak.base.messages import Text, joined
from minespeak.events.context import Context
from minespeak.events.words import Cells
from minespeak.rules.board import Face
from minespeak.rules.grid import Square

# Digits take two cells in literary braille, so "dots" writes 1 to 8 as the patterns of a to h.
# Dots 7 and 8 are left for the cursor.
_NUMBERS = {"dots": "⠤⠁⠃⠉⠙⠑⠋⠛⠓", "letters": "-12345678"}
_FACES = {
    Face.COVERED: {"dots": "⠿", "letters": "x"},
    Face.FLAGGED: {"dots": "⠏", "letters": "f"},
    Face.FLAGGED_MINE: {"dots": "⠏", "letters": "f"},
    Face.MINE: {"dots": "⠍", "letters": "m"},
    Face.EXPLODED: {"dots": "⠵", "letters": "z"},
    Face.WRONG_FLAG: {"dots": "⠺", "letters": "w"},
}
_DOTS_7_AND_8 = 0xC0
_MARGIN = 2  # room for the cursor's brackets, or a neighbour


def row_line(context: Context, number: int, label: Text) -> Cells:
    return _line(context, context.board.size.row(number), label)


def column_line(context: Context, number: int, label: Text) -> Cells:
    return _line(context, context.board.size.column(number), label)


def _line(context: Context, squares: tuple[Square, ...], label: Text) -> Cells:
    """A line longer than the display starts near the cursor, and its beginning comes last."""
    width, cursor = int(context.settings.braille_width), context.cursor
    index = squares.index(cursor) if cursor in squares else 0
    start = 0
    if index >= width - _MARGIN and len(squares) > width:
        step = width - 2 * _MARGIN
        start = min((index - _MARGIN) // step * step, len(squares) - width + _MARGIN)
    cells = [_cell(context, square) for square in squares]
    whole = _cells(squares, cells, cursor, [label])
    if not start:
        return whole
    after = [label, f"{start + 1}-{len(squares)};", "".join(cells[:start]), f"1-{start}"]
    return _cells(squares[start:], cells[start:], cursor, after)._replace(whole=whole)


def _cells(
    squares: tuple[Square, ...], cells: list[str], cursor: Square, after: list[Text]
) -> Cells:
    under = tuple(square for square, cell in zip(squares, cells, strict=True) for _ in cell)
    caret = under.index(cursor) + under.count(cursor) // 2 if cursor in under else None
    return Cells(joined(" ", ["".join(cells), *after]), under, caret)


def _cell(context: Context, square: Square) -> str:
    """The player's square is marked in the text, since a screen reader takes no cursor from us."""
    board, style = context.board, context.settings.braille_cells
    number = board.numbers.get(square)
    cell = _FACES[board.face(square)][style] if number is None else _NUMBERS[style][number]
    if square != context.cursor:
        return cell
    return chr(ord(cell) | _DOTS_7_AND_8) if style == "dots" else f"[{cell}]"
