"""MBF: width, height, a two-byte mine count, then an x and a y for each mine. Binary or hex."""

import codecs
import re
from itertools import dropwhile

from minespeak.base.errors import MinespeakError, quote
from minespeak.boards.formats.text import TextLine, is_title
from minespeak.boards.sizes import checked_size
from minespeak.rules.grid import Square
from minespeak.rules.layout import Layout

_HEADER = 4
_HEX = "0123456789abcdef"


def write(layout: Layout) -> bytes:
    places = (place for mine in sorted(layout.mines) for place in (mine.column - 1, mine.row - 1))
    return bytes(layout.size) + len(layout.mines).to_bytes(2, "big") + bytes(places)


def is_binary(content: bytes) -> bool:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return False
    whole = len(content) == _HEADER + 2 * int.from_bytes(content[2:_HEADER], "big")
    return whole or re.search(rb"[\x00-\x08]", content[:_HEADER]) is not None


def read(content: bytes) -> Layout:
    if len(content) < _HEADER:
        raise MinespeakError(f"the MBF data stops at byte {len(content)}, inside its header")
    size = checked_size(content[0], content[1])
    count = int.from_bytes(content[2:_HEADER], "big")
    if len(content) != _HEADER + 2 * count:
        raise MinespeakError(
            f"MBF data with {count} mines has {_HEADER + 2 * count} bytes, not {len(content)}"
        )
    mines: set[Square] = set()
    for offset in range(_HEADER, len(content), 2):
        mine = Square(content[offset + 1] + 1, content[offset] + 1)
        if mine in mines or not size.holds(mine):
            raise MinespeakError(
                f"the mine at byte {offset + 1}, row {mine.row} column {mine.column}, is "
                + ("repeated" if mine in mines else "off the board")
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
            raise MinespeakError(f"line {line.number} has {quote(stray[0])}, not a hex digit")
    digits = "".join(line.bare for line in body)
    if len(digits) % 2:
        raise MinespeakError(f"the hex ends on line {body[-1].number} with half a byte")
    return read(bytes.fromhex(digits))


def _body(lines: list[TextLine]) -> list[TextLine]:
    alphabet = _HEX + "*xm.-"
    return list(dropwhile(lambda line: is_title(line, alphabet), (x for x in lines if x.bare)))
