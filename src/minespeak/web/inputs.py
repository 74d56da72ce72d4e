"""The page's inputs, as web/src/engine/types.ts writes them."""

from typing import Any

from minespeak.base.keyboards import reported_place
from minespeak.events import inputs
from minespeak.rules.grid import Square
from minespeak.settings.views import View

# The values of KeyboardEvent.code for marks. A letter's is "KeyA", and a digit's "Digit1".
_CODES = (
    "Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash"
)
_MARKS = dict(zip(_CODES.split(), "`-=[]\\;',./", strict=True))


def decode(put: dict[str, Any]) -> inputs.Input:
    match put:
        case {"kind": "key", "name": str(name)}:
            return inputs.Key(name, put.get("repeat", False), _place(name, put))
        case {"kind": "line", "text": str(text)}:
            return inputs.Line(text)
        case {"kind": "paste", "text": str(text)}:
            return inputs.Paste(text)
        case {"kind": "press", "command": str(command)}:
            return inputs.Press(command, put.get("argument", ""), put.get("repeat", False))
        case {"kind": "answer", "key": str(key)}:
            return inputs.Answer(key)
        case {"kind": "tap", "square": [int(row), int(column)]}:
            return inputs.Tap(Square(row, column))
        case {"kind": "square_click", "square": [int(row), int(column)], "right": bool(right)}:
            return inputs.SquareClick(Square(row, column), right)
        case {"kind": "mode_click"}:
            return inputs.ModeClick()
        case {"kind": "item_click", "index": int(index)}:
            return inputs.ItemClick(index, put.get("option"))
        case {"kind": "click"}:
            return inputs.Click()
        case {"kind": "route", "square": [int(row), int(column)]}:
            return inputs.Route(Square(row, column))
        case {"kind": "route"}:
            return inputs.Route(None)
        case {"kind": "focus", "gained": bool(gained)}:
            return inputs.Focus(gained)
        case {"kind": "view_changed", "view": str(view)}:
            return inputs.ViewChanged(View(view))
    raise ValueError(f"no such input: {put!r}")


def _place(name: str, put: dict[str, Any]) -> str | None:
    code = put.get("code", "")
    place = code[-1].lower() if code.startswith(("Key", "Digit")) else _MARKS.get(code)
    return reported_place(name, place, put.get("shift", False))
