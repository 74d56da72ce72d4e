"""Where a command or a setting applies."""

from enum import Flag, auto


class Scope(Flag):
    PLAIN = auto()  # whole lines, from a pipe or a program too
    TERMINAL = auto()
    WINDOW = auto()
    PAGE = auto()  # the web page, laid out for a keyboard
    TOUCH = auto()  # the same, laid out for a finger

    DESKTOP = PLAIN | TERMINAL | WINDOW
    KEYBOARD = DESKTOP | PAGE
    ANYWHERE = KEYBOARD | TOUCH
    DRAWN = TERMINAL | WINDOW | PAGE | TOUCH


# The views that are whole front ends. The others are a terminal's, which the view setting chooses.
# "sight" is the touch layout with no speech, where a tap need not stand for a look.
FRONT_ENDS = {
    "window": Scope.WINDOW,
    "page": Scope.PAGE,
    "touch": Scope.TOUCH,
    "sight": Scope.TOUCH,
}
