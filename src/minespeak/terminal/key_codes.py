"""What each of a Unix terminal's sequences means. A report that is no key means nothing."""

import re

from minespeak.base import keys
from minespeak.events.inputs import Click, Focus, Input, Key
from minespeak.live.mouse import MouseButton
from minespeak.terminal.picture import Pointer

_ARROWS = ("up", "down", "right", "left")
_BY_FINAL = {
    **dict(zip("ABCDHF", (*_ARROWS, "home", "end"), strict=True)),
    "P": "f1",
    "Q": "f2",
    "S": "f4",
    "E": "5",
    "G": "5",
    "Z": "shift+tab",
}
_AFTER = {
    # R is left out after a bracket, where it ends a report of the cursor's place.
    "[": _BY_FINAL | {final: f"shift+{name}" for final, name in zip("abcd", _ARROWS, strict=True)},
    "O": {
        **_BY_FINAL,
        **{final: f"ctrl+{name}" for final, name in zip("abcd", _ARROWS, strict=True)},
        **dict(zip("jklmnopqrstuvwxyX", "*+.-./0123456789=", strict=True)),  # the number pad
        "M": "enter",
        "R": "f3",
    },
}
_BY_NUMBER = {
    **dict(enumerate(("home", "insert", "delete", "end", "pageup", "pagedown", "home", "end"), 1)),
    **{code: f"f{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)},
}
_MODIFIERS = {"": "", "1": "", "2": "shift+", "3": "alt+", "5": "ctrl+"}
_NUMBER_ENDINGS = {"~": "", "$": "2", "^": "5", "@": "6"}  # rxvt's stand for a modifier
_PASTE_END = 201
_KEY = re.compile(r"([\[O])([0-9]{0,7})(?:;([0-9]{1,3}))?(;[0-9]{1,7})?(.)")
_MOUSE = re.compile(r"\[<([0-9]{1,4});([0-9]{1,5});([0-9]{1,5})([Mm])")
_RELEASE, _WHEEL_UP, _WHEEL_DOWN = 3, 64, 65
_BUTTONS = {0: MouseButton.LEFT, 1: MouseButton.MIDDLE, 2: MouseButton.RIGHT, _RELEASE: None}
_MODIFIER_BITS, _CONTROL_BIT = 0b11100, 0b10000


def character(typed: str) -> Key:
    return Key(keys.for_character(typed))


def alt_chord(typed: str) -> Key:
    if typed == "\t":  # the Linux console sends Shift+Tab so
        return Key("shift+tab")
    return _held("alt+", keys.for_character(typed.lower()[0]))


def sequence(code: str, alt: bool) -> Input | Pointer | None:
    """`code` is what follows the Escape. With `alt`, another Escape came first."""
    if code in ("[I", "[O"):
        return Focus(code == "[I")
    if click := _MOUSE.fullmatch(code):
        button, x, y = map(int, click.groups()[:3])
        return mouse(_RELEASE if click[4] == "m" else button, x, y)
    key = _key(code)
    return _held("alt+", key.name) if key and alt else key


def mouse(button: int, x: int, y: int) -> Input | Pointer:
    control, button = button & _CONTROL_BIT, button & ~_MODIFIER_BITS
    if control and _BUTTONS.get(button) is MouseButton.LEFT:  # a Mac's right click
        return Pointer(y - 1, x - 1, MouseButton.RIGHT)
    if button in _BUTTONS:
        return Pointer(y - 1, x - 1, _BUTTONS[button])
    if button in (_WHEEL_UP, _WHEEL_DOWN):
        return Key("up" if button == _WHEEL_UP else "down")
    return Click()


def _key(code: str) -> Key | None:
    if code.startswith("[[") and len(code) == 3:
        return Key(f"f{'ABCDE'.index(code[2]) + 1}")
    match = _KEY.fullmatch(code)
    if not match:
        return None
    start, number, modifier, third, final = match.groups("")
    if start == "[" and number and final in "u~$^@":
        if int(number) == _PASTE_END:
            return None
        name = None if third or final == "u" else _BY_NUMBER.get(int(number))
        return _held(_MODIFIERS.get(modifier or _NUMBER_ENDINGS.get(final, "")), name)
    if start == "O":
        return _held(_MODIFIERS.get(modifier or number), _AFTER[start].get(final))
    if final in _AFTER[start] and number in ("", "1") and not third:
        return _held(_MODIFIERS.get(modifier), _AFTER[start][final])
    return None


def _held(modifier: str | None, name: str | None) -> Key:
    """A key with two modifiers has no name."""
    if modifier is None or name in (None, keys.UNKNOWN) or (modifier and "+" in str(name)[:-1]):
        return Key(keys.UNKNOWN)
    return Key(f"{modifier}{name}")
