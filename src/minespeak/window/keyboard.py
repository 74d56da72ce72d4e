"""Tk's key presses as the key names that a terminal gives."""

import ctypes
import sys
import tkinter

from minespeak.base import keys
from minespeak.base.keyboards import SCAN_CODES, reported_place
from minespeak.events.inputs import Key, Paste

PASTE = Key("ctrl+v")

_SHIFT, CONTROL = 0x1, 0x4
# By windowing system. On Windows 0x8 is Num Lock, and on a Mac, Option only types characters.
_ALT = {"x11": 0x8, "win32": 0x20000, "aqua": 0}
_ALT_GR = {"x11": 0x80, "win32": 0x20000, "aqua": 0x10}
_LOGO = {"x11": 0x40, "win32": 0, "aqua": 0x8}

_NAMES = {
    **{name: name.lower() for name in ("Up", "Down", "Left", "Right", "Home", "End", "Tab")},
    **{name: name.lower() for name in ("Escape", "BackSpace", "Delete", "Insert", "space")},
    **{f"F{number}": f"f{number}" for number in range(1, 25)},
    "Prior": "pageup",
    "Next": "pagedown",
    "Return": "enter",
    "Enter": "enter",
    "ISO_Left_Tab": "tab",
    # The middle of the number pad with Num Lock off, on X11 and on Windows.
    "Begin": "5",
    "Clear": "5",
}
_DECIMAL_KEYS = {"x11": (91,), "win32": (0x6C, 0x6E), "aqua": ()}
_DECIMAL_KEYSYMS = (0xFFAC, 0xFFAE)  # KP_Separator and KP_Decimal
# X11's key codes are scan codes with this added. A Mac's count along this string.
_X11_OFFSET = 8
_MAC_PLACES = dict(enumerate("asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"))
_LONGEST_REPEAT_DELAY_MS = 2000
_SHIFT_CHANGES_NOTHING = ("space", "enter", "escape", "backspace", "5")
_SYSTEM_KEYS = ("alt+f4", "alt+space", "alt+tab", "alt+escape", "ctrl+escape")


class Keyboard:
    """Adds what one event does not tell: that a key is held, or that a dead key came first."""

    def __init__(self, system: str) -> None:
        self._system = system
        self._latest: tkinter.Event | None = None
        self._down = False
        self._accent: str | None = None

    def release(self, event: tkinter.Event) -> None:
        if not (self._latest and self._down and event.keycode != self._latest.keycode):
            self._latest, self._down = event, False

    def press(self, event: tkinter.Event) -> Key | Paste | None:
        system, state = self._system, int(event.state)
        repeat = self._repeats(event)
        self._latest, self._down = event, True
        text = typed_text(event.char, event.keysym_num, event.keycode, state, system)
        put = decode(event.keysym, text, state, system)
        # With no input method to compose them, X11 passes on a dead key and then a bare Space.
        if event.keysym.startswith("dead_"):
            self._accent = "'" if event.keysym == "dead_acute" else keys.UNKNOWN
            return None
        if put and self._accent:
            put, self._accent = Key(self._accent) if put == Key("space") else put, None
        if put == PASTE:
            return None if repeat else put
        if not isinstance(put, Key):
            return put
        place = None if state & _ALT_GR[system] else _place_of(event.keycode, system)
        return Key(put.name, repeat, reported_place(put.name, place, bool(state & _SHIFT)))

    def _repeats(self, event: tkinter.Event) -> bool:
        """Windows and Macs repeat only the press. X11 sends a release with it, at the same time."""
        latest = self._latest
        if not latest or latest.keycode != event.keycode:
            return False
        return 0 <= event.time - latest.time <= (_LONGEST_REPEAT_DELAY_MS if self._down else 1)


def decode(keysym: str, text: str, state: int, system: str) -> Key | Paste | None:
    """None for what is not the game's: modifiers, dead keys, media keys, the system's shortcuts."""
    if state & _LOGO[system]:
        return PASTE if system == "aqua" and "v" in (keysym.lower(), text) else None
    control, alt = bool(state & CONTROL), bool(state & _ALT[system])
    typed = bool(text) and text.isprintable()
    if typed and control and alt and system == "win32":  # this is how Windows reports AltGr
        control = alt = False
    name = _NAMES.get(keysym.removeprefix("KP_"))
    # A keypad digit can come with its arrow's keysym, and a dead key's accent with Space's.
    if name is None or (typed and text != " " and text.isascii()):
        return _character(text, keysym, control, alt)
    shift = bool(state & _SHIFT) and name not in _SHIFT_CHANGES_NOTHING
    key = _held(name, control, alt, shift)
    if key in _SYSTEM_KEYS:
        return None
    return PASTE if key == "shift+insert" else Key(key)


def typed_text(text: str, keysym_number: int, keycode: int, state: int, system: str) -> str:
    """What the key means to the game, where the layout or Tk would make it something else."""
    if text == "," and (keycode in _DECIMAL_KEYS[system] or keysym_number in _DECIMAL_KEYSYMS):
        return "."  # a comma would reveal a neighbour, where other layouts' decimal key flags one
    letter = chr(keysym_number & 0xFFFF)
    if system == "win32" and text == "?" and letter.isalpha() and not letter.isascii():
        return letter  # which the layout's code page lacks
    chord = state & (CONTROL | _ALT[system] | _LOGO[system])
    alt_gr = system == "win32" and state & CONTROL
    if chord and not alt_gr and text.isprintable() and keysym_number > 0xFF:
        return _place_of(keycode, system) or text  # a shortcut, on a layout with no Latin letters
    return text


def _place_of(keycode: int, system: str) -> str | None:
    if system == "aqua":  # Tk keeps the key's code in the top byte
        return _MAC_PLACES.get(keycode >> 24, " ").strip() or None
    if sys.platform == "win32":
        return SCAN_CODES.get(ctypes.windll.user32.MapVirtualKeyW(keycode, 0))
    return SCAN_CODES.get(keycode - _X11_OFFSET)


def _character(text: str, keysym: str, control: bool, alt: bool) -> Key | Paste | None:
    if len(text) > 1:  # an input method has finished a word
        return Paste(text)
    if not text and (control or alt) and len(keysym) == 1:
        text = keysym
    if not text:
        return None
    name = keys.for_character(text)
    return Key(_held(name, control and text.isprintable(), alt, False))


def _held(name: str, control: bool, alt: bool, shift: bool) -> str:
    """A key's name has room for one modifier."""
    held = [word for word, down in zip(keys.MODIFIERS, (control, alt, shift), strict=True) if down]
    if len(held) > 1 or (held and name.startswith("ctrl+")):
        return keys.UNKNOWN
    return "+".join([*held, name])
