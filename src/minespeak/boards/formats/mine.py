"""The .mine format: a line WxHxM, then rows of open and covered squares, then free text."""

import re

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import Message, msg, plural
from minespeak.boards.formats.text import TextLine, check_numbers
from minespeak.boards.sizes import checked_size
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.rules.layout import Layout

_HEADER = re.compile(r"(\d{1,9})x(\d{1,9})x(\d{1,9})")
_OPEN = "012345678"
_MINE_MARKS = "f?m"


def write(layout: Layout) -> str:
    size = layout.size
    rows = (size.row(number) for number in range(1, size.rows + 1))
    lines = ("".join("?" if square in layout.mines else "H" for square in row) for row in rows)
    return "\n".join([f"{size.columns}x{size.rows}x{len(layout.mines)}", *lines, ""])


def recognises(lines: list[TextLine]) -> bool:
    """A grid can carry the same size line, so the rows decide."""
    if not (found := _find_header(lines)):
        return False
    header, rows = found
    marks = set("".join(line.bare for line in rows[: int(header[2])]))
    return not marks & set("*.-x") and bool(marks & set("hf?"))


def read(lines: list[TextLine]) -> Layout:
    board, marked, rows = _parse(lines)
    if len(marked) != board.mine_count:
        raise MinespeakError(
            plural(
                "it marks {marked} of its {count} mine, "
                "so it is a position for minespeak analyze, not a board to play",
                "it marks {marked} of its {count} mines, "
                "so it is a position for minespeak analyze, not a board to play",
                board.mine_count,
                marked=len(marked),
            )
        )
    layout = Layout(board.size, marked)
    check_numbers(layout, board.numbers.items(), rows)
    return layout


def read_position(lines: list[TextLine]) -> Board:
    """Every square that is not open is covered: a mark on it is only somebody's assumption."""
    return _parse(lines)[0]


def _find_header(lines: list[TextLine]) -> tuple[re.Match[str], list[TextLine]] | None:
    for index, line in enumerate(lines):
        if header := _HEADER.fullmatch(line.bare):
            return header, [row for row in lines[index + 1 :] if row.bare]
    return None


def _parse(lines: list[TextLine]) -> tuple[Board, frozenset[Square], list[TextLine]]:
    if not (found := _find_header(lines)):
        raise MinespeakError(
            msg("a .mine position starts with columns, rows and mines, as in 9x9x10")
        )
    header, rows = found
    size, mine_count = checked_size(int(header[1]), int(header[2])), int(header[3])
    if len(rows) < size.rows:
        raise MinespeakError(
            plural(
                "the size line promises {count} row, but the file has {found}",
                "the size line promises {count} rows, but the file has {found}",
                size.rows,
                found=len(rows),
            )
        )
    cells: dict[Square, str] = {}
    for number, line in enumerate(rows[: size.rows], 1):
        if problem := _problem(line, size.columns):
            raise MinespeakError(problem)
        cells.update(zip(size.row(number), line.bare, strict=True))
    for extra in rows[size.rows : size.rows + 1]:
        if not _problem(extra, size.columns):
            raise MinespeakError(
                msg("line {line} is one row more than the size line promises", line=extra.number)
            )
    numbers = {square: int(cell) for square, cell in cells.items() if cell in _OPEN}
    marked = frozenset(square for square, cell in cells.items() if cell in _MINE_MARKS)
    return Board(size, mine_count, numbers), marked, rows


def _problem(line: TextLine, columns: int) -> Message | None:
    row = line.bare
    if stray := re.search(f"[^{_OPEN}h{_MINE_MARKS}]", row):
        return msg(
            "line {line}, square {column} is {text}, not 0 to 8, H, F, M or a question mark",
            line=line.number,
            column=stray.end(),
            text=quote(stray[0]),
        )
    if len(row) == columns:
        return None
    return plural(
        "line {line} has {count} square, not {width}",
        "line {line} has {count} squares, not {width}",
        len(row),
        line=line.number,
        width=columns,
    )
