"""Presses as Tk reports them. test_wine.py makes real Windows ones; no Mac has been tried."""

import pytest

from minespeak.events.inputs import Key, Paste
from minespeak.window.keyboard import PASTE, decode, typed_text

SHIFT, LOCK, CONTROL, MOD1, MOD2, LOGO, ALTGR = 0x1, 0x2, 0x4, 0x8, 0x10, 0x40, 0x80
WINDOWS_ALT = 0x20000


@pytest.mark.parametrize(
    ("system", "keysym", "text", "state", "expected"),
    [
        ("x11", "F", "F", LOCK, Key("F")),
        ("x11", "Up", "", MOD2, Key("up")),
        ("x11", "KP_Up", "", 0, Key("up")),
        ("x11", "KP_8", "8", MOD2, Key("8")),
        ("x11", "KP_Begin", "", 0, Key("5")),
        ("x11", "KP_Enter", "\r", 0, Key("enter")),
        ("x11", "ISO_Left_Tab", "", SHIFT, Key("shift+tab")),
        ("x11", "space", " ", SHIFT, Key("space")),
        ("x11", "space", "^", 0, Key("^")),
        ("x11", "Delete", "\x7f", 0, Key("delete")),
        ("x11", "u", "\x15", CONTROL, Key("ctrl+u")),
        ("x11", "Left", "", CONTROL, Key("ctrl+left")),
        ("x11", "Left", "", CONTROL | SHIFT, Key("unknown")),
        ("x11", "f", "f", MOD1, Key("alt+f")),
        ("x11", "at", "@", ALTGR, Key("@")),
        ("x11", "Cyrillic_zhe", "ж", 0, Key("ж")),
        ("x11", "??", "日本", 0, Paste("日本")),
        ("x11", "Insert", "", SHIFT, PASTE),
        ("x11", "Shift_L", "", 0, None),
        ("x11", "dead_acute", "", 0, None),
        ("x11", "XF86AudioRaiseVolume", "", 0, None),
        ("x11", "plus", "+", LOGO, None),
        ("win32", "f", "f", MOD1, Key("f")),  # Num Lock
        ("win32", "Clear", "", 0, Key("5")),
        ("win32", "Tab", "\t", SHIFT, Key("shift+tab")),
        ("win32", "q", "@", CONTROL | WINDOWS_ALT, Key("@")),
        ("win32", "??", "\x16", CONTROL, PASTE),  # on a Russian layout
        ("win32", "Multi_key", "", 0, None),
        ("win32", "F4", "", WINDOWS_ALT, None),
        ("win32", "space", " ", WINDOWS_ALT, None),
        ("aqua", "v", "v", MOD1, PASTE),
        ("aqua", "q", "q", MOD1, None),
        ("aqua", "at", "@", MOD2, Key("@")),
        ("aqua", "Up", "\uf700", 0x60, Key("up")),  # arrows carry the keypad and Fn bits
        ("aqua", "BackSpace", "\x7f", 0, Key("backspace")),
    ],
)
def test_a_press_is_the_key_that_a_terminal_would_give(system, keysym, text, state, expected):
    assert decode(keysym, text, state, system) == expected


def test_a_letter_that_windows_gives_as_a_question_mark_is_not_taken_for_help():
    assert typed_text("?", ord("ж"), "win32") == "ж"
    assert typed_text("?", ord("?"), "win32") == "?"
