"""Board files and IDs: telling the formats apart, and the table of writers."""

import os
import re
from collections.abc import Callable
from textwrap import dedent

from minespeak.base import files
from minespeak.base.errors import MinespeakError, in_file, quote
from minespeak.base.messages import msg, plural
from minespeak.boards.formats import grid, mbf, mine, puzzlink, tatham
from minespeak.boards.formats.positions import GivenPosition, puzzle_from
from minespeak.boards.formats.text import UNKNOWN_KIND, numbered_lines
from minespeak.rules.board import Board
from minespeak.rules.layout import Layout

FILE_LIMIT_MB = 1
_MOST_LINES = 20_000  # which the largest board takes in hex, with a byte on each

WRITERS: dict[str, Callable[[Layout], bytes]] = {
    "grid": lambda layout: grid.write(layout).encode(),
    "mbf": mbf.write,
    "mine": lambda layout: mine.write(layout).encode(),
    "tatham": lambda layout: f"{tatham.write(layout)}\n".encode(),
}


def load_layout(file_or_id: str) -> Layout:
    if not os.path.exists(file_or_id) and (tatham.is_id(file_or_id) or puzzlink.find(file_or_id)):
        return layout_from_text(file_or_id)
    content = files.read_bytes(file_or_id, FILE_LIMIT_MB)
    with in_file(file_or_id):
        return read_layout(content)


def layout_from_text(text: str, revealed: bool = False) -> Layout:
    """The indent of a string in a program is no part of the board."""
    if len(text) > FILE_LIMIT_MB * files.MEGABYTE:
        raise MinespeakError(
            msg("{path} is over the limit of {size} MB", path=quote(text), size=FILE_LIMIT_MB)
        )
    return read_layout(dedent(text).encode(errors="replace"), revealed)


def load_position(path: str) -> Board:
    content = files.read_bytes(path, FILE_LIMIT_MB)
    with in_file(path):
        return mine.read(numbered_lines(files.decode(content)), trust_marks=False).board


def read_layout(content: bytes, revealed: bool = False) -> Layout:
    """A puzzle comes with squares opened. So does a .mine board with numbers, if `revealed`."""
    if mbf.is_binary(content):
        return _playable(mbf.read(content))
    lines = numbered_lines(text := files.decode(content))
    if len(lines) > _MOST_LINES:
        raise MinespeakError(UNKNOWN_KIND)
    if mine.recognises(lines) or mine.has_its_rows(lines):
        return _from_position(mine.read(lines), revealed)
    if address := puzzlink.find(text):
        return puzzle_from(puzzlink.read(address))
    ids = [line for line in lines if tatham.is_id(line.text)]
    if len(ids) > 1:
        raise MinespeakError(
            msg("line {line} holds a second game ID; keep one to a file", line=ids[1].number)
        )
    if ids:
        return _playable(tatham.read(ids[0].text))
    return _playable(mbf.read_hex(lines) if mbf.is_hex(lines) else grid.read(lines))


def write_id(layout: Layout) -> str:
    """One line that gives this board back, with the squares that it starts with open."""
    if not layout.opened:
        return tatham.write(layout)
    if layout.hidden:
        return puzzlink.SITE + puzzlink.write(layout)
    return " ".join(mine.write(layout).split())


def is_only_a_board(content: bytes) -> bool:
    """As against somebody's notes with a board among them. Raises MinespeakError."""
    read_layout(content)
    return mbf.is_binary(content) or all(
        tatham.is_id(line.text) or re.fullmatch(r"[0-9a-fhmx*.?-]*", line.bare)
        for line in numbered_lines(files.decode(content))
    )


def _from_position(position: GivenPosition, revealed: bool) -> Layout:
    if position.numbers and (revealed or not position.marks_every_mine):
        return puzzle_from(position)
    if not position.marks_every_mine:
        raise MinespeakError(
            plural(
                "it marks {marked} of its {count} mine, and reveals no number",
                "it marks {marked} of its {count} mines, and reveals no number",
                position.mine_count or 0,
                marked=len(position.marked),
            )
        )
    return _playable(Layout(position.size, position.marked))


def _playable(layout: Layout) -> Layout:
    if not layout.mines:
        raise MinespeakError(msg("the board has no mines; in a grid, mark each with a star"))
    if len(layout.mines) == layout.size.area:
        raise MinespeakError(msg("the board has no safe square"))
    return layout
