"""The board in braille, one cell for each square."""

from collections.abc import Sequence
from itertools import groupby
from string import ascii_lowercase

from minespeak.base.messages import Text, joined, msg_in
from minespeak.events.context import Context
from minespeak.events.reply import BrailleLine, abutted
from minespeak.rules.board import Board, Face
from minespeak.rules.clues import Span, Total
from minespeak.rules.grid import Size, Square
from minespeak.wording.phrases import short_extent
from minespeak.wording.units import braille_line, ready_made

# A board is written in computer braille, and the setting "dots" turns that into patterns, which no
# screen reader's table changes. Dots 7 and 8 are left for the cursor.
_AS_DOTS = str.maketrans(
    ascii_lowercase + "123456789-=*?", "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵⠂⠆⠒⠲⠢⠖⠶⠦⠔⠤⠿⠡⠹"
)
_FACES = {
    Face.COVERED: "x",
    Face.FLAGGED: "f",
    Face.FLAGGED_MINE: "f",
    Face.HIDDEN_NUMBER: "?",
    Face.MINE: "m",
    Face.EXPLODED: "z",
    Face.WRONG_FLAG: "w",
}
# Literary braille writes 1 to 8 as the letters a to h. A puzzle's squares have letters of their
# own, so there the digits stay in the lower dots, and no state is a letter.
_LITERARY = str.maketrans("12345678xf", "abcdefgh=p")
_BESIDE_LETTERS = str.maketrans("xf", "=*")
_LETTERS = frozenset(ascii_lowercase)
_DOTS_7_AND_8 = 0xC0


def row_line(context: Context, number: int, label: Text) -> Text:
    return line_of(context, context.board.size.row(number), label)


def column_line(context: Context, number: int, label: Text) -> Text:
    return line_of(context, context.board.size.column(number), label)


def board_width(board: Board) -> int:
    """With the totals of its rows, and the pointer to the cursor."""
    return board.size.columns + 2 * bool(board.totals) + len(_pointer(board.size.columns))


def board_rows(
    context: Context, rows: range, columns: range, room: Size
) -> tuple[list[BrailleLine], BrailleLine]:
    """A page of the board, and a note of what the page itself has no room to show.

    Six dots leave none to mark the cursor, so its row ends in a pointer with its column.
    """
    board, cursor = context.board, context.cursor
    has_margin, lines = board_width(board) <= room.columns, []
    for row in rows:
        margin = f" {_total(context, Span.ROW, row)}" if board.totals else ""
        margin += _pointer(cursor.column) if row == cursor.row else ""
        squares = _squares(context, [Square(row, column) for column in columns])
        lines.append(abutted([squares, BrailleLine(margin if has_margin else "")]))
    if board.totals and len(rows) + 2 <= room.rows:
        totals = "".join(_total(context, Span.COLUMN, column) for column in columns)
        lines += [BrailleLine(""), BrailleLine(totals)]
    corners = short_extent([Square(rows[0], columns[0]), Square(rows[-1], columns[-1])])
    # Translators: the part of the board that a display shows, as in "page 1,1-8,9".
    page = msg_in("braille", "page {corners}", corners=corners)
    notes = [
        None if board.size == (len(columns), len(rows)) else page,
        None if has_margin else f"<{cursor.row},{cursor.column}",
    ]
    return lines, braille_line(joined(" ", notes), context.language)


def uncontracted(line: BrailleLine, context: Context) -> BrailleLine:
    """With the squares' letters as dot patterns, where a screen reader might take them for words.

    Contracted Spanish writes "de" as it does "d". English tables mark letters by themselves.
    """
    if context.language.code == "en" or context.settings.braille_cells != "dots":
        return line
    runs = groupby(enumerate(line.text), lambda cell: line.target(cell[0]))
    parts = ((target, "".join(char for _, char in run)) for target, run in runs)
    text = (part.translate(_AS_DOTS) if at and part in _LETTERS else part for at, part in parts)
    return line._replace(text="".join(text))


def _pointer(column: int) -> str:
    return f" <{column}"


def _total(context: Context, span: Span, number: int) -> str:
    """One cell, which is blank if there is no such total."""
    mines = context.board.totals.get(Total(span, number))
    return " " if mines is None else _styled(context, str(mines or "-") if mines < 10 else "?")


def line_of(context: Context, squares: Sequence[Square], label: Text) -> Text:
    line = _squares(context, squares)
    if line.cursor is not None and context.settings.braille_cells == "letters":
        at = line.cursor  # a screen reader takes no cursor from us, so the text must mark it
        marked = BrailleLine(f"[{line.text[at]}]", (context.cursor,) * 3, frozenset({1, 2}), 1)
        line = abutted([line[:at], marked, line[at + 1 :]])
    return joined(" ", [ready_made(line._replace(strip=len(line.text))), label])


def _squares(context: Context, squares: Sequence[Square]) -> BrailleLine:
    cursor = squares.index(context.cursor) if context.cursor in squares else None
    text = [_cell(context, square) for square in squares]
    if cursor is not None and context.settings.braille_cells == "dots":
        text[cursor] = chr(ord(text[cursor]) | _DOTS_7_AND_8)
    return BrailleLine("".join(text), tuple(squares), cursor=cursor)


def _cell(context: Context, square: Square) -> str:
    board, face = context.board, context.board.face(square)
    cell = str(board.numbers[square] or "-") if face is Face.OPEN else _FACES[face]
    if context.letters is None:
        dots = context.settings.braille_cells == "dots"
        return _styled(context, cell.translate(_LITERARY) if dots else cell)
    letter = context.letters.get(square) if face is Face.COVERED and not board.ended else None
    return _styled(context, letter.lower() if letter else cell.translate(_BESIDE_LETTERS))


def _styled(context: Context, text: str) -> str:
    return text.translate(_AS_DOTS) if context.settings.braille_cells == "dots" else text
