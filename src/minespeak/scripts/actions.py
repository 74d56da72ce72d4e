"""Inputs as lines of a script, in both directions."""

import re

from minespeak.base import keys
from minespeak.base.errors import MinespeakError, printable, takes
from minespeak.base.messages import Language, Text, msg, one_of
from minespeak.events import inputs
from minespeak.events.notices import Remark
from minespeak.play.commands.table import COMMANDS
from minespeak.play.grammar.meanings import WORDS_FOR_KEYS
from minespeak.rules.grid import Square
from minespeak.settings import views
from minespeak.settings.views import View
from minespeak.wording.scripts import SQUARE

_FINISHING = ("middleclick", "doubleclick", "bothclick")
KEYWORDS = (
    *_FINISHING,
    *("type", "press", "held", "paste", "heard", "click", "rightclick", "route"),
    *("focus", "suspend", "resume", "news", "button", "answer", "tap", "layout"),
)
_DOUBTFULLY = "doubtfully"

_ANSWERS = {str(word): key for key, word in WORDS_FOR_KEYS.items()}
_FIXED: dict[str, inputs.Input] = {
    "click mode": inputs.ModeClick(),
    "click nothing": inputs.Click(),
    "route": inputs.Route(None),
    "focus lost": inputs.Focus(False),
    "focus gained": inputs.Focus(True),
    "suspend": inputs.Suspend(),
    "resume": inputs.Resume(),
    "heard": inputs.Heard("", sure=False),
}
_TAKES: dict[str, Text] = {
    # Translators: this and the next two fill {what} in "{keyword} takes {what}, not {text}".
    "type": msg("a command"),
    "button": msg("a command"),
    **dict.fromkeys(("press", "held"), msg("a key")),
    "news": msg("some words"),
    "click": one_of([SQUARE, "item N", "mode", "nothing"]),
    **dict.fromkeys(("rightclick", *_FINISHING), SQUARE),
    "route": SQUARE,
    "tap": SQUARE,
    "answer": one_of(_ANSWERS),
    "layout": one_of(views.LAYOUTS),
    "focus": one_of(["lost", "gained"]),
}


def parse_action(keyword: str, text: str) -> inputs.Input:
    words = text.lower().replace(",", " ").split()
    if fixed := _FIXED.get(" ".join([keyword, *words])):
        return fixed
    numbers = [int(word) for word in words if re.fullmatch("[0-9]{1,3}", word)]
    match keyword, words, numbers:
        case "type", _, _ if text:
            return inputs.Line(text)
        case "press" | "held", _, _ if text:
            name, _, place = text.partition(" at ")
            return inputs.Key(
                keys.parse(name), keyword == "held", keys.parse(place) if place else None
            )
        case "button", [name, *argument], _ if name in COMMANDS:
            return inputs.Press(name, " ".join(argument))
        case "answer", [word], _ if word in _ANSWERS:
            return inputs.Answer(_ANSWERS[word])
        case "tap", [_, _], [row, column]:
            return inputs.Tap(Square(row, column))
        case "layout", [view], _ if view in views.LAYOUTS:
            return inputs.ViewChanged(View(view))
        case "click", ["item", _, "option", _], [number, option]:
            return inputs.ItemClick(number - 1, option - 1)
        case "paste", _, _:
            return inputs.Paste(text)
        case "heard", [first, *_], _ if first == _DOUBTFULLY:
            return inputs.Heard(text[len(first) :].lstrip(" \t,"), sure=False)
        case "heard", _, _:
            return inputs.Heard(text)
        case "news", _, _ if text:
            return inputs.News(Remark(text))
        case "click", ["item", _], [number]:
            return inputs.ItemClick(number - 1)
        case "click" | "rightclick", [_, _], [row, column]:
            return inputs.SquareClick(Square(row, column), keyword == "rightclick")
        case _, [_, _], [row, column] if keyword in _FINISHING:
            return inputs.FinishClick(Square(row, column))
        case "route", [_, _], [row, column]:
            return inputs.Route(Square(row, column))
    if keyword not in _TAKES:
        raise MinespeakError(msg("{option} takes no value", option=keyword))
    raise MinespeakError(takes(keyword, _TAKES[keyword], text))


def write_action(put: inputs.Input, language: Language) -> str:
    match put:
        case inputs.Line(text=text) if len(text) > inputs.LINE_LIMIT or not printable(text).strip():
            return "type " + (printable(text).replace(" ", "?") or "?")
        case inputs.Line(text=text):
            return f"type {printable(text).strip()}"
        case inputs.Key(name=name, place=str(place)):
            return f"press {name} at {keys.SYMBOL_NAMES.get(place, place)}"
        case inputs.Key(name=name):
            return f"press {keys.SYMBOL_NAMES.get(name, name)}"
        case inputs.Press(command=name, argument=argument):
            return f"button {name} {argument}".strip()
        case inputs.Answer(key=key):
            return f"answer {WORDS_FOR_KEYS[key]}"
        case inputs.Tap(square=Square(row, column)):
            return f"tap {row} {column}"
        case inputs.ViewChanged(view=view):
            return f"layout {view}"
        case inputs.ItemClick(index=index, option=int(option)):
            return f"click item {index + 1} option {option + 1}"
        case inputs.Paste(text=text):
            return f"paste {printable(text).strip()}"
        case inputs.Heard(text=text, sure=sure):
            return f"heard {text if sure or not text else f'{_DOUBTFULLY} {text}'}".strip()
        case inputs.News(notice=notice):
            return f"news {language.say(notice.words())}"
        case inputs.ItemClick(index=index):
            return f"click item {index + 1}"
        case inputs.SquareClick(square=square, right=right):
            return f"{'rightclick' if right else 'click'} {square.row} {square.column}"
        case inputs.FinishClick(square=Square(row, column)):
            return f"middleclick {row} {column}"
        case inputs.Route(square=Square(row, column)):
            return f"route {row} {column}"
    return next(line for line, fixed in _FIXED.items() if fixed == put)
