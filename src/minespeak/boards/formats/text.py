"""What the text formats share: lines as people save them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from minespeak.base.errors import MinespeakError
from minespeak.base.files import UNREADABLE
from minespeak.base.messages import msg
from minespeak.rules.grid import Square
from minespeak.rules.layout import Layout

SEPARATORS = ";,\t"  # semicolons first, since cells between them may hold decimal commas
# Spreadsheets put quotes round cells, and people put spaces between them.
PADDING = SEPARATORS + ' "\u00a0'
_NO_PADDING = str.maketrans("", "", PADDING)
UNKNOWN_KIND = msg(
    "it is in none of the formats that Minespeak reads: "
    "a grid of stars and dots, MBF, .mine, a Tatham game ID or a puzz.link address"
)


class TextLine(NamedTuple):
    number: int
    text: str

    @property
    def bare(self) -> str:
        """In lower case, with nothing between the squares."""
        return self.text.translate(_NO_PADDING).lower()


def numbered_lines(text: str) -> list[TextLine]:
    """All but the empty ones, and the fences that a chat program puts round a board."""
    lines = enumerate(text.splitlines(), 1)
    return [TextLine(number, line) for number, line in lines if line and line[:3] != "```"]


def is_title(line: TextLine, alphabet: str) -> bool:
    """Whether a line is words, as against a row of `alphabet` with a slip in it."""
    bare = line.bare
    foreign = [character for character in bare if character not in alphabet]
    letters = sum(character.isalpha() or character == UNREADABLE for character in foreign)
    marks = sum(character in "*.-" for character in bare)
    if letters > 1 and len(set(bare if UNREADABLE in bare else foreign)) == 1:
        return False  # one letter over and over, such as o for a zero
    if len(foreign) == len(bare) or (bare.startswith("#") and letters):
        return bool(letters or (bare and bare.isascii()))  # words, or a rule such as =====
    if letters < 4 and ("*" in bare or 3 * marks >= len(bare)):
        return False
    return letters > 1 and 4 * letters > len(bare)


def check_numbers(
    layout: Layout, numbers: Iterable[tuple[Square, int]], rows: Sequence[TextLine]
) -> None:
    for square, number in numbers:
        if layout.counts[square] != number:
            raise MinespeakError(
                msg(
                    "line {line}, square {column} is a {number}, "
                    "but the mines marked around it come to {mines}",
                    line=rows[square.row - 1].number,
                    column=square.column,
                    number=number,
                    mines=layout.counts[square],
                )
            )
