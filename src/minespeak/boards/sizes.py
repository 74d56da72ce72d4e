"""Modes as a player names them, and the limits on a board."""

import re

from minespeak.base.errors import MinespeakError, quote
from minespeak.rules.grid import MAX_SIDE, Size
from minespeak.rules.modes import MODES, SAFE_OPENING, Mode, custom

_CUSTOM = r"(\d{1,9}) ?(?:x|\u00d7|by) ?(\d{1,9})(?: ?[/x] ?|,? (?:with )?)(\d{1,9})(?: mines?)?"


def parse_mode(text: str) -> Mode:
    name = text.strip().lower()
    if name in MODES:
        return MODES[name]
    match = re.fullmatch(_CUSTOM, name)
    if not match:
        raise MinespeakError(
            f"There is no mode {quote(text)}; choose {', '.join(MODES)}, "
            "or columns, rows and mines as in 20x10/30"
        )
    columns, rows, mines = map(int, match.groups())
    size = checked_size(columns, rows)
    most = size.area - SAFE_OPENING
    if most < 1:
        raise MinespeakError(f"A board needs at least {SAFE_OPENING + 1} squares, not {size.area}")
    if not 1 <= mines <= most:
        raise MinespeakError(f"A {columns} by {rows} board takes 1 to {most} mines, not {mines}")
    return custom(size, mines)


def checked_size(columns: int, rows: int) -> Size:
    if not (1 <= columns <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
        raise MinespeakError(
            f"A board has 1 to {MAX_SIDE} columns and 1 to {MAX_SIDE} rows, not {columns} by {rows}"
        )
    return Size(columns, rows)
