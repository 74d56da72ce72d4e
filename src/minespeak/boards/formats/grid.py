"""Plain grids: a star for a mine and a dot for a safe square, and the usual ways of straying."""

import re
from itertools import pairwise

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.files import require_text
from minespeak.base.messages import msg, plural
from minespeak.boards.formats.text import SEPARATORS, TextLine, check_numbers, is_title
from minespeak.boards.sizes import checked_size
from minespeak.rules.grid import MAX_SIDE, Square
from minespeak.rules.layout import Layout

MINE = "*xm"
SAFE = ".-"
DIGITS = "012345678"
_ALPHABET = MINE + SAFE + DIGITS
_SIZE_LINE = r"(\d{1,9})(?:\s*[x,;\s]\s*| by )(\d{1,9})(?:\s*[x/,;\s]\s*(\d{1,9})(?: mines)?)?"


def write(layout: Layout) -> str:
    rows = (layout.size.row(number) for number in range(1, layout.size.rows + 1))
    return "".join("".join("*" if s in layout.mines else "." for s in row) + "\n" for row in rows)


def read(lines: list[TextLine]) -> Layout:
    size_line = None
    for index, line in enumerate(lines):
        if not size_line and _stated_size(line):
            size_line, after_size = line, index + 1
        elif line.bare and not is_title(line, _ALPHABET):
            break
    else:
        raise MinespeakError(msg("there is no board in it; write rows of stars and dots"))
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
    marked = [line for line in lines if line.bare]
    checked_size(max(len(line.bare) for line in marked), len(marked))
    for line in marked:
        _check_characters(line)
    if any(character in SAFE + "0" for line in marked for character in line.bare):
        rows = {line: line.bare for line in marked}
        _refuse_underline(marked)
    else:
        rows = _rows_where_blank_is_safe(lines, marked)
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
        Square(r, c): cell
        for r, row in enumerate(rows.values(), 1)
        for c, cell in enumerate(row, 1)
    }
    layout = Layout(size, frozenset(square for square, cell in cells.items() if cell in MINE))
    if layout.mines:
        clues = ((square, int(cell)) for square, cell in cells.items() if cell in DIGITS[1:])
        check_numbers(layout, clues, list(rows))
    return layout


def _check_characters(line: TextLine) -> None:
    require_text(line.text, line.number)
    for place, character in enumerate(line.bare, 1):
        if character not in _ALPHABET:
            raise MinespeakError(
                msg(
                    "line {line}, square {column} is {text}, "
                    "which is neither a mine (star, x or M) nor safe (dot, dash or digit)",
                    line=line.number,
                    column=place,
                    text=quote(character),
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


def _rows_where_blank_is_safe(lines: list[TextLine], marked: list[TextLine]) -> dict[TextLine, str]:
    """With no mark for a safe square, a space or an empty cell is one, so every one counts."""
    widths = {len(line.bare) for line in marked}
    spaced = all("  " not in line.text.strip() and line.text[0] != " " for line in marked)
    if len(widths) == 1 and spaced and any(c in DIGITS for line in marked for c in line.bare):
        return {line: line.bare for line in marked}  # every square is a mine or a clue
    if len(lines) > MAX_SIDE:
        checked_size(len(marked[0].text), len(lines))
    separator = next((s for s in SEPARATORS if s in marked[0].text), None)
    if separator is None:
        _refuse_trimmed_row(lines)
        return {line: line.text.lower() for line in lines}
    cells = {line: line.text.split(separator, 2 * MAX_SIDE) for line in lines}
    return {line: "".join(TextLine(0, c).bare or " " for c in row) for line, row in cells.items()}
