"""Addresses of puzz.link: mines/COLUMNS/ROWS/BODY. They hold numbers, but no mines and no count."""

import re
from urllib.parse import unquote

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import msg
from minespeak.boards.formats.positions import GivenPosition
from minespeak.boards.sizes import checked_size
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.layout import Layout

SITE = "https://puzz.link/p?"
_SKIPS = "ghijklmnopqrstuvwxyz"  # over 1 to 20 covered squares
_NO_NUMBER = "."
_ADDRESS = re.compile(
    r"(?<![\w/.\\-])mines(?:_edit|_play)?/(?:v:\w{0,20}/)?(\d{1,9})/(\d{1,9})/([\w.+=-]*)"
)
_ANY_PUZZLE = re.compile(r"(?:puzz\.link|pzv\.jp)/p(?:\.html)?\?")


def find(text: str) -> str | None:
    """The address in `text`, which may have words around it. Another kind of puzzle is an error."""
    text = unquote(text).lower()
    if address := _ADDRESS.search(text):
        return address[0]
    if _ANY_PUZZLE.search(text):
        raise MinespeakError(msg("that puzz.link address is not of a Minesweeper puzzle"))
    return None


def read(address: str) -> GivenPosition:
    """As on the site, squares past the end of the body are covered."""
    match = _ADDRESS.fullmatch(address)
    assert match, "`find` gave the address"
    size = checked_size(int(match[1]), int(match[2]))
    squares, place = list(neighbours(size)), 0
    numbers: dict[Square, int | None] = {}
    for mark in match[3]:
        if place >= size.area:
            if mark != ".":  # which ends the sentence that the address is in
                raise MinespeakError(msg("the address holds more squares than its size allows"))
        elif mark in _SKIPS:
            place += _SKIPS.index(mark) + 1
        elif mark in f"012345678{_NO_NUMBER}":
            numbers[squares[place]] = None if mark == _NO_NUMBER else int(mark)
            place += 1
        else:
            raise MinespeakError(
                msg(
                    "the address has {text} for row {row} column {column}, not 0 to 8",
                    text=quote(mark),
                    **squares[place]._asdict(),
                )
            )
    return GivenPosition(size, None, numbers)


def write(layout: Layout) -> str:
    given = layout.first_board().numbers
    marks = {square: _NO_NUMBER if n is None else str(n) for square, n in given.items()}
    body = "".join(marks.get(square, " ") for square in neighbours(layout.size))
    body = re.sub(f" {{1,{len(_SKIPS)}}}", lambda run: _SKIPS[len(run[0]) - 1], body)
    return f"mines/{layout.size.columns}/{layout.size.rows}/{body}"
