"""Modes as a player names them, and the limits on a board."""

import re

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import ENGLISH, Language, clauses, first_form, folded, msg, msg_in
from minespeak.rules.grid import MAX_SIDE, Size
from minespeak.rules.modes import MODES, SAFE_OPENING, Mode, custom

MODE_NAMES = {
    # Translators: the mode whose one board never changes.
    "fixed": msg_in("typed", "fixed"),
    # Translators: the mode with a very small board.
    "practice": msg_in("typed", "practice"),
    # Translators: the 9 by 9 mode, often called beginner.
    "classic": msg_in("typed", "classic"),
    "intermediate": msg_in("typed", "intermediate"),
    "expert": msg_in("typed", "expert"),
}
# Translators: "by" in a size such as "20 by 10 with 30 mines".
_BY = msg_in("typed", "by")
# Translators: "with" in a size such as "20 by 10 with 30 mines".
_WITH = msg_in("typed", "with")
# Translators: every form of the last word in "20 by 10 with 30 mines".
_MINES = msg_in("typed", "mines, mine")


def parse_mode(text: str, language: Language = ENGLISH) -> Mode:
    if text in MODES:
        return MODES[text]
    name = folded(text)
    for mode, typed in MODE_NAMES.items():
        if name in language.forms(typed):
            return MODES[mode]
    by, with_, mines = ("|".join(map(re.escape, language.forms(w))) for w in (_BY, _WITH, _MINES))
    number = r"(\d{1,9})"
    pattern = rf"{number} ?(?:x|\u00d7|{by}) ?{number}(?: ?[/x] ?|,? (?:(?:{with_}) )?){number}"
    if "-" not in text and (match := re.fullmatch(rf"{pattern}(?: (?:{mines}))?", name)):
        return _custom(*map(int, match.groups()))
    raise MinespeakError(
        msg(
            "There is no mode {name}; choose {modes}, or columns, rows and mines as in 20x10/30",
            name=quote(text),
            modes=clauses(*map(first_form, MODE_NAMES.values())),
        )
    )


def _custom(columns: int, rows: int, mines: int) -> Mode:
    size = checked_size(columns, rows)
    most = size.area - SAFE_OPENING
    if most < 1:
        raise MinespeakError(
            msg(
                "A board needs at least {least} squares, not {area}",
                least=SAFE_OPENING + 1,
                area=size.area,
            )
        )
    if not 1 <= mines <= most:
        raise MinespeakError(
            msg(
                "A {columns} by {rows} board takes 1 to {most} mines, not {mines}",
                columns=columns,
                rows=rows,
                most=most,
                mines=mines,
            )
        )
    return custom(size, mines)


def checked_size(columns: int, rows: int) -> Size:
    if not (1 <= columns <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
        raise MinespeakError(
            msg(
                "A board has 1 to {most} columns and 1 to {most} rows, not {columns} by {rows}",
                most=MAX_SIDE,
                columns=columns,
                rows=rows,
            )
        )
    return Size(columns, rows)
