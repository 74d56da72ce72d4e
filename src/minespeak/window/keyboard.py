"""Tk's key presses as the key names that a terminal gives."""

from minespeak.base import keys
from minespeak.base.layouts import latin_key
from minespeak.events.inputs import Key, Paste

PASTE = Key("ctrl+v")

_SHIFT, CONTROL = 0x1, 0x4
# By windowing system. On Windows 0x8 is Num Lock, and on a Mac, Option only types characters.
_ALT = {"x11": 0x8, "win32": 0x20000, "aqua": 0}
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
# Shortcuts go by a key's place on a layout that has no Latin letters. Windows sees to that itself.
_X11_LETTERS = {
    first + offset: letter
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for offset, letter in enumerate(row)
}
_SHIFT_CHANGES_NOTHING = ("space", "enter", "escape", "backspace", "5")
_SYSTEM_KEYS = ("alt+f4", "alt+space", "alt+tab", "alt+escape", "ctrl+escape")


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
        by_place = _X11_LETTERS.get(keycode) if system == "x11" else None
        return latin_key(text or letter) or by_place or text
    return text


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
