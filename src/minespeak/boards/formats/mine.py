"""The .mine format: a line WxHxM, then rows of open and covered squares, then free text."""

import re

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import Message, msg, plural
from minespeak.boards.formats.positions import GivenPosition
from minespeak.boards.formats.text import TextLine, check_numbers, numbered_lines
from minespeak.boards.sizes import checked_size
from minespeak.rules.grid import Square
from minespeak.rules.layout import Layout

_HEADER = re.compile(r"(\d{1,9})x(\d{1,9})x(\d{1,9})")
_OPEN = "012345678"
_MINE_MARKS = "f?m"
_IN_A_MESSAGE = re.compile(
    rf"(?i)\b{_HEADER.pattern}(?:\s+[{_OPEN}h{_MINE_MARKS}]+(?![\w?]|\.\w))+"
)


def write(layout: Layout) -> str:
    size = layout.size
    marks = dict.fromkeys(layout.mines, "?") | {s: str(layout.counts[s]) for s in layout.opened}
    lines = ("".join(marks.get(square, "H") for square in row) for row in size.each_row())
    return "\n".join([f"{size.columns}x{size.rows}x{len(layout.mines)}", *lines, ""])


def recognises(lines: list[TextLine]) -> bool:
    """A grid can carry the same size line, so the rows decide."""
    if not (found := _find_header(lines)):
        return False
    header, rows = found
    marks = set("".join(line.bare for line in rows[: int(header[2])]))
    return not marks & set("*.-x") and bool(marks & set("hf?"))


def has_its_rows(lines: list[TextLine]) -> bool:
    """Whether these are a position's rows, whose size line may be missing or mistyped."""
    rows = [line.bare for line in lines if re.fullmatch(f"[{_OPEN}h{_MINE_MARKS}]*", line.bare)]
    return len(rows) >= len(lines) - 1 and "hh" in " ".join(rows)


def find(text: str) -> str | None:
    """The position in a message. At the prompt and in a recording, spaces part its rows."""
    if recognises(numbered_lines(text)):
        return text
    found = _IN_A_MESSAGE.search(text)
    return "\n".join(found[0].split()) if found else None


def read(lines: list[TextLine], trust_marks: bool = True) -> GivenPosition:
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
    position = GivenPosition(size, mine_count, numbers, marked if trust_marks else frozenset())
    if position.marks_every_mine:
        check_numbers(Layout(size, position.marked), numbers.items(), rows)
    return position


def _find_header(lines: list[TextLine]) -> tuple[re.Match[str], list[TextLine]] | None:
    for index, line in enumerate(lines):
        if header := _HEADER.fullmatch(line.bare):
            return header, [row for row in lines[index + 1 :] if row.bare]
    return None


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
