"""Game IDs of Simon Tatham's Mines: a size, a first square, and a bitmap that may be masked."""

import re
from hashlib import sha1
from urllib.parse import unquote

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg, plural
from minespeak.boards.sizes import checked_size
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.layout import Layout

_SIZE = r"(\d{1,9})(?:x(\d{1,9}))?(?:n\d{1,9})?a?"
_LONGEST_ID = 10_000


def write(layout: Layout) -> str:
    """Masked, so that neither ear nor eye can pick out a mine."""
    size, start = layout.size, layout.start
    bits = "".join("1" if square in layout.mines else "0" for square in neighbours(size))
    first, second = _halves(bits)
    first = _xor(first, second)
    second = _clear_padding(_xor(second, first), size.area)
    place = f"{start.column - 1},{start.row - 1}," if start else ""
    return f"{size.columns}x{size.rows}:{place}m{(first + second).hex()[: -(-size.area // 4)]}"


def is_id(text: str) -> bool:
    return re.fullmatch(rf"{_SIZE}(?::[0-9a-fmur,]\S*|#\S+)", _bare(text)) is not None and not (
        re.fullmatch(r"\d\d?:\d\d", _bare(text))  # a time of day in a title
    )


def read(text: str) -> Layout:
    bare = _bare(text)
    if re.match(rf"{_SIZE}(#|:r)", bare):
        raise MinespeakError(
            # Translators: Mines is Simon Tatham's game, whose menus (Game, Specific) are English.
            msg(
                "that game ID holds no layout; in Mines, reveal a square first, "
                "then copy the ID from Game, Specific"
            )
        )
    match = re.fullmatch(rf"{_SIZE}:(?:(\d{{1,9}}),(\d{{1,9}}),)?([mu]?)([0-9a-f]*)", bare)
    if not match:
        raise MinespeakError(
            msg("after its colon, a game ID has a first square, m or u, and hex digits")
        )
    columns, rows, x, y, masked, digits = match.groups()
    size = checked_size(int(columns), int(rows or columns))
    if len(digits) != (expected := -(-size.area // 4)):
        raise MinespeakError(
            plural(
                "the game ID of a {columns} by {rows} board has {count} hex digit, not {found}",
                "the game ID of a {columns} by {rows} board has {count} hex digits, not {found}",
                expected,
                columns=size.columns,
                rows=size.rows,
                found=len(digits),
            )
        )
    first, second = _halves(f"{int(digits, 16):0{4 * expected}b}"[: size.area])
    if masked == "m":
        second = _clear_padding(_xor(second, first), size.area)
        first = _xor(first, second)
    bits = "".join(f"{byte:08b}" for byte in first + second)
    mines = frozenset(s for s, bit in zip(neighbours(size), bits, strict=False) if bit == "1")
    start = Square(int(y) + 1, int(x) + 1) if x else None
    if start and start in mines:
        raise MinespeakError(
            msg(
                "the game ID's first square, row {row} column {column}, is a mine, "
                "so the ID is miscopied",
                row=start.row,
                column=start.column,
            )
        )
    if start and not size.holds(start):
        raise MinespeakError(
            msg(
                "the game ID's first square, row {row} column {column}, is off the board",
                row=start.row,
                column=start.column,
            )
        )
    return Layout(size, mines, start)


def _bare(text: str) -> str:
    """The ID alone, out of a web address or a spreadsheet cell."""
    bare = unquote(text[:_LONGEST_ID]).strip(' \t",;').lower()
    return bare.partition("#")[2] if "/" in bare.partition("#")[0] else bare


def _halves(bits: str) -> tuple[bytes, bytes]:
    length = -(-len(bits) // 8)
    packed = int(bits.ljust(8 * length, "0"), 2).to_bytes(length, "big")
    return packed[: length // 2], packed[length // 2 :]


def _xor(half: bytes, seed: bytes) -> bytes:
    blocks = (sha1(seed + b"%d" % n).digest() for n in range(len(half) // 20 + 1))
    return bytes(a ^ b for a, b in zip(half, b"".join(blocks), strict=False))


def _clear_padding(second: bytes, area: int) -> bytes:
    return second[:-1] + bytes([second[-1] & 0xFF << -area % 8 & 0xFF])
