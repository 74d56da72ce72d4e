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


@pytest.mark.parametrize(
    ("system", "keysym", "text", "keycode", "state", "expected"),
    [
        ("win32", "ж", "?", 0xBA, 0, Key("ж")),  # outside the code page
        ("win32", "?", "?", 0xBF, SHIFT, Key("?")),
        ("win32", "w", "?", 0x57, CONTROL | WINDOWS_ALT, Key("?")),  # Brazil's AltGr+W
        ("win32", "w", "?", 0x57, 0, Key("?")),  # Tk may clear the state
        ("win32", "г", "ґ", 0x55, CONTROL | WINDOWS_ALT, Key("ґ")),
        ("win32", "м", "\x16", 0x56, CONTROL, PASTE),
        ("win32", ",", ",", 0x6E, MOD1, Key(".")),  # the number pad
        ("win32", ",", ",", 0xBC, MOD1, Key(",")),
        ("aqua", "м", "м", 0x09 << 24, MOD1, PASTE),
        ("aqua", "ц", "ц", 0x0D << 24, CONTROL, Key("ctrl+w")),
    ],
)
def test_other_layouts_give_the_key_that_was_meant(system, keysym, text, keycode, state, expected):
    meant = typed_text(text, ord(keysym), keycode, state, system)
    assert decode(keysym, meant, state, system) == expected


@pytest.fixture
def typing_in(inside, lasting_desk):
    def open_window(layout):
        lasting_desk.run("setxkbmap", layout)
        return inside("fixed")

    yield open_window
    lasting_desk.run("setxkbmap", "us")


@pytest.mark.parametrize("layout", ["us", "ru", "ua", "gr", "ara"])
def test_control_keys_go_by_their_place_on_a_real_keyboard(typing_in, layout):
    game = typing_in(layout)
    game.window.desktop.copy("go")
    pressed = [game.press(f"ctrl+{code}") for code in (55, 25, 30, 54)]
    assert pressed == [Paste("go"), Key("ctrl+w"), Key("ctrl+u"), Key("ctrl+c")]


@pytest.mark.parametrize("layout", ["us", "de", "br", "ru"])
def test_the_number_pads_decimal_key_is_the_same_key_on_every_layout(typing_in, layout):
    game = typing_in(layout)
    assert game.act("key", "Num_Lock", "91", "Num_Lock") == Key(".")
