"""Turning what a Unix terminal sends into inputs.

curses knows only the sequences in terminfo. It would split focus reports, pastes and modified
arrows into several keys, each with an announcement, and TERM=dumb would have no arrows at all.
"""

import re
from typing import NamedTuple

from minespeak.base import keys
from minespeak.events.inputs import LINE_LIMIT, Click, Focus, Input, Key, Paste

# How long to wait for the rest of something that has begun.
_ESCAPE_SECONDS, _SEQUENCE_SECONDS, _PASTE_SECONDS = 0.025, 0.1, 1.0

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_UNFINISHED = re.compile(r"\x1b(?:\[\[|\[M.{0,2}|\[[0-?]{0,32}|O)?\Z", re.DOTALL)
_NEXT = re.compile(
    r"\x1b\[<(?P<button>\d{1,4});(?P<x>\d{1,5});(?P<y>\d{1,5})(?P<edge>[Mm])"
    r"|\x1b\[M(?P<legacy>...)"
    r"|\x1b\[\[(?P<console>[A-E])"
    r"|\x1b[\[O](?P<numbers>[0-?]*)[ -/]*(?P<final>[@-~])"
    r"|\x1b(?P<alt>[!-~\t])"
    r"|\r\n|.",
    re.DOTALL,
)
_BY_FINAL = {
    **dict(zip("ABCDHFM", ("up", "down", "right", "left", "home", "end", "enter"), strict=True)),
    **dict(zip("PQRS", ("f1", "f2", "f3", "f4"), strict=True)),
    "E": "5",
    "G": "5",
    "Z": "shift+tab",
}
_BY_NUMBER = {
    **dict(enumerate(("home", "insert", "delete", "end", "pageup", "pagedown", "home", "end"), 1)),
    **{code: f"f{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)},
}
_MODIFIERS = {"": "", "1": "", "2": "shift+", "3": "alt+", "5": "ctrl+"}
_LEFT, _RIGHT, _RELEASE, _WHEEL_UP, _WHEEL_DOWN = 0, 2, 3, 64, 65
_MODIFIER_BITS = 0b11100


class Pointer(NamedTuple):
    """A click at a place on the screen, counted from 0."""

    y: int
    x: int
    right: bool


class Decoder:
    def __init__(self) -> None:
        self._waiting = ""

    @property
    def patience(self) -> float | None:
        """Seconds after which what is waiting should be taken as it is; None if nothing is."""
        if self._waiting.startswith(_PASTE_START):
            return _PASTE_SECONDS
        return {0: None, 1: _ESCAPE_SECONDS}.get(len(self._waiting), _SEQUENCE_SECONDS)

    def feed(self, text: str) -> list[Input | Pointer]:
        """Empty text means that patience has run out."""
        buffer, position, self._waiting = self._waiting + text, 0, ""
        found: list[Input | Pointer] = []
        while position < len(buffer):
            if buffer.startswith(_PASTE_START, position):
                start, end = position + len(_PASTE_START), buffer.find(_PASTE_END, position)
                if end < 0 and text:
                    cut = start + LINE_LIMIT + 1  # the middle of a long paste is never used
                    self._waiting = buffer[position:cut] + buffer[cut:][-len(_PASTE_END) :]
                    break
                end = len(buffer) if end < 0 else end
                found.append(Paste(buffer[start:end][: LINE_LIMIT + 1]))
                position = end + len(_PASTE_END)
            elif text and _UNFINISHED.match(buffer, position):
                self._waiting = buffer[position:]
                break
            else:
                match = _NEXT.match(buffer, position)
                assert match
                position = match.end()
                if (put := _meaning(match)) is not None:
                    found.append(put)
        return found


def _meaning(match: re.Match[str]) -> Input | Pointer | None:
    if match["button"]:
        button = _RELEASE if match["edge"] == "m" else int(match["button"])
        return _mouse(button, int(match["x"]), int(match["y"]))
    if match["legacy"]:
        return _mouse(*(ord(character) - 32 for character in match["legacy"]))
    if match["console"]:
        return Key(f"f{'ABCDE'.index(match['console']) + 1}")
    if match["alt"]:  # the Linux console sends Shift+Tab so
        return Key("shift+tab" if match["alt"] == "\t" else f"alt+{match['alt'].lower()}")
    if match[0] in ("\x1b[I", "\x1b[O"):
        return Focus(match["final"] == "I")
    if match["final"]:
        number, _, modifier = match["numbers"].partition(";")
        code = int(number[:4]) if number.isdecimal() else 0
        name = _BY_NUMBER.get(code) if match["final"] == "~" else _BY_FINAL.get(match["final"])
        prefix = _MODIFIERS.get(modifier)
        known = name and prefix is not None and not (prefix and "+" in name)
        return Key(f"{prefix}{name}" if known else keys.UNKNOWN)
    return Key(keys.for_character(match[0][0]))


def _mouse(button: int, x: int, y: int) -> Input | Pointer | None:
    button &= ~_MODIFIER_BITS
    if button in (_LEFT, _RIGHT):
        return Pointer(y - 1, x - 1, button == _RIGHT)
    if button in (_WHEEL_UP, _WHEEL_DOWN):
        return Key("up" if button == _WHEEL_UP else "down")
    return None if button == _RELEASE else Click()
