"""A row or a column in braille, one cell per square."""

from minespeak.base.messages import Text, joined
from minespeak.rules.board import Face
from minespeak.rules.grid import Square
from minespeak.wording.say import Cells, Context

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


def row_line(context: Context, number: int, label: Text) -> Cells:
    return _line(context, context.board.size.row(number), label)


def column_line(context: Context, number: int, label: Text) -> Cells:
    return _line(context, context.board.size.column(number), label)


def _line(context: Context, squares: tuple[Square, ...], label: Text) -> Cells:
    board, style = context.board, context.settings.braille_cells
    cells = "".join(
        _NUMBERS[style][board.numbers[s]] if s in board.numbers else _FACES[board.face(s)][style]
        for s in squares
    )
    cursor = squares.index(context.cursor) if context.cursor in squares else None
    return Cells(joined(" ", [cells, label]), squares, cursor)
