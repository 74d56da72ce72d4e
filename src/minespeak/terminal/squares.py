"""How one square looks, at each size."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from minespeak.rules.board import Board, Face, Phase
from minespeak.rules.grid import Square
from minespeak.terminal.picture import BLOCKS, NUMBERS, Run, Style

Look = tuple[str, Style]


class Cell(NamedTuple):
    """A square's size. The gaps between squares hold the focus marker and other signs."""

    width: int
    height: int
    gap_across: int
    gap_down: int

    @property
    def across(self) -> int:
        return self.width + self.gap_across

    @property
    def down(self) -> int:
        return self.height + self.gap_down


TIGHT, SMALL = Cell(1, 1, 1, 0), Cell(1, 1, 2, 0)
PACKED, LARGE, HUGE = Cell(5, 3, 1, 0), Cell(5, 3, 1, 1), Cell(10, 5, 2, 1)

_LOWER, _FULL = BLOCKS[2], BLOCKS[3]
_LOOKS = {
    Face.COVERED: ("#", Style.COVERED),
    Face.FLAGGED: ("F", Style.FLAG),
    Face.FLAGGED_MINE: ("F", Style.FLAG),
    Face.MINE: ("*", Style.MINE),
    Face.EXPLODED: ("X", Style.MINE),
    Face.WRONG_FLAG: ("W", Style.MINE),
    Face.HIDDEN_NUMBER: ("?", Style.TEXT),
}
_TILED_LOOKS = _LOOKS | {Face.COVERED: (_FULL, Style.COVERED)}
_NUMBER_LOOKS = [(".", Style.TEXT), *((str(n), style) for n, style in enumerate(NUMBERS, 1))]
# Five rows of three pixels, each row an octal digit.
_PIXELS = """
    1 26227  2 71747  3 71717  4 55711  5 74717  6 74757  7 71222  8 75757  * 02720
    A 25755  B 65656  C 34443  D 65556  E 74647  F 74644  G 34553  H 55755  I 72227
    J 11152  K 55655  L 44447  M 57755  N 65555  O 25552  P 65644  Q 25573  R 65655
    S 34216  T 72222  U 55557  V 55552  W 55775  X 55255  Y 55222  Z 71247  ? 61202
"""
_FONT = dict(re.findall(r"(\S) (\d{5})", _PIXELS))
_FLAG = "77744"  # the font has only capitals, so an F would pass for the letter of a square


def looks(board: Board, squares: Sequence[Square], tiles: bool) -> tuple[Look, ...]:
    numbers, face, faces = board.numbers, board.face, _TILED_LOOKS if tiles else _LOOKS
    if board.phase is Phase.WON:  # so that it does not look like a loss
        faces = faces | {Face.MINE: _LOOKS[Face.FLAGGED]}
    return tuple(
        [faces[face(s)] if (n := numbers.get(s)) is None else _NUMBER_LOOKS[n] for s in squares]
    )


@lru_cache(maxsize=128)
def row_of_squares(y: int, x: int, row: tuple[Look, ...], cell: Cell) -> list[Run]:
    """Cached, since a key changes few rows."""
    places = zip(count(x, cell.across), row)
    if cell.height == 1:
        return [Run(y, left, *look) for left, look in places]
    return [run for left, look in places for run in _enlarged(y, left, *look, cell)]


def highlighted(y: int, x: int, look: Look, cell: Cell) -> list[Run]:
    """The whole square in reverse video."""
    ground = [Run(y + line, x, " " * cell.width, look[1]) for line in range(cell.height)]
    return [run._replace(solid=True) for run in ground + row_of_squares(y, x, (look,), cell)]


def _enlarged(y: int, x: int, glyph: str, style: Style, cell: Cell) -> list[Run]:
    if style is Style.COVERED:
        top = _LOWER if glyph == _FULL and not cell.gap_down else glyph  # to keep tiles apart
        return [
            Run(y + n, x, (glyph if n else top) * cell.width, style) for n in range(cell.height)
        ]
    runs = [Run(y + n, x + cell.width // 5, line, style) for n, line in _figure(glyph, cell)]
    return [*runs, Run(y + cell.height - 1, x + cell.width - 1, glyph, style)]


def _figure(glyph: str, cell: Cell) -> Iterator[tuple[int, str]]:
    """A huge pixel is two blocks side by side, and a large one is half a block."""
    pixels = _FLAG if glyph == "F" else _FONT.get(glyph.upper(), "")
    rows = [[bool(int(bits) & bit) for bit in (4, 2, 1)] for bits in pixels]
    if cell is HUGE:
        return enumerate("".join(BLOCKS[3 * on] * 2 for on in row) for row in rows)
    pairs = zip([[False] * 3, *rows[1::2]], rows[::2], strict=False)
    return enumerate(
        "".join(BLOCKS[upper + 2 * lower] for upper, lower in zip(*pair, strict=True))
        for pair in pairs
    )
