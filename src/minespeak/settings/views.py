"""Where the game is shown. Commands and settings each apply in some of these."""

from enum import StrEnum, auto


class View(StrEnum):
    PLAIN = auto()  # whole lines in and out, from a pipe or a program too
    BOARD = auto()  # this and the next two are a terminal's, and the view setting chooses
    QUIET = auto()
    LINES = auto()
    WINDOW = auto()
    PAGE = auto()  # the web page, laid out for a keyboard
    TOUCH = auto()  # the same, laid out for a finger
    SIGHT = auto()  # for a finger with no speech, where a tap need not stand for a look


Views = frozenset[View]

ANYWHERE = frozenset(View)
TERMINAL = frozenset({View.BOARD, View.QUIET, View.LINES})
WINDOWED = frozenset({View.WINDOW})
FINGER = frozenset({View.TOUCH, View.SIGHT})
WEB = FINGER | {View.PAGE}
DESKTOP = ANYWHERE - WEB
KEYBOARD = ANYWHERE - FINGER
DRAWN = ANYWHERE - {View.PLAIN}
LAYOUTS = tuple(view for view in View if view in WINDOWED | WEB)  # that a script can switch to
