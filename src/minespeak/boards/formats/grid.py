"""Plain grids: a line for each row, with a star for a mine and a dot for a safe square."""

import csv
import re
from itertools import pairwise, zip_longest

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.files import UNREADABLE, not_text
from minespeak.base.messages import msg, plural
from minespeak.boards.formats.text import (
    SEPARATORS,
    UNKNOWN_KIND,
    TextLine,
    check_numbers,
    is_title,
)
from minespeak.boards.sizes import checked_size
from minespeak.rules.grid import MAX_SIDE, Square
from minespeak.rules.layout import Layout

MINE = "*xm"
SAFE = ".-"
DIGITS = "012345678"
_ALPHABET = MINE + SAFE + DIGITS
_LONGEST_LINE = 2000  # far more than 99 squares need, however they are spaced and quoted
_SIZE_LINE = r"(\d{1,9})(?:\s*[x,;\s]\s*| by )(\d{1,9})(?:\s*[x/,;\s]\s*(\d{1,9})(?: mines)?)?"


def write(layout: Layout) -> str:
    rows = layout.size.each_row()
    return "".join("".join("*" if s in layout.mines else "." for s in row) + "\n" for row in rows)


def read(lines: list[TextLine]) -> Layout:
    size_line = None
    for index, line in enumerate(lines):
        if not size_line and _stated_size(line):
            size_line, after_size = line, index + 1
        elif line.bare and not is_title(line, _ALPHABET):
            break
    else:
        raise MinespeakError(UNKNOWN_KIND if lines else msg("there is no board in it"))
    marks = "".join(line.bare for line in lines[index:])
    too_long = any(len(line.text) > _LONGEST_LINE for line in lines)
    if too_long or 2 * sum(map(marks.count, _ALPHABET)) < len(marks):
        raise MinespeakError(UNKNOWN_KIND)
    while index and not lines[index - 1].bare:  # blank rows may be rows of safe squares
        index -= 1
    if size_line is None:
        return _read_rows(lines[index:])
    return _read_under_size_line(size_line, lines[max(index, after_size) :])


def _stated_size(line: TextLine) -> list[int]:
    match = re.fullmatch(_SIZE_LINE, line.text.lower().strip(SEPARATORS + ' "')[:60])
    sizes = [int(number) for number in match.groups() if number] if match else []
    return sizes if all(sizes) else []


def _read_under_size_line(size_line: TextLine, lines: list[TextLine]) -> Layout:
    """A line such as "1x1" or "1 2 1" is a size if the rows bear it out, else a row itself."""
    try:
        return _read_rows([size_line, *lines])
    except MinespeakError:
        layout = _read_rows(lines)
    first, second, *mines = _stated_size(size_line)
    if sorted((first, second)) != sorted(layout.size) or mines not in ([], [len(layout.mines)]):
        raise MinespeakError(
            plural(
                "line {line} says {text}, but the grid is {columns} by {rows} with {count} mine",
                "line {line} says {text}, but the grid is {columns} by {rows} with {count} mines",
                len(layout.mines),
                line=size_line.number,
                text=quote(size_line.text.strip()),
                columns=layout.size.columns,
                rows=layout.size.rows,
            )
        )
    return layout


def _read_rows(lines: list[TextLine]) -> Layout:
    rows = _cells_by_line(lines)
    for line, row in rows.items():
        _check_cells(line, row)
    (first, top), *_ = rows.items()
    for line, row in rows.items():
        if len(row) != len(top):
            raise MinespeakError(
                plural(
                    "line {line} has {count} square, but line {first} has {width}",
                    "line {line} has {count} squares, but line {first} has {width}",
                    len(row),
                    line=line.number,
                    first=first.number,
                    width=len(top),
                )
            )
    size = checked_size(len(top), len(rows))
    cells = {
        Square(r, c): cell.lower()
        for r, row in enumerate(rows.values(), 1)
        for c, cell in enumerate(row, 1)
    }
    layout = Layout(size, frozenset(square for square, cell in cells.items() if cell in MINE))
    if layout.mines:
        clues = ((square, int(cell)) for square, cell in cells.items() if cell in DIGITS[1:])
        check_numbers(layout, clues, list(rows))
    return layout


def _cells_by_line(lines: list[TextLine]) -> dict[TextLine, list[str]]:
    marked = [line for line in lines if line.bare]
    if len(marked) > MAX_SIDE:
        checked_size(len(marked[0].bare), len(marked))
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line.text for line in marked))
    if _blank_is_safe(marked):
        if len(lines) > MAX_SIDE:
            checked_size(len(marked[0].text), len(lines))
        if separator in marked[0].text:
            return {line: [cell or "." for cell in _split(line, separator)] for line in lines}
        _refuse_trimmed_row(lines)
        return {line: list(re.sub(r"\s", ".", line.text)) for line in lines}
    _refuse_underline(marked)
    columns = list(zip_longest(*(_split(line, separator) for line in marked), fillvalue=""))
    used = [index for index, column in enumerate(columns) if any(column)]
    rows = [list(row) for row in zip(*columns[used[0] : used[-1] + 1], strict=True)]
    if len(rows[0]) == 1:  # no separator, so spaces or nothing lie between the squares
        rows = [row[0].split() for row in rows]
    if all(len(row) == 1 for row in rows):
        rows = [list(row[0]) for row in rows]
    return dict(zip(marked, rows, strict=True))


def _blank_is_safe(marked: list[TextLine]) -> bool:
    """Spaces and empty cells are squares if nothing else stands for one with no mines nearby."""
    marks = set("".join(line.bare for line in marked))
    full_of_numbers = marks & set(DIGITS) and len({len(line.bare) for line in marked}) == 1
    return not (marks & set(SAFE + "0") or full_of_numbers)


def _split(line: TextLine, separator: str) -> list[str]:
    cells = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _check_cells(line: TextLine, row: list[str]) -> None:
    for column, cell in enumerate(row, 1):
        where = {"line": line.number, "column": column}
        if UNREADABLE in cell:
            raise not_text(line.number)
        if not cell:
            raise MinespeakError(msg("line {line}, square {column} is empty", **where))
        if len(cell) > 1 or cell.lower() not in _ALPHABET:
            raise MinespeakError(
                msg(
                    "line {line}, square {column} is {text}, which is neither "
                    "a mine (star, x or M) nor safe (dot, dash or a single digit)",
                    text=quote(cell),
                    **where,
                )
            )


def _refuse_underline(marked: list[TextLine]) -> None:
    first, *others = marked
    if set(first.bare) == {"-"} and any("." in line.bare for line in others):
        raise MinespeakError(
            msg(
                "line {line} could be a row or an underline; remove it, or write it with dots",
                line=first.number,
            )
        )


def _refuse_trimmed_row(lines: list[TextLine]) -> None:
    """An editor that trims trailing spaces leaves nothing of a row of spaces."""
    if not any(line.text.endswith(" ") for line in lines):
        for above, below in pairwise(lines):
            if below.number > above.number + 1:
                raise MinespeakError(
                    msg(
                        "line {line} is empty, and could be a row of safe squares; "
                        "remove it, or write safe squares as dots",
                        line=above.number + 1,
                    )
                )
