"""Inputs as lines of a script, in both directions."""

import re

from minespeak.base import keys
from minespeak.base.errors import MinespeakError, printable, quote
from minespeak.events import inputs
from minespeak.rules.grid import Square

KEYWORDS = ("type", "press", "paste", "click", "rightclick", "route", "focus", "suspend", "resume")

_FIXED: dict[str, inputs.Input] = {
    "click mode": inputs.ModeClick(),
    "click nothing": inputs.Click(),
    "route": inputs.Route(None),
    "focus lost": inputs.Focus(False),
    "focus gained": inputs.Focus(True),
    "suspend": inputs.Suspend(),
    "resume": inputs.Resume(),
}
_TAKES = {
    "type": "a command",
    "press": "a key",
    "click": "a row and a column, item and a number, mode, or nothing",
    "rightclick": "a row and a column",
    "route": "a row and a column, or nothing after it",
    "focus": "lost or gained",
}


def parse_action(keyword: str, text: str) -> inputs.Input:
    words = text.lower().replace(",", " ").split()
    if fixed := _FIXED.get(" ".join([keyword, *words])):
        return fixed
    numbers = [int(word) for word in words if re.fullmatch("[0-9]{1,3}", word)]
    match keyword, words, numbers:
        case "type", _, _ if text:
            return inputs.Line(text)
        case "press", _, _ if text:
            return inputs.Key(keys.parse(text))
        case "paste", _, _:
            return inputs.Paste(text)
        case "click", ["item", _], [number]:
            return inputs.ItemClick(number - 1)
        case "click" | "rightclick", [_, _], [row, column]:
            return inputs.SquareClick(Square(row, column), keyword == "rightclick")
        case "route", [_, _], [row, column]:
            return inputs.Route(Square(row, column))
    raise MinespeakError(f"{keyword} takes {_TAKES.get(keyword, 'nothing')}, not {quote(text)}")


def write_action(put: inputs.Input) -> str:
    match put:
        case inputs.Line(text=text) if len(text) > inputs.LINE_LIMIT or not printable(text).strip():
            return "type " + printable(text).replace(" ", "?")
        case inputs.Line(text=text):
            return f"type {printable(text).strip()}"
        case inputs.Key(name=name):
            return f"press {keys.SYMBOL_NAMES.get(name, name)}"
        case inputs.Paste(text=text):
            return f"paste {printable(text).strip()}"
        case inputs.ItemClick(index=index):
            return f"click item {index + 1}"
        case inputs.SquareClick(square=square, right=right):
            return f"{'rightclick' if right else 'click'} {square.row} {square.column}"
        case inputs.Route(square=Square(row, column)):
            return f"route {row} {column}"
    return next(line for line, fixed in _FIXED.items() if fixed == put)
