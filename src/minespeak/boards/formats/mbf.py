"""MBF: width, height, a two-byte mine count, then an x and a y for each mine. Binary or hex."""

import re
from itertools import dropwhile

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import msg, plural
from minespeak.boards.formats.text import TextLine, is_title
from minespeak.boards.sizes import checked_size
from minespeak.rules.grid import MAX_SIDE, Square
from minespeak.rules.layout import Layout

_HEADER = 4
_HEX = "0123456789abcdef"


def write(layout: Layout) -> bytes:
    places = (place for mine in sorted(layout.mines) for place in (mine.column - 1, mine.row - 1))
    return bytes(layout.size) + len(layout.mines).to_bytes(2, "big") + bytes(places)


def is_binary(content: bytes) -> bool:
    """MBF has no signature. A file of the wrong length counts if it begins as MBF would."""
    count = int.from_bytes(content[2:_HEADER], "big")
    if len(content) == _HEADER + 2 * count:
        return True
    columns, rows = content[:2].ljust(2, b"\0")
    places = content[_HEADER : _HEADER + 2 * count]
    fits = count < columns * rows and max(places, default=0) < max(columns, rows) <= MAX_SIDE
    return fits and min(content[:_HEADER]) < ord("\t")  # which no text has


def read(content: bytes) -> Layout:
    if len(content) < _HEADER:
        raise MinespeakError(
            msg("the MBF data stops at byte {byte}, inside its header", byte=len(content))
        )
    size = checked_size(content[0], content[1])
    count = int.from_bytes(content[2:_HEADER], "big")
    if len(content) != _HEADER + 2 * count:
        raise MinespeakError(
            plural(
                "this MBF data should have {count} byte, not {found}",
                "this MBF data should have {count} bytes, not {found}",
                _HEADER + 2 * count,
                found=len(content),
            )
        )
    mines: set[Square] = set()
    for offset in range(_HEADER, len(content), 2):
        mine = Square(content[offset + 1] + 1, content[offset] + 1)
        where = {"byte": offset + 1, "row": mine.row, "column": mine.column}
        if mine in mines:
            raise MinespeakError(
                msg("the mine at byte {byte}, row {row} column {column}, is repeated", **where)
            )
        if not size.holds(mine):
            raise MinespeakError(
                msg("the mine at byte {byte}, row {row} column {column}, is off the board", **where)
            )
        mines.add(mine)
    return Layout(size, frozenset(mines))


def is_hex(lines: list[TextLine]) -> bool:
    """A grid cannot be mistaken for hex, because it must mark a mine with a star, x or M."""
    text = "".join(line.bare for line in _body(lines))
    return re.match(r"[0-9a-f]{8}", text) is not None and not re.search(r"[*xm.\-]|^[01]*$", text)


def read_hex(lines: list[TextLine]) -> Layout:
    body = _body(lines)
    for line in body:
        if stray := re.search(r"[^0-9a-f]", line.bare):
            raise MinespeakError(
                msg(
                    "line {line} has {text}, not a hex digit",
                    line=line.number,
                    text=quote(stray[0]),
                )
            )
    digits = "".join(line.bare for line in body)
    if len(digits) % 2:
        raise MinespeakError(
            msg("the hex ends on line {line} with half a byte", line=body[-1].number)
        )
    return read(bytes.fromhex(digits))


def _body(lines: list[TextLine]) -> list[TextLine]:
    alphabet = _HEX + "*xm.-"
    return list(dropwhile(lambda line: is_title(line, alphabet), (x for x in lines if x.bare)))
