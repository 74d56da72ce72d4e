"""Fitting words into boxes: the caption, the status line, a label and the prompt."""

import re
from collections.abc import Sequence

from minespeak.events.scene import PromptLine
from minespeak.view.palette import Palette
from minespeak.window.layout import LEADING, Box
from minespeak.window.painter import Figure, Fill, Fonts, Frame, Label, Stack

MORE = "\u2026"
_WORD = re.compile(r"\S+(?:\s[:;?!](?!\S))?")  # French puts a space before these


def wrap(fonts: Fonts, text: str, size: int, width: int, bold: bool = False) -> list[str]:
    """Wrap at spaces, or inside a word wider than the line. textwrap cannot count pixels."""
    lines: list[str] = []
    space, used = fonts.width(" ", size, bold), width
    for word in _WORD.findall(text):
        pieces = [word] if fonts.width(word, size, bold) <= width else list(word)
        for index, piece in enumerate(pieces):
            gap, needed = (0 if index else space), fonts.width(piece, size, bold)
            if lines and used + gap + needed <= width:
                lines[-1] += " " + piece if gap else piece
                used += gap + needed
            else:
                lines.append(piece)
                used = needed
    return lines


def paragraphs(
    fonts: Fonts, texts: Sequence[str], box: Box, sizes: Sequence[int], colour: str, page: int = 0
) -> list[Figure]:
    """Text at the first of `sizes` that fits. If none does, it is cut into pages."""
    for size in sizes:
        room = max(1, int(box.height / (size * LEADING)))
        width = box.width - fonts.width(MORE, size)
        lines = [line for text in texts for line in wrap(fonts, text, size, width)]
        if len(lines) <= room:
            break
    starts = range(0, max(1, len(lines)), room)
    start = starts[page % len(starts)]
    shown = lines[start : start + room]
    if start != starts[-1]:
        shown[-1] += MORE
    return [
        Label((box.left, box.top + round((index + 0.5) * size * LEADING)), line, size, colour)
        for index, line in enumerate(shown)
    ]


def shrinking(size: int, *percentages: int) -> list[int]:
    return [max(1, size * percentage // 100) for percentage in percentages]


def fitted(fonts: Fonts, label: str, box: Box, most: int) -> int:
    """The largest size, up to `most`, at which it fits across the box in bold."""
    room = box.width - box.height // 4
    return max(1, min(most, most * room // max(1, fonts.width(label, most, True))))


def status_line(fonts: Fonts, status: str, box: Box, size: int, colour: str) -> list[Figure]:
    """As many whole clauses as fit. The counters and the status command give the rest."""
    width, room = box.width - fonts.width(MORE, size), box.height / (size * LEADING)
    while ", " in status and len(wrap(fonts, status, size, width)) > room:
        status = status.rpartition(", ")[0]
    return paragraphs(fonts, [status], box, shrinking(size, 100, 80, 60), colour)


def prompt(
    fonts: Fonts, line: PromptLine, box: Box, em: int, palette: Palette
) -> tuple[Figure, Box]:
    """The field, scrolled to keep the caret in it, and the caret's place."""
    inner = box._replace(left=box.left + em // 3, right=box.right - em // 2)
    start, end, room = line.caret, line.caret, inner.width
    while start and (room := room - fonts.width(line.text[start - 1], em)) >= 0:
        start -= 1
    while end < len(line.text) and (room := room - fonts.width(line.text[end], em)) >= 0:
        end += 1
    x = inner.left + fonts.width(line.text[start : line.caret], em)
    caret = Box(x, box.top + em // 4, x + max(2, em // 7), box.bottom - em // 4)
    words = Label((inner.left, box.centre[1]), line.text[start:end], em, palette.ink)
    edge = Frame(box, max(2, em // 10), palette.cursor)
    return Stack((Fill(box, palette.paper), edge, Fill(caret, palette.cursor), words)), caret
